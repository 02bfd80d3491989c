"""Just past each limit, the program refuses quickly, in little memory, and names the limit."""

import base64
import json
import os
import resource
import subprocess
import zlib
from typing import Any

from harness import PATIENCE, SANITIZED, WEND, Case

MIB = 1 << 20
TOWN = "width = 3\nheight = 3\n"
LEGEND = ('wall = "#"\nfloor = "."\nstart = "@"\nexit = ">"\n'
          '[keys]\nsmall = { key = "k", door = "D", spent = true }\n')
EDITOR_LEGEND = 'wall = { layer = "Walls" }\nstart = [0, 0]\n'


def tiled(body: str, side: int = 4, more: str = "") -> str:
    return (f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" '
            f'tileheight="8" {more}>{body}</map>')


def tile_layer(data: str, side: int = 4, how: str = 'encoding="csv"') -> str:
    return f'<layer name="Walls" width="{side}" height="{side}"><data {how}>{data}</data></layer>'


def ldtk(**level: Any) -> dict[str, Any]:
    return {"identifier": "One", "worldX": 0, "worldY": 0, "pxWid": 32, "pxHei": 32, **level}


def deflated_zeros(mebibytes: int) -> bytes:
    """A zlib stream, made by repeating one self-contained block."""
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH)
    checksum = (mebibytes * MIB % 65521) << 16 | 1
    return b"\x78\x9c" + block * mebibytes + packer.flush() + checksum.to_bytes(4, "big")


def zstd_zeros(mebibytes: int) -> bytes:
    """A Zstandard frame of blocks that each repeat one byte 128 Ki times."""
    def block(last: int) -> bytes:
        return (128 << 10 << 3 | 2 | last).to_bytes(3, "little") + b"\0"

    return b"\x28\xb5\x2f\xfd\x00\x38" + block(0) * (8 * mebibytes - 1) + block(1)


def caps(mebibytes: int) -> Any:
    """Processor time, unlike the clock, does not depend on what else the machine does."""
    def apply() -> None:
        seconds = 100 if SANITIZED else 5
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        if not SANITIZED:  # sanitizers reserve more addresses than any cap allows
            resource.setrlimit(resource.RLIMIT_AS, (mebibytes * MIB, mebibytes * MIB))

    return apply


class Capped(Case):
    def refuses(self, says: str, *args: str, stdin: str = "", memory: int = 64) -> None:
        done = self.wend(*args, "--json", stdin=stdin, code=2, preexec_fn=caps(memory))
        self.assertRegex(done.json["message"], says)

    def reads(self, *args: str, stdin: str = "", memory: int = 64) -> None:
        """The empty route is wrong, and to be told so the puzzle must have been read."""
        self.wend("check", "-", "", *args, stdin=stdin, code=1, preexec_fn=caps(memory))


class Files(Capped):
    def test_a_map_file(self) -> None:
        with open(self.folder / "huge.txt", "wb") as sparse:
            sparse.truncate(256 * MIB + 1)
        self.refuses("huge.txt.*256 MiB", "solve", "huge.txt")

    def test_endless_standard_input(self) -> None:
        with subprocess.Popen(["yes", "#@.a#"], stdout=subprocess.PIPE) as endless:
            done = subprocess.run([WEND, "solve"], stdin=endless.stdout, capture_output=True,
                                  text=True, preexec_fn=caps(320), timeout=PATIENCE, check=False)
            endless.kill()
        self.assertEqual(done.returncode, 2)
        self.assertIn("256 MiB", done.stderr)

    def test_a_toml_file(self) -> None:
        full = TOWN.ljust(MIB, "#")
        self.reads(stdin=full)
        self.refuses("1 MiB", "count", stdin=full + "#")
        legend = self.write("legend.toml", LEGEND.ljust(MIB + 1, "#"))
        self.refuses("legend.toml.*1 MiB", "solve", "--legend", legend, stdin="@>")


class Mazes(Capped):
    def without_and_with_a_legend(self) -> list[list[str]]:
        return [[], ["--legend", self.write("legend.toml", LEGEND)]]

    def test_the_largest_map_takes_about_a_byte_a_cell_beside_its_text(self) -> None:
        rows = "@" + "." * 8190 + "a\n" + ("#" * 8192 + "\n") * 8191
        self.wend("check", self.write("full.txt", rows), "", code=1, preexec_fn=caps(176))

    def test_columns_and_rows(self) -> None:
        for legend in self.without_and_with_a_legend():
            self.refuses("1:8193: .*8192", "solve", *legend, stdin="@" + "." * 8191 + ">")
            self.refuses("8193:1: .*8192", "solve", *legend, stdin="@\n" + ".\n" * 8191 + ">")
            self.refuses("8192", "solve", *legend, stdin=".\n" * (8 * MIB))

    def test_keys_and_walkers(self) -> None:
        for legend in self.without_and_with_a_legend():
            self.reads(*legend, stdin="@" * 8 + "k" * 1024 + ">")
            self.refuses("limit.* 1024", "solve", *legend, stdin="@" + "k" * 1025 + ">")
            self.refuses("limit.* 8", "solve", *legend, stdin="@" * 9 + "k>")
            self.refuses("limit.* 1024", "solve", *legend, stdin=("k" * 2000 + "\n") * 2000,
                         memory=320 if legend else 64)

    def test_doors_that_take_a_key(self) -> None:
        legend = self.write("legend.toml", LEGEND)
        self.reads("--legend", legend, stdin="@k" + "D" * 1024 + ">")
        self.refuses("limit.* 1024", "solve", "--legend", legend, stdin="@k" + "D" * 1025 + ">")

    def test_a_map_of_nothing_but_doors(self) -> None:
        self.refuses("limit.* 1000000", "solve", stdin=("A" * 1000 + "\n") * 1000 + "A" + "@" * 999)


