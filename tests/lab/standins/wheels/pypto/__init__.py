"""A stand-in for PyPTO's minimal API. Like the original, it has no __version__."""

import os

import sympy  # noqa: F401 (needed but not declared, as in the original)
import torch

from . import frontend
from ._build_online import ensure_pypto_impl
from ._tensor import DT_FP32, Tensor, amax, exp, set_vec_tile_shapes, sum
from .frontend import RunMode

__all__ = ["DT_FP32", "RunMode", "Tensor", "amax", "exp", "frontend", "set_vec_tile_shapes", "sum"]

if os.environ.get("ASCEND_HOME_PATH") and not torch._runtime().loader.find("libascendcl.so"):
    raise OSError("libc_sec.so: cannot open shared object file: No such file or directory")
ensure_pypto_impl()
