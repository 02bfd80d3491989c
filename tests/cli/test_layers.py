"""Each folder of src/ includes only the layers below it, and only platform/ knows the system."""

import re
import unittest

from harness import ROOT

SOURCE = ROOT / "src"
LAYERS = {"platform": 0, "core": 1, "search": 2, "maze": 3, "town": 3, "formats": 4, "render": 5,
          "api": 6, "cli": 7}
PUBLIC = {"core": "platform", "number": "core", "maze": "maze", "town": "town", "read": "formats",
          "legend": "formats", "api": "api", "game": "api", "show": "api", "launch": "platform"}
FOR_BOTH_PUZZLES = {"wend/explain.hpp", "wend/generate.hpp"}
SYSTEM = re.compile(r"(sys/.*|unistd|fcntl|termios|poll|pthread|sched|signal|windows|io"
                    r"|xlocale|dirent|spawn)\.h|csignal|clocale|filesystem|fstream|iostream")


def fault(file: str, header: str) -> str | None:
    """Why a file in src/ may not include a header."""
    layer = file.split("/")[0]
    if SYSTEM.fullmatch(header):
        return None if layer == "platform" else "only platform/ knows the operating system"
    if header in FOR_BOTH_PUZZLES:
        return None if LAYERS[layer] >= LAYERS["maze"] else "it is a higher layer"
    used = PUBLIC[header[5:-4]] if header.startswith("wend/") else header.split("/")[0]
    if used not in LAYERS:
        return None
    if used != layer and LAYERS[used] >= LAYERS[layer]:
        return "it is no lower layer"
    if layer == "cli" and used in ("search", "maze", "town", "formats", "render"):
        return None if header.startswith("wend/") else "the program only parses and prints"
    paints = used == "render" or header.startswith(("api/show/", "wend/show"))
    if paints and layer == "api" and not file.startswith("api/show/"):
        return "wend::wend links no painter"
    if header.startswith("platform/program/") and not file.startswith(("cli/", "platform/program")):
        return "only the program links it"
    return None


class Layers(unittest.TestCase):
    def test_every_include(self) -> None:
        includes = [(path.relative_to(SOURCE).as_posix(), header) for path in SOURCE.rglob("*.?pp")
                    for header in re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.M)]
        self.assertGreater(len(includes), 1000)
        self.assertEqual([(*pair, fault(*pair)) for pair in includes if fault(*pair)], [])

    def test_the_rules_refuse_something(self) -> None:
        for pair in (("core/a.cpp", "maze/b.hpp"), ("maze/a.cpp", "wend/town.hpp"),
                     ("cli/a.cpp", "render/scene.hpp"), ("api/a.cpp", "render/scene.hpp"),
                     ("formats/a.cpp", "unistd.h"), ("api/a.cpp", "platform/program/signals.hpp")):
            self.assertIsNotNone(fault(*pair), pair)
