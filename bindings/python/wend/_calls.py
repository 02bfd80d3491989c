"""Runs any command, and turns its lines of JSON into results and its failure into an exception."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from typing import Any

from ._engine import OPTIONS, Event, events
from ._request import Request, option_name
from .errors import Error, InputError, InternalError, Stopped, UsageError
from .results import BY_COMMAND, Picture, Result

_ERRORS = {Event.USAGE: UsageError, Event.INPUT: InputError, Event.BUG: InternalError}
_SECONDS_FOR_A_DRAWING = 2


class Call:
    def __init__(self, command: str, operands: Sequence[Any], options: Mapping[str, Any]) -> None:
        options = dict(options)
        self.on_progress: Callable[[str], object] | None = options.pop("on_progress", None)
        self.request = Request.of(command, operands, options)
        self.notes: tuple[str, ...] = ()
        self.picture: bytes | None = None

    def results(self, errors: bool = False) -> Generator[Result, None, None]:
        """Each result as it comes. A failure is raised after the last of them."""
        request = self.request
        kind = BY_COMMAND.get(request.command, Result)
        unfinished_line = b""
        answered = False
        with closing(events(request.command, request.parts)) as queue:
            for event, data in queue:
                if event is Event.OUTPUT:
                    *lines, unfinished_line = (unfinished_line + data).split(b"\n")
                    for fields in map(json.loads, lines):
                        answered = True
                        if errors or fields["status"] != "error":
                            result = kind(fields, Drawing(request))
                            result.notes = self.notes
                            yield result
                elif event is Event.FILE:
                    self.picture = data
                elif event is Event.NOTE:
                    self.notes += (data.decode(errors="replace"),)
                elif event is not Event.PROGRESS:
                    raise _ERRORS[event](data.decode(errors="replace") + request.hint())
                elif self.on_progress:
                    self.on_progress(data.decode())
        if not answered:
            raise Stopped(self.notes[-1] if self.notes else "the system ran out of memory")

    def all(self, one_level: bool = False) -> list[Result]:
        found: list[Result] = []
        try:
            with closing(self.results()) as results:
                for result in results:
                    if one_level and found and result.level != found[0].level:
                        raise UsageError(f"{result.file} has several levels: pick one with level=, "
                                         f"or get all with wend.run({self.request.command!r}, ...)")
                    found.append(result)
        except Error as error:
            error.results = tuple(found)
            raise
        for result in found:
            result.notes = self.notes
        return found


def picture(puzzle: Any, output: str | os.PathLike[str] | None, ending: str,
            options: Mapping[str, Any]) -> Picture:
    call = Call("show", [puzzle], {**options, "output": output or f"<picture>.{ending}"})
    (result,) = call.all()
    if "output" not in result.json:
        raise Stopped(result.reason)
    if output:
        with open(output, "rb") as file:
            return Picture(os.fspath(output).rpartition(".")[2].lower(), file.read(), result)
    return Picture(ending, call.picture or b"", result)


class Drawing:
    """Draws the route that a result is about. Nothing is done until a notebook asks."""

    def __init__(self, request: Request) -> None:
        self.request = request

    def __call__(self, result: Result) -> str | None:
        request, fields = self.request, result.json
        if request.command not in ("solve", "check", "explain"):
            return None
        options = {name: value for name, value in request.options.items()
                   if option_name(name) in OPTIONS["show"]}
        route = (fields.get("softlock") or fields).get("route", request.route)
        options.update(route=route, level=result.level or options.get("level"),
                       time_limit=_SECONDS_FOR_A_DRAWING)
        if fields.get("part") == 2:
            options["split"] = True
        try:
            return picture(request.files[result.file or ""], None, "svg", options).data.decode()
        except (Error, KeyError):  # too large to draw, or the file has gone
            return None
