"""Solves, checks, explains and shows grid puzzles, exactly: key-and-door mazes, and toll towns.

    >>> import wend
    >>> wend.solve("b.A.@.a").steps
    8

A puzzle is a `str` with its text, a `pathlib.Path`, a list of rows, or "example:NAME". Keywords are
the options that `wend COMMAND --help` lists, with underscores for hyphens.
"""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from typing import Any, Literal, TypeVar, cast, overload

from ._calls import Call, picture
from ._engine import VERSION
from ._request import Puzzle
from .errors import Error, InputError, InternalError, Stopped, UsageError
from .results import (Count, Distances, Explanation, Finding, Generated, Picture, Place, Result,
                      Solution, Trial, Verdict)

__version__ = VERSION
__all__ = [
    "solve", "routes", "check", "count", "distances", "explain", "generate", "show", "sheet",
    "test_solver", "watch", "run",
    "Puzzle", "Result", "Solution", "Verdict", "Count", "Distances", "Explanation", "Finding",
    "Generated", "Trial", "Picture", "Place",
    "Error", "InputError", "UsageError", "Stopped", "InternalError"]

_Kind = TypeVar("_Kind", bound=Result)


def run(command: str, /, *operands: Any, **options: Any) -> list[Result]:
    """Any command that has --json, with a result for each line: of each file, level or part."""
    return Call(command, operands, options).all()


def _one(_kind: type[_Kind], command: str, operands: list[Any], options: dict[str, Any]) -> _Kind:
    return cast(_Kind, Call(command, operands, options).all(one_level=True)[0])


@overload
def solve(puzzle: Puzzle, *, both: Literal[False] = False, **options: Any) -> Solution: ...


@overload
def solve(puzzle: Puzzle, *, both: Literal[True], **options: Any) -> tuple[Solution, Solution]: ...


def solve(puzzle: Puzzle, *, both: bool = False, **options: Any
          ) -> Solution | tuple[Solution, Solution]:
    """The route with the fewest steps. With `both`, of the maze as it is and then split in four."""
    if options.get("all") or options.get("sample"):
        raise UsageError("wend.routes lists or samples a town's routes")
    if not both:
        return _one(Solution, "solve", [puzzle], options)
    parts = Call("solve", [puzzle], {**options, "both": True}).all(one_level=True)
    if len(parts) < 2:
        raise Stopped(parts[0].reason)
    return cast(Solution, parts[0]), cast(Solution, parts[1])


def routes(town: Puzzle, *, limit: int | None = None, sample: int | None = None, **options: Any
           ) -> Generator[Solution, None, None]:
    """Each route that meets a town's target, as it is found; or `sample` of them, at random.

    The search keeps just ahead of the loop, and ends with it. If a time or memory limit cuts the
    list short, this raises `Stopped`.
    """
    options.update(limit=limit, sample=sample, all=sample is None)
    with closing(Call("solve", [town], options).results()) as results:
        for result in results:
            if result.status == "stopped":
                raise Stopped(result.reason)
            if result:
                yield cast(Solution, result)


def check(puzzle: Puzzle, route: str | Iterable[str | tuple[int, int]] | None = None, *,
          order: str | Iterable[str] | None = None, **options: Any) -> Verdict:
    """Replays a route, of steps or places, or an order of keys, and says where it goes wrong."""
    operands: list[Any] = [puzzle] if route is None else [puzzle, route]
    return _one(Verdict, "check", operands, {**options, "order": order})


def count(town: Puzzle, **options: Any) -> Count:
    """The exact number of routes that meet a town's target. `by_cost=True` counts each cost."""
    return _one(Count, "count", [town], options)


def distances(maze: Puzzle, **options: Any) -> Distances:
    """The shortest way between every two starts, keys, doors and exits."""
    return _one(Distances, "distances", [maze], options)


def explain(puzzle: Puzzle, **options: Any) -> Explanation:
    """The designer's report: can it be solved, can a player get stuck, and what is odd."""
    if options.get("watch"):
        raise UsageError("wend.watch checks again when a file changes")
    return _one(Explanation, "explain", [puzzle], options)


def watch(*puzzles: Puzzle, **options: Any) -> Generator[Explanation, None, None]:
    """The report on each level, and again whenever a file changes, until the loop ends.

    A file that cannot be read gives a result with the status "error" and a `message`.
    """
    call = Call("explain", puzzles, {**options, "watch": True})
    with closing(call.results(errors=True)) as found:
        for result in found:
            yield cast(Explanation, result)


def generate(kind: Literal["maze", "level", "town"] = "maze", **options: Any) -> Generated:
    """A new puzzle. The same options and `seed` give the same text on every machine."""
    made = _one(Generated, "generate", [kind], options)
    if not made:
        raise Stopped(made.reason)
    return made


def test_solver(command: Sequence[str | os.PathLike[str]], **options: Any) -> Trial:
    """Runs a day-18 solver, such as ["python3", "day18.py"], and shrinks its first failure."""
    if isinstance(command, str):
        raise UsageError("the command is a list of words, since no shell reads it")
    return _one(Trial, "test", list(command), options)


setattr(test_solver, "__test__", False)  # or pytest would run it wherever it is imported


def show(puzzle: Puzzle, output: str | os.PathLike[str] | None = None, *,
         format: Literal["html", "svg", "png", "gif"] = "html", **options: Any) -> Picture:
    """A solve, or a `route`, as a page or a picture. `output` also writes it, as its name ends."""
    return picture(puzzle, output, format, options)


def sheet(puzzle: Puzzle, output: str | os.PathLike[str] | None = None, *, answer: bool = False,
          format: Literal["html", "svg", "png"] = "html", **options: Any) -> Picture:
    """A sheet to print: the puzzle and its rules, and with `answer` its solution."""
    return picture(puzzle, output, format, {**options, "answer" if answer else "puzzle": True})
