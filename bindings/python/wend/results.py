"""What the commands return: their JSON, with a type for each field.

A field that is listed here but missing from the JSON is None. One that is in the JSON but not
listed is kept as it is, so a new command or field needs no change here.
"""

from __future__ import annotations

import functools
import keyword
import reprlib
import types
import typing
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal

from . import _notebook


def _whole(digits: str | int) -> int:
    return int(Decimal(digits))  # `int` refuses more than 4300 digits


def _typed(value: Any, wanted: Any) -> Any:
    if value is None:
        return None
    if isinstance(wanted, types.UnionType):
        wanted = typing.get_args(wanted)[0]
    if isinstance(value, list):
        return [_typed(item, (*typing.get_args(wanted), None)[0]) for item in value]
    if isinstance(value, dict):
        listed = isinstance(wanted, type) and issubclass(wanted, Record)
        return (wanted if listed else Record)(value)
    if wanted is Fraction:
        top, _, bottom = value.partition("/")
        return Fraction(_whole(top), _whole(bottom or 1))
    return _whole(value) if wanted is int and isinstance(value, str) else value


@functools.cache
def _types_of(kind: Any) -> dict[str, Any]:
    hints = typing.get_type_hints(kind)
    return {name: hint for name, hint in hints.items() if name not in ("json", "notes")}


_brief = reprlib.Repr()
_brief.maxstring, _brief.maxother, _brief.maxlong = 100, 200, 200


class Record:
    """A JSON object, with its fields as attributes."""

    json: dict[str, Any]
    """The object as `--json` prints it."""

    def __init__(self, json: dict[str, Any]) -> None:
        known = _types_of(typing.cast(Any, type(self)))
        vars(self).update(dict.fromkeys(known), json=json)
        for name, value in json.items():
            name = self._attribute(name)
            vars(self)[name] = _typed(value, known.get(name))

    @staticmethod
    def _attribute(name: str) -> str:
        return name + "_" if keyword.iskeyword(name) or name in ("json", "notes") else name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.json == other.json

    def __hash__(self) -> int:
        return hash(tuple(sorted(self.json)))

    def __repr__(self) -> str:
        names = [*map(self._attribute, self.json), *(["notes"] if vars(self).get("notes") else [])]
        fields = (f"{name}={_brief.repr(getattr(self, name))}" for name in names)
        return f"{type(self).__name__}({', '.join(fields)})"


class Place(Record):
    x: int
    y: int


class Landmark(Place):
    name: str
    type: str | None


class Phase(Record):
    name: str
    seconds: float
    states: int


class Stats(Record):
    engine: str
    phases: list[Phase]


class Result(Record):
    """One line of a command's answer. It is true if the command would exit with code 0."""

    file: str | None
    kind: Literal["maze", "town"]
    status: Literal["solved", "valid", "ok", "unsolvable", "invalid", "flawed", "stopped"]
    level: str | None
    reason: str | None
    notes: tuple[str, ...] = ()
    """What the program would say on standard error, such as a guess about the input."""

    def __init__(self, json: dict[str, Any], draw: Callable[[Result], str | None] | None = None):
        super().__init__(json)
        self._draw = draw

    def __bool__(self) -> bool:
        return self.status in ("solved", "valid", "ok")

    def _repr_svg_(self) -> str | None:
        return self._draw(self) if self._draw else None

    def _repr_html_(self) -> str:
        return _notebook.result_html(self.json, self.notes, self._repr_svg_())


class Solution(Result):
    steps: int | None
    route: str | None
    optimal: bool | None
    order: list[str] | None
    cost: Fraction | None
    lower_bound: int | None
    cost_bound: Fraction | None
    part: int | None
    lurd: str | None
    pushes: int | None
    stats: Stats | None


class Leg(Record):
    to: str
    steps: int


class Verdict(Result):
    steps: int
    order: list[str] | None
    cost: Fraction | None
    shortest: int | None
    step: int | None
    route: str | None
    legs: list[Leg] | None
    lurd: str | None
    pushes: int | None


class CostCount(Record):
    cost: Fraction
    count: int


class Count(Result):
    count: int | None
    costs: list[CostCount] | None
    stats: Stats | None


class Way(Record):
    from_: int
    to: int
    steps: int
    route: str
    doors: list[str]
    keys: list[str]


class Distances(Result):
    landmarks: list[Landmark]
    routes: list[Way]
    assumed: str | None


class Spot(Record):
    """Where a place stands in a file."""

    file: str
    line: int
    column: int
    x: int | None
    y: int | None
    id: str | None
    level: str | None


class Finding(Record):
    code: str
    message: str
    places: list[Place]
    denied: bool
    sources: list[Spot]
    accepted: str | None


class Walk(Record):
    steps: int
    route: str
    optimal: bool | None
    cost: Fraction | None


class Precedence(Record):
    first: Landmark
    later: Landmark


class Explanation(Result):
    solvable: bool | None
    steps: int | None
    optimal: bool | None
    lower_bound: int | None
    findings: list[Finding]
    softlock: Walk | None
    precedence: list[Precedence] | None
    count: int | None
    cheapest: Walk | None
    dearest: Walk | None
    unique_targets: list[Fraction] | None
    text: str | None
    """With `format=`, the annotations or the SARIF."""

    @property
    def can_get_stuck(self) -> bool | None:
        """None if that is not proved either way, which `softlock` alone does not tell."""
        return self.softlock is not None if "softlock" in self.json else None


class Generated(Result):
    """A new puzzle. It can be passed wherever a puzzle is wanted."""

    seed: int
    text: str
    steps: int | None
    effort: int | None
    difficulty: str | None

    def __str__(self) -> str:
        return self.text


class Trial(Result):
    """What came of testing a solver. All but `seed` and `agreed` are about its failure."""

    seed: int
    agreed: int
    fault: Literal["wrong", "no-number", "crash", "hang", "flood"] | None
    text: str | None
    answer: str | None
    steps: int | None
    route: str | None
    order: list[str] | None
    cause: str | None
    advice: str | None
    output: str | None
    errors: str | None


@dataclass(frozen=True, repr=False)
class Picture:
    """A page, a still or an animation, as the bytes of its file."""

    format: str
    data: bytes
    result: Result

    def __repr__(self) -> str:
        return f"Picture({self.format}, {len(self.data)} bytes, {self.result.status})"

    def _repr_html_(self) -> str:
        return _notebook.picture_html(self.format, self.data)

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.format == "svg" else None

    def _repr_png_(self) -> bytes | None:
        return self.data if self.format == "png" else None


BY_COMMAND: dict[str, type[Result]] = {
    "solve": Solution, "check": Verdict, "count": Count, "distances": Distances,
    "explain": Explanation, "generate": Generated, "test": Trial}
