import sys
from importlib import import_module

from ..pages.markdown import ROOT

sys.path.insert(0, str(ROOT / "collections"))
for path, text in import_module(f"{__package__}.files").render().items():
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
