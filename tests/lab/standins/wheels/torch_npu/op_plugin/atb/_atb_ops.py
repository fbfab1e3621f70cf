"""torch_npu's bridge to NNAL."""

import importlib


def _register_atb_extensions():
    loader = importlib.import_module("labnode.loader")
    if not loader.find("libatb.so"):
        raise OSError(f"libatb.so: {loader.NOT_FOUND}")
