"""What wend.exe does in its own way. $WEND names it, or a script that runs it: see with-wine."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEND = str(Path(os.environ["WEND"]).resolve())
CORRIDOR = "#########\n#b.A.@.a#\n#########\n"
ODD = "Größe ключ 迷路 🗝"


class Files(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / ODD).mkdir()
        (self.folder / ODD / f"{ODD}.txt").write_text(CORRIDOR)

    def wend(self, *args, stdin=b"", code=0):
        done = subprocess.run([WEND, *args], input=stdin, capture_output=True, cwd=self.folder,
                              timeout=120, check=False)
        self.assertEqual(done.returncode, code, done.stderr)
        return (done.stdout if code < 2 else done.stderr).decode()

    def test_paths_and_arguments_in_any_script(self):
        path = f"{ODD}\\{ODD}.txt"
        answer = json.loads(self.wend("solve", path, "--json"))
        self.assertEqual((answer["file"], answer["steps"]), (path, 8))
        self.assertIn("valid: 8 steps", self.wend("check", path, "→→←←←←←←"))

    def test_pipes_carry_bytes_as_they_are(self):
        self.assertIn("8 steps", self.wend("solve", stdin=CORRIDOR.encode("utf-16")))
        self.wend("solve", stdin=b"#@.a#\n#\x1a###\n", code=2)  # text mode would end at Ctrl-Z
        printed = self.wend("solve", "example:pilgrim")
        self.assertIn("→2 →4 ↓8", printed)
        self.assertNotIn("\r", printed)

    def test_a_solver_is_launched(self):
        for script, fault, output in (("exit 3", "crash", ""), ("echo 0", "wrong", "0")):
            found = json.loads(self.wend("test", "--json", "--", "cmd", "/c", script, code=1))
            self.assertEqual((found["fault"], found["output"]), (fault, output))
        found = json.loads(self.wend("test", "--json", "--", "cmd", "/c", "type", "{}", code=1))
        self.assertEqual(found["output"].split(), found["text"].split())
        self.assertIn("cannot run", self.wend("test", "--", ODD, code=2))

    def test_a_picture_replaces_a_file_and_leaves_no_other(self):
        for _ in range(2):
            self.wend("show", f"{ODD}\\{ODD}.txt", "-o", f"{ODD}\\{ODD}.png")
        self.assertEqual((self.folder / ODD / f"{ODD}.png").read_bytes()[:6], b"\x89PNG\r\n")
        self.assertEqual(len(list((self.folder / ODD).iterdir())), 2)

    def test_a_map_finds_its_tileset_beside_itself(self):
        text = (ROOT / "examples/crypt.tmx").read_text()
        tileset = re.search(r"<tileset.*?(</tileset>|/>\s*(?=<layer))", text, re.S).group()
        (self.folder / ODD / "é.tsx").write_text(tileset.replace(' firstgid="1"', ""))
        linked = text.replace(tileset, '<tileset firstgid="1" source="é.tsx"/>')
        (self.folder / ODD / "map.tmx").write_text(linked, encoding="utf-8")
        (self.folder / "legend.toml").write_bytes((ROOT / "examples/crypt.toml").read_bytes())
        self.assertIn("proved", self.wend("solve", f"{ODD}\\map.tmx", "--legend", "legend.toml"))

    def test_errors_name_the_cause(self):
        self.assertIn("é.txt: cannot be read: No such file", self.wend("solve", "é.txt", code=2))
        self.assertIn("this is a folder", self.wend("solve", ODD, code=2))
        self.assertIn("cannot write", self.wend("show", "example:first", "-o", "no\\x.svg", code=2))
        self.assertIn("would replace", self.wend("convert", f"{ODD}\\{ODD}.txt",
                                                 "-o", f"./{ODD}/{ODD}.txt", code=2))

    def test_threads_and_limits(self):
        count = self.wend("count", "example:pilgrim", "--size=7", "--threads=3")
        self.assertIn("5040485201", count)
        self.wend("count", "example:pilgrim", "--size=10", "--memory-limit=4M", code=3)


@unittest.skipIf(sys.platform == "win32", "it takes a pseudo-terminal, which Wine makes a console")
class Console(unittest.TestCase):
    def start(self, *args):
        sys.path.insert(0, str(ROOT / "tests/cli"))
        from harness import Terminal
        terminal = Terminal(*args)
        self.addCleanup(terminal.process.kill)
        return terminal

    def test_text_arrives_whole(self):
        self.assertIn("↓32", self.start("solve", "example:pilgrim").read())
