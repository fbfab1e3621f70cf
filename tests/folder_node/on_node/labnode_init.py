"""Takes the place of labnode/__init__.py, so that no stand-in can run without the view of the folder."""

from pathlib import Path

import node_view

from . import kernel

kernel.holders = lambda: [(Path(device), pid) for device, pid in node_view.open_devices()]
