"""A program: pip, with environment markers answered for another machine. Usage: pip_as_node.py JSON ARGUMENT...

`--platform` and `--python-version` choose only the files; pip still asks this machine which dependencies apply.
"""

from __future__ import annotations

import importlib
import json
import runpy
import sys


def main() -> None:
    answers = json.loads(sys.argv.pop(1))
    markers = importlib.import_module("pip._vendor.packaging.markers")
    evaluate = markers.Marker.evaluate

    def for_the_node(marker: object, environment: dict[str, str] | None = None, *more: object, **named: object) -> bool:
        return bool(evaluate(marker, {**answers, **(environment or {})}, *more, **named))

    markers.Marker.evaluate = for_the_node
    runpy.run_module("pip", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
