"""Runs a request in the library that is built from engine.cpp."""

from __future__ import annotations

import ctypes
import enum
import json
import sys
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import Any


class Part(enum.IntEnum):
    OPERAND, OPTION, FLAG, FILE = range(4)


class Event(enum.IntEnum):
    NONE, OUTPUT, NOTE, PROGRESS, FILE, USAGE, INPUT, BUG, END = range(9)


def _load() -> ctypes.CDLL:
    name = "libwend.dll" if sys.platform == "win32" else "libwend.so"
    library = ctypes.CDLL(str(Path(__file__).with_name(name)))
    job, text, size, pointer = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.POINTER

    def declare(function: str, result: Any, *arguments: Any) -> None:
        getattr(library, function).restype = result
        getattr(library, function).argtypes = arguments

    declare("wend_tables", text)
    declare("wend_open", job, text)
    declare("wend_add", ctypes.c_bool, job, ctypes.c_int, text, text, size)
    declare("wend_start", ctypes.c_bool, job)
    declare("wend_next", ctypes.c_int, job, ctypes.c_int, pointer(ctypes.c_void_p), pointer(size))
    declare("wend_close", None, job)
    return library


_library = _load()
_tables = json.loads(_library.wend_tables())
_MILLISECONDS_BETWEEN_SIGNALS = 50

VERSION: str = _tables["version"]
# By command: the names of its operands, and for each option that of its value, or "" for a flag.
OPERANDS: dict[str, list[str]] = {
    name: table["operands"] for name, table in _tables["commands"].items()}
OPTIONS: dict[str, dict[str, str]] = {
    name: table["options"] for name, table in _tables["commands"].items()}


def events(command: str, parts: Iterable[tuple[Part, bytes, bytes]]
           ) -> Generator[tuple[Event, bytes], None, None]:
    """What the command gives, as it comes. Closing the generator stops the search."""
    close = _library.wend_close  # at exit, the module may go before the generator does
    job = _library.wend_open(command.encode())
    try:
        added = job and all(_library.wend_add(job, part, name, value, len(value))
                            for part, name, value in parts)
        if not (added and _library.wend_start(job)):
            raise MemoryError("there is no memory or no thread for wend")
        data, size = ctypes.c_void_p(), ctypes.c_size_t()
        while True:
            event = Event(_library.wend_next(job, _MILLISECONDS_BETWEEN_SIGNALS, data, size))
            if event is Event.END:
                return
            if event is not Event.NONE:
                yield event, ctypes.string_at(data, size.value)
    finally:
        close(job)
