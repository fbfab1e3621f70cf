#!/usr/bin/env python3
"""Print the logical ids of the idle, healthy chips. Exit 1 if there is none, and 2 if npu-smi fails.

export TILE_FWK_DEVICE_ID=$(ascend-idle-chips | cut -d' ' -f1)
"""

from __future__ import annotations

import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "lib"))

import npu_smi  # noqa: E402


def main() -> int:
    try:
        chips = npu_smi.ask_for_chips()
    except OSError as error:
        print(f"ascend-idle-chips: {error}", file=sys.stderr)
        return 2
    usable = [chip for chip in chips if chip["logical_id"] is not None and chip["health"] in ("OK", "Warning")]
    idle = sorted(chip["logical_id"] for chip in usable if npu_smi.is_idle(chip))
    print(*idle)
    return 0 if idle else 1


if __name__ == "__main__":
    sys.exit(main())
