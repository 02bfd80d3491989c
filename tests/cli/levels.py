"""Small Tiled and LDtk files, drawn as text."""

import json
from typing import Any

CLASSES = {"@": "Player", "$": "Exit", "k": "Key", "D": "Door", "c": "Chest", ">": "StairsDown",
           "<": "StairsUp", "s": "Stairs", "b": "Button"}

LEGEND = """wall = { layer = "Walls" }
start = "Player"
exit = "Exit"
keys.small = { key = "Key", door = "Door", spent = true }
"""


def things_in(rows: list[str]) -> list[tuple[int, int, str]]:
    return [(x, y, CLASSES[symbol]) for y, row in enumerate(rows)
            for x, symbol in enumerate(row) if symbol in CLASSES]


def tiled(picture: str, **properties: str) -> str:
    """Rows are parted by slashes. Ids count from 1, and object N is on line 5 + rows + N."""
    rows = picture.split("/")
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    cells = ",\n".join(",".join(str(int(symbol == "#")) for symbol in row) for row in rows)
    objects = "".join(
        f'<object id="{n}" type="{kind}" x="{16 * x}" y="{16 * y}" width="16" height="16">'
        f'<properties>{properties.get(kind, "")}</properties></object>\n'
        for n, (x, y, kind) in enumerate(things_in(rows), 1))
    return (f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">\n'
            '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"/>\n'
            f'<layer name="Walls" {size}><data encoding="csv">\n{cells}\n</data></layer>\n'
            f'<objectgroup name="Things">\n{objects}</objectgroup></map>\n')


def world(*maps: tuple[str, int, int]) -> str:
    return json.dumps({"type": "world", "maps": [
        {"fileName": name, "x": 16 * x, "y": 16 * y} for name, x, y in maps]})


def ldtk(*pictures: str, layout: str = "LinearHorizontal") -> str:
    """In a free layout, each level lies below the one before."""
    def level(index: int, rows: list[str]) -> dict[str, Any]:
        grid = {"__gridSize": 16, "__cWid": len(rows[0]), "__cHei": len(rows)}
        entities = [{"__identifier": kind, "iid": f"e{index}-{n}", "px": [16 * x, 16 * y],
                     "width": 16, "height": 16} for n, (x, y, kind) in enumerate(things_in(rows))]
        return {"identifier": f"L{index}", "worldX": 0, "worldY": 0, "worldDepth": -index,
                "pxWid": 16 * len(rows[0]), "pxHei": 16 * len(rows), "layerInstances": [
                    {"__identifier": "Things", "__type": "Entities", **grid,
                     "entityInstances": entities},
                    {"__identifier": "Walls", "__type": "IntGrid", **grid,
                     "intGridCsv": [int(symbol == "#") for symbol in "".join(rows)]}]}
    levels = [level(index, picture.split("/")) for index, picture in enumerate(pictures)]
    return json.dumps({"worldLayout": layout, "defaultGridSize": 16, "levels": levels}, indent=1)
