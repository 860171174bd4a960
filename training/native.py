"""Compiles the C files beside this one and calls them with tensors."""

import ctypes
import subprocess
import tempfile
from pathlib import Path

import torch
from torch import Tensor

SOURCES = ("matrices.c", "layers.c", "picture.c")
FLAGS = ("-O3", "-march=native", "-fno-math-errno", "-ffinite-math-only", "-fno-trapping-math")


def _compile() -> ctypes.CDLL:
    sources = [str(Path(__file__).with_name(name)) for name in SOURCES]
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/native.so"
        subprocess.run(["cc", *FLAGS, "-shared", "-fPIC", "-o", built, *sources, "-lm"], check=True)
        return ctypes.CDLL(built)


_library = _compile()
torch.set_num_threads(1)


def call(name: str, *given: Tensor | int | None) -> None:
    """Passes tensors by address, `None` as a null pointer, and numbers as `long`."""
    passed: list[ctypes.c_void_p | ctypes.c_long] = []
    for value in given:
        if isinstance(value, Tensor):
            assert value.is_contiguous()
            passed.append(ctypes.c_void_p(value.data_ptr()))
        else:
            passed.append(ctypes.c_long(value or 0))
    getattr(_library, name)(*passed)
