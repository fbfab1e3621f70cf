import sys
from importlib import import_module

from .markdown import ROOT

sys.path.insert(0, str(ROOT / "collections"))
for name in ("reference", "support", "troubleshooting"):
    module = import_module(f"{__package__}.{name}")
    module.PAGE.write_text(module.render(), encoding="utf-8")
