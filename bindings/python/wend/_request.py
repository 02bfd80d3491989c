"""Turns Python's values into a command's operands, options and files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Union

from ._engine import OPERANDS, OPTIONS, Part
from .errors import UsageError
from .results import Generated, Place

Puzzle = Union[str, bytes, "os.PathLike[str]", Iterable[Iterable[str]], Generated]
"""A file's text or bytes, its path, its rows, or "example:NAME"."""


def option_name(keyword: str) -> str:
    return "--" + keyword.rstrip("_").replace("_", "-")


def word(value: Any, kind: str = "") -> bytes:
    """A value as it would be typed. `kind` is its name in the command's help, such as WxH."""
    if isinstance(value, (os.PathLike, bytes)):
        return os.fsencode(value)
    if isinstance(value, bool):
        return b"true" if value else b"false"
    if isinstance(value, Place):
        return word((value.x, value.y))
    if isinstance(value, Iterable) and not isinstance(value, str):
        joint = b"x" if kind == "WxH" else b" " if kind == "ROUTE" else b","
        return joint.join(map(word, value)) or (b"" if kind == "ROUTE" else b"none")
    return str(value).encode(errors="surrogateescape")


def settled(value: Any) -> Any:
    """A puzzle as text, bytes or a path."""
    if isinstance(value, Generated):
        return value.text
    if isinstance(value, (str, bytes, os.PathLike)):
        return value
    if isinstance(value, (bytearray, memoryview)):
        return bytes(value)
    try:
        return "".join("".join(row).rstrip("\r\n") + "\n" for row in value)
    except TypeError:
        raise TypeError("expected text, bytes, a path or rows of text, "
                        f"not this {type(value).__name__}") from None


@dataclass
class Request:
    command: str
    parts: list[tuple[Part, bytes, bytes]] = field(default_factory=list)
    # What is needed to draw a result later: each file by its name, the options and a route.
    files: dict[str, Any] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)
    route: bytes | None = None

    @classmethod
    def of(cls, command: str, operands: Sequence[Any], options: Mapping[str, Any]) -> Request:
        request = cls(command)
        kinds = OPERANDS.get(command) or [""]
        for index, operand in enumerate(operands):
            kind = kinds[min(index, len(kinds) - 1)]
            label = "puzzle" if index == 0 else f"puzzle {index + 1}"
            text = request._file(operand, label) if kind == "FILE" else word(operand, kind)
            request._add(Part.OPERAND, text)
            if kind == "ROUTE":
                request.route = text
        for keyword, value in options.items():
            if value is not None:
                request._option(keyword, value)
        request._add(Part.FLAG, b"--json")
        return request

    def _option(self, keyword: str, value: Any) -> None:
        name = option_name(keyword)
        kind = OPTIONS.get(self.command, {}).get(name)  # the engine reports an unknown option
        if kind == "":
            if value not in (True, False):
                raise UsageError(f"{keyword} is True or False, not {value!r}")
            if value:
                self._add(Part.FLAG, name.encode())
        elif kind == "FILE":
            file = self._file(value, keyword.rstrip("_"))
            self._add(Part.OPTION, name.encode(), file)
            value = self.files[os.fsdecode(file)]
        else:
            value = word(value, kind or "")
            self._add(Part.OPTION, name.encode(), value)
        self.options[keyword] = value

    def _file(self, given: Any, label: str) -> bytes:
        """The name by which the engine finds it."""
        source = settled(given)
        if isinstance(source, os.PathLike):
            name = os.fsdecode(source)
            if name == "-" or name.startswith("example:"):
                name = os.path.join(os.curdir, name)
            source = Path(name).absolute()
        elif isinstance(source, str) and re.fullmatch(r"example:[\w-]*", source):
            name = source
        else:
            name = f"<{label}>"
            self._add(Part.FILE, name.encode(), word(source))
        self.files[name] = source
        return os.fsencode(name)

    def _add(self, part: Part, name: bytes, value: bytes = b"") -> None:
        if b"\0" in name or (part is Part.OPTION and b"\0" in value):
            raise UsageError("a path, route or option may not hold a null character")
        self.parts.append((part, name, value))

    def hint(self) -> str:
        """For the commonest slip, which is a file's name in place of its text."""
        for source in self.files.values():
            if isinstance(source, str) and "\n" not in source and os.path.isfile(source):
                return f"; a str is the text itself, so for the file pass pathlib.Path({source!r})"
        return ""