class Towns(Capped):
    def test_size(self) -> None:
        self.reads(stdin="width = 64\nheight = 64\n")
        self.refuses("limit.* 64", "count", stdin="width = 65\nheight = 1\n")
        self.refuses("limit.* 64", "count", stdin="width = 1\nheight = 99999999999999999999\n")
        self.refuses("64", "count", "example:pilgrim", "--size", "64x65")

    def test_digits(self) -> None:
        for line in ("initial = {}", 'target = "<{}"', 'toll.east = "*{}"', "initial = 1/{}"):
            self.reads(stdin=TOWN + line.format("7" * 100))
            for digits in (101, MIB // 2):
                self.refuses("100 digits", "count", stdin=TOWN + line.format("7" * digits))
        for flag in ("--initial", "--target", "--east"):
            self.refuses("100 digits", "count", "example:pilgrim", flag, "7" * 101)

    def test_a_number_that_swells(self) -> None:
        self.refuses("100 digits", "count", stdin=TOWN + "initial = 1e999999999999")
        self.refuses("100 digits", "count", stdin=TOWN + f'toll.east = "{"*9" * 400_000}"')

    def test_nesting(self) -> None:
        for depth in (65, 200_000):
            for line in ("start = " + "[" * depth + "]" * depth, "a." * depth + "a = 1"):
                self.refuses("nest.* 64", "count", stdin=TOWN + line)


class EditorFiles(Capped):
    def refuses_map(self, says: str, text: str, memory: int = 64) -> None:
        self.refuses(says, "solve", self.write("map", text), "--legend",
                     self.write("legend.toml", EDITOR_LEGEND), memory=memory)

    def test_a_header_that_claims_a_huge_map(self) -> None:
        for side in (8193, 2_000_000_000):
            self.refuses_map("limit", tiled(tile_layer("0", side), side))
            level = ldtk(pxWid=8 * side, pxHei=8, layerInstances=[])
            self.refuses_map("limit", json.dumps({"defaultGridSize": 8, "levels": [level]}))

    def test_a_header_that_claims_more_than_its_data(self) -> None:
        self.refuses_map("data for 1 cell", tiled(tile_layer("0", 8192), 8192))

    def test_chunks_far_apart(self) -> None:
        chunks = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 8192))
        self.refuses_map("8192", tiled(tile_layer(chunks), more='infinite="1"'))

    def test_a_compressed_layer_that_swells(self) -> None:
        for name, packed in (("zlib", deflated_zeros(257)), ("zstd", zstd_zeros(257))):
            how = f'encoding="base64" compression="{name}"'
            data = base64.b64encode(packed).decode()
            self.refuses_map("256 MiB", tiled(tile_layer(data, 4, how)))
            self.refuses_map("256 MiB", tiled(tile_layer(data, 8192, how), 8192), memory=640)

    def test_layers_that_are_too_large_together(self) -> None:
        data = base64.b64encode(deflated_zeros(64)).decode()
        layer = tile_layer(data, 4096, 'encoding="base64" compression="zlib"')
        self.refuses_map("256 MiB", tiled(layer * 5, 4096), memory=640)

    def test_files_that_include_each_other(self) -> None:
        for name, other in (("a", "b"), ("b", "a")):
            self.write(f"{name}.tx", f'<template><object template="{other}.tx"/></template>')
            self.write(f"{name}.tsx", f'<tileset source="{other}.tsx"/>')
            self.write(f"{name}.ldtkl", json.dumps(ldtk(externalRelPath=f"{other}.ldtkl")))
        for text in (tiled('<objectgroup><object id="1" template="a.tx"/></objectgroup>'),
                     tiled('<tileset firstgid="1" source="a.tsx"/>'),
                     json.dumps({"levels": [ldtk(externalRelPath="a.ldtkl")]})):
            self.refuses_map("include each other", text)

    def test_a_map_that_names_a_pipe(self) -> None:
        os.mkfifo(self.folder / "pipe.tsx")
        self.refuses_map("pipe.tsx.*not a file", tiled('<tileset firstgid="1" source="pipe.tsx"/>'))

    def test_nesting(self) -> None:
        for depth in (64, 200_000):  # inside the map, which is one deep itself
            self.refuses_map("nest.* 64", tiled("<group>" * depth + "</group>" * depth))
            self.refuses_map("nest.* 64", '{"levels": ' + "[" * depth + "]" * depth + "}")
