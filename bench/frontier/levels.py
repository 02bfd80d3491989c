"""Seeded levels of six kinds that are ordinary to play and hard to prove."""

import random
import string
from collections.abc import Callable, Iterator
from dataclasses import dataclass

Place = tuple[int, int]
Cells = dict[Place, str]  # all that is not wall


@dataclass(frozen=True)
class Kind:
    side: int
    loops: float  # the share of inner walls that are knocked through; 1 makes an open room
    keys: int
    doors: int = 0  # besides the one before the exit
    goal: str = "exit"
    lock: str = ""  # the legend's rules for the keys
    command: str = "solve"
    lettered: bool = False  # a letter for each key and door, as in a plain maze

    def legend(self) -> str | None:
        if self.lettered:
            return None
        return (f'wall = "#"\nfloor = "."\nstart = "@"\nexit = "$"\ngoal = "{self.goal}"\n\n'
                f'[keys]\nk = {{ key = "k", door = "D"{self.lock} }}\n')


KINDS = {
    "coins": Kind(21, 0.08, keys=34, lock=", needs = 25"),
    "open-coins": Kind(21, 1, keys=42, lock=", needs = 31"),
    "collect": Kind(31, 0.1, keys=128, goal="keys"),
    "every-door": Kind(31, 0.1, keys=30, doors=29, goal="doors", lock=", spent = true"),
    "softlock": Kind(19, 0.12, keys=16, doors=19, lock=", spent = true", command="explain"),
    "doors": Kind(51, 0.045, keys=26, doors=26, goal="keys", lettered=True),
}


def around(place: Place, distance: int = 1) -> Iterator[Place]:
    x, y = place
    yield from ((x, y - distance), (x + distance, y), (x, y + distance), (x - distance, y))


def dig(kind: Kind, chance: random.Random) -> Cells:
    """A depth-first maze with some walls knocked through, or one room."""
    inside = [(x, y) for y in range(1, kind.side - 1) for x in range(1, kind.side - 1)]
    if kind.loops == 1:
        return dict.fromkeys(inside, ".")
    cells = {(1, 1): "."}
    trail = [(1, 1)]
    while trail:
        here = trail[-1]
        rooms = [room for room in around(here, 2)
                 if room not in cells and 0 < min(room) and max(room) < kind.side]
        if not rooms:
            trail.pop()
            continue
        room = chance.choice(rooms)
        cells[room] = cells[(here[0] + room[0]) // 2, (here[1] + room[1]) // 2] = "."
        trail.append(room)
    for x, y in inside:
        if (x + y) % 2 == 1 and (x, y) not in cells and chance.random() < kind.loops:
            cells[x, y] = "."
    return cells


def furnish(kind: Kind, floor: Cells, walkers: int, chance: random.Random) -> Cells:
    if kind.lettered:
        things = string.ascii_lowercase[:kind.keys] + string.ascii_uppercase[:kind.doors]
    else:
        things = "k" * kind.keys + "D" * kind.doors
    things += "@" * walkers
    cells = floor | dict(zip(chance.sample(sorted(floor), len(things)), things))
    if not kind.lettered:
        cells[kind.side - 2, kind.side - 1] = "D"
        cells[kind.side - 2, kind.side] = "$"
    return cells


def explore(cells: Cells, opens: Callable[[list[Place], list[str]], Place | None]) -> list[str]:
    """What the walkers find, if `opens` picks each next door from those that they have come to."""
    todo = [place for place, thing in cells.items() if thing == "@"]
    seen = set(todo)
    doors: list[Place] = []
    found: list[str] = []
    while todo:
        here = todo.pop()
        if cells[here] != ".":
            found.append(cells[here])
        for place in around(here):
            if place in cells and place not in seen:
                seen.add(place)
                (doors if cells[place].isupper() else todo).append(place)
        if not todo and doors and (door := opens(doors, found)):
            doors.remove(door)
            todo.append(door)
    return found


def can_be_won(kind: Kind, cells: Cells, chance: random.Random) -> bool:
    """Whether one of a few games that open doors at random reaches the goal."""
    def by_letter(doors: list[Place], found: list[str]) -> Place | None:
        return next((door for door in doors if cells[door].lower() in found), None)

    def by_spending(doors: list[Place], found: list[str]) -> Place | None:
        return chance.choice(doors) if found.count("k") > found.count("D") else None

    if kind.lettered:
        return sum(thing.islower() for thing in explore(cells, by_letter)) == kind.keys
    if kind.doors == 0:
        return True
    games = (explore(cells, by_spending) for _ in range(20))
    return any("$" in found if kind.goal == "exit" else found.count("D") > kind.doors
               for found in games)


def level(name: str, seed: int, walkers: int = 1) -> str:
    """The map of a level that can be won."""
    kind = KINDS[name]
    chance = random.Random(f"{name} {seed} {walkers}")
    while True:
        cells = furnish(kind, dig(kind, chance), walkers, chance)
        if can_be_won(kind, cells, chance):
            rows = range(kind.side if kind.lettered else kind.side + 1)
            return "".join("".join(cells.get((x, y), "#") for x in range(kind.side)) + "\n"
                           for y in rows)
