"""Runs the program that $WEND names, as a user would."""

import fcntl
import json
import os
import pty
import random
import select
import signal
import string
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WEND = str(Path(os.environ["WEND"]).resolve())
PATIENCE = 120  # seconds; it only ends a hang
SANITIZED = any(mark in Path(WEND).read_bytes() for mark in (b"__asan_init", b"__tsan_init"))

CORRIDOR = "#########\n#b.A.@.a#\n#########\n"
LOCKED_IN = "#######\n#@.A.a#\n#######\n"
# No engine can count this in a test's time, and it needs little memory.
ENDLESS_COUNT = ["count", "example:pilgrim", "--size", "9x9", "--north", "/3"]


def hard_maze() -> str:
    """Too hard to prove in a test's time: a hall of cells, each with a key behind a door that an
    earlier letter opens. Bounds that leave out this order are far too low."""
    chance = random.Random(1)
    letters = string.ascii_lowercase
    cells = [key + (chance.choice(letters[max(0, i - 4):i]).upper() if i > 0 else ".")
             for i, key in enumerate(letters) for _ in range(3)] + ["@."] * 2
    chance.shuffle(cells)
    rows = []
    for first in range(0, len(cells), 10):
        rows.append(".###" * 10)
        rows += ["".join(f".#{cell[depth]}#" for cell in cells[first:first + 10])
                 for depth in (0, 1)]
        rows.append("...." * 10)
    return "\n".join(rows) + "\n"


class Result:
    def __init__(self, code: int, out: str, err: str) -> None:
        self.code, self.out, self.err = code, out, err

    @property
    def objects(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self) -> dict[str, Any]:
        (only,) = self.objects
        return only


class Terminal:
    """The program with a pseudo-terminal for all three of its streams."""

    def __init__(self, *args: str, **environment: str) -> None:
        self.screen = b""
        self.end, other_end = pty.openpty()
        fcntl.ioctl(self.end, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            [WEND, *args], stdin=other_end, stdout=other_end, stderr=other_end,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment})
        os.close(other_end)

    def read(self, until: bytes | None = None) -> str:
        """All that was shown, once `until` has been or the program has ended."""
        deadline = time.monotonic() + PATIENCE
        while self.process.returncode is None and (until is None or until not in self.screen):
            if not select.select([self.end], [], [], max(0, deadline - time.monotonic()))[0]:
                self.process.kill()
                raise TimeoutError(self.screen)
            try:
                self.screen += os.read(self.end, 1 << 16)
            except OSError:  # the program has closed its end
                os.close(self.end)
                self.process.wait()
        return self.screen.decode()

    def interrupt_at(self, progress: bytes) -> str:
        """Presses Ctrl-C once that is shown, and returns what took the progress line's place."""
        self.read(until=progress)
        self.process.send_signal(signal.SIGINT)
        return self.read().rsplit("\r\x1b[K", 1)[1]


class Case(unittest.TestCase):
    """Each test has a scratch folder, in which the program runs."""

    maxDiff = None

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text)
        return name

    def wend(self, *args: str, stdin: str = "", code: int = 0, **how: Any) -> Result:
        """Runs the program, and fails unless it exits with `code`."""
        how.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([WEND, *args], input=stdin, stderr=subprocess.PIPE, encoding="utf-8",
                              cwd=self.folder, timeout=PATIENCE, check=False, **how)
        self.assertEqual(done.returncode, code, f"{args[:9]}: {done.stdout!s:.300} {done.stderr}")
        return Result(done.returncode, done.stdout, done.stderr)

    def has(self, found: dict[str, Any], **wanted: Any) -> None:
        self.assertEqual({name: found.get(name, "(missing)") for name in wanted}, wanted)
