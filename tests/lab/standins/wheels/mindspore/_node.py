"""The lab host's stand-in for CANN's libraries."""

import importlib
import os
import sys

sys.path.append(os.environ.get("LAB_SHARE", "/opt/lab"))
runtime = importlib.import_module("labnode.runtime")
