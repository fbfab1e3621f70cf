"""triton.language."""

from numpy import arange, exp, max, sum  # noqa: F401

constexpr = int
running = {"program": 0}


class Pointer:
    def __init__(self, memory, places=0):
        self.memory, self.places = memory, places

    def __add__(self, offsets):
        return Pointer(self.memory, self.places + offsets)


def program_id(axis):
    return running["program"]


def load(pointer):
    return pointer.memory[pointer.places]


def store(pointer, values):
    pointer.memory[pointer.places] = values
