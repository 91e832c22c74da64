"""PDFium's functions without the check of their arguments, which makes up most of a small call's time."""

import ctypes
import struct
from typing import Any


def unchecked(function: Any, result: Any = ctypes.c_int) -> Any:
    """Its arguments must be `int`s of 32 bits and ctypes' own pointers or arrays."""
    quick = ctypes.cast(function, ctypes.PYFUNCTYPE(result))
    quick.argtypes = None  # type: ignore[assignment]
    return quick


def numbers(code: str, count: int) -> tuple["memoryview[Any]", Any]:
    """Room for a function to write numbers of `struct`'s type `code` in, and the pointer to it."""
    room = bytearray(count * struct.calcsize(code))
    view: Any = memoryview(room)
    return view.cast(code), ctypes.byref(ctypes.c_char.from_buffer(room))
