"""A stand-in for triton-ascend. It runs a kernel's own code with numpy, once the real one's compilers are found."""

import shutil

import torch

from . import language


class jit:
    def __init__(self, function):
        self.function = function

    def __getitem__(self, grid):
        return lambda *arguments: self._launch(grid[0], arguments)

    def _launch(self, programs, arguments):
        for compiler in ("bishengir-compile", "bisheng", "g++"):
            if not shutil.which(compiler):
                raise FileNotFoundError(f"[Errno 2] No such file or directory: '{compiler}'")
        tensors = [one for one in arguments if isinstance(one, torch.Tensor)]
        for language.running["program"] in range(programs):
            self.function(*(language.Pointer(one.array.reshape(-1)) if one in tensors else one for one in arguments))
        tensors[-1].array = torch._runtime().compute("triton", tensors[-1].device.index, tensors[-1].array)
