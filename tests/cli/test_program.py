"""How the program behaves, whatever the command: usage, files, output, limits and signals."""

import json
import os
import resource
import shutil
import subprocess
import unittest
from typing import Any

from harness import (CORRIDOR, ENDLESS_COUNT, LOCKED_IN, PATIENCE, SANITIZED, WEND, Case, Terminal,
                     hard_maze)


class Usage(Case):
    def test_mistakes_are_named(self) -> None:
        for line, words in (
                ("slove", "did you mean solve?"),
                ("input.txt", "wend solve input.txt"),
                ("solve --bth", "did you mean --both?"),
                ("solve --threads", "--threads needs a value"),
                ("solve --threads 0", "--threads: expected a whole number"),
                ("solve --time-limit nan", "--time-limit"),
                ("solve --memory-limit 3x", "--memory-limit"),
                ("solve --start 3", "a place such as"),
                ("solve --goal gold", "'gold'"),
                ("solve --limit 3", "--limit needs --all"),
                ("solve --both --split", "together"),
                ("solve - -", "only once"),
                ("solve example:pilgrim --size 65x2", "64"),
                ("solve example:pilgrim --north /0", "--north"),
                ("solve example:pilgrim --opening nn", "opening"),
                ("solve example:pilgrim --split", "--split does not apply to a town"),
                ("solve example:first --east +1", "--east does not apply to a maze"),
                ("solve example:first --all", "for towns"),
                ("count example:first", "for towns"),
                ("distances example:pilgrim", "for mazes"),
                ("distances a b", "too many"),
                ("examples valt", "did you mean vault?")):
            with self.subTest(line):
                plain = self.wend(*line.split(), code=2)
                self.assertIn(words, plain.err)
                self.assertEqual(plain.out, "")
                command, *rest = line.split()
                found = self.wend(command, "--json", *rest, code=2).json
                self.assertIn(words, found["message"])
                self.assertEqual(set(found), {"file", "kind", "status", "message"})

    def test_no_file_and_a_terminal_prints_the_usage(self) -> None:
        for command in ("solve", "count", "check", "distances"):
            terminal = Terminal(command, NO_COLOR="1")
            self.assertIn(f"Usage: wend {command}", terminal.read())
            self.assertEqual(terminal.process.returncode, 2)

    def test_version(self) -> None:
        self.assertRegex(self.wend("--version").out, r"^wend \d+\.\d+\.\d+\n$")

    def test_colour_is_for_terminals_that_want_it(self) -> None:
        self.assertIn("\x1b[", Terminal("solve", "example:first").read())
        self.assertNotIn("\x1b[", Terminal("solve", "example:first", NO_COLOR="1").read())
        self.assertNotIn("\x1b[", self.wend("solve", "example:first").out)


class Files(Case):
    def test_a_folder_and_a_missing_file(self) -> None:
        (self.folder / "levels").mkdir()
        self.assertRegex(self.wend("solve", "levels", code=2).err, "levels.*folder")
        self.assertRegex(self.wend("solve", "lost.txt", code=2).err, "lost.txt.*No such file")
        self.assertIn("lost.toml", self.wend("solve", "--legend", "lost.toml", code=2).err)

    def test_an_unreadable_file(self) -> None:
        (self.folder / self.write("secret.txt", CORRIDOR)).chmod(0)
        self.folder.chmod(0o755)
        # Root can read anything, so another user runs a copy that is within their reach.
        how: dict[str, Any] = {}
        if os.geteuid() == 0:
            how = {"user": 65534, "executable": shutil.copy(WEND, self.folder)}
        self.assertRegex(self.wend("solve", "secret.txt", code=2, **how).err,
                         "secret.txt.*Permission denied")

    def test_endless_input_is_refused(self) -> None:
        with open("/dev/zero", "rb") as endless:
            done = subprocess.run([WEND, "solve"], stdin=endless, capture_output=True, text=True,
                                  timeout=PATIENCE, check=False)
        self.assertEqual(done.returncode, 2)
        self.assertIn("256 MiB", done.stderr)

    def test_odd_names_stay_text(self) -> None:
        name = self.write('-\x1b[2J"\\é\n.txt', CORRIDOR)
        self.has(self.wend("solve", "--json", "--", name).json, file=name, steps=8)
        done = self.wend("solve", "--", name, name + "\udcff", code=2)
        self.assertNotIn("\x1b", done.out + done.err)
        self.assertEqual(done.out.count("\n"), 1)
        self.has(self.wend("solve", "--json", "\udcff", code=2).json, file="\ufffd")

    def test_several_files_give_the_worst_code(self) -> None:
        good, locked = self.write("good", CORRIDOR), self.write("locked", LOCKED_IN)
        hard = self.write("hard", hard_maze())
        limit = ["--time-limit", "0.5", "--json"]
        done = self.wend("solve", hard, "lost", locked, good, *limit, code=2)
        self.assertEqual([(line["file"], line["status"]) for line in done.objects], [
            (hard, "stopped"), ("lost", "error"), (locked, "unsolvable"), (good, "solved")])
        self.wend("solve", hard, locked, *limit, code=1)
        self.wend("solve", good, hard, *limit, code=3)


class Output(Case):
    def test_a_full_disk(self) -> None:
        with open("/dev/full", "wb") as full:
            for args in (["--help"], ["solve", "example:first"], ["solve"] + ["example:vault"] * 9,
                         ["solve", "example:pilgrim", "--all", "--size", "7", "--json"]):
                self.assertIn("No space left", self.wend(*args, stdout=full, code=2).err)

    def test_a_pipe_that_nobody_reads(self) -> None:
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        self.assertIn("Broken pipe", self.wend("examples", stdout=writing, code=2).err)

    def test_head_ends_a_listing_quietly(self) -> None:
        command = f"'{WEND}' solve example:pilgrim --size 7x7 --all | head -n 3"
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], capture_output=True,
                              text=True, timeout=PATIENCE, check=False)
        self.assertEqual((done.returncode, done.stdout.count("\n"), done.stderr), (0, 3, ""))

    def test_a_failed_write_keeps_the_older_file(self) -> None:
        def cap_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        page = self.write("page.html", "older")
        done = self.wend("show", "example:first", "-o", page, code=2, preexec_fn=cap_files)
        self.assertIn("cannot write page.html", done.err)
        self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()},
                         {page: "older"})


class Limits(Case):
    def test_ctrl_c_leaves_a_valid_route_and_a_bound(self) -> None:
        maze = str(self.folder / self.write("hard.txt", hard_maze()))
        terminal = Terminal("solve", maze, "--json")
        found = json.loads(terminal.interrupt_at(b"best"))
        self.assertRegex(terminal.read(), r"best \d+, bound \d+, .* states/s")
        self.assertEqual(terminal.process.returncode, 3)
        self.has(found, status="stopped", optimal=False, reason="interrupted")
        self.assertLess(found["lower_bound"], found["steps"])
        self.has(self.wend("check", maze, found["route"], "--time-limit", "0", "--json").json,
                 status="valid", shortest=None)

    def test_a_stopped_count_is_no_count(self) -> None:
        found = self.wend(*ENDLESS_COUNT, "--time-limit", "0.1", "--json", code=3).json
        self.has(found, status="stopped", count=None)
        done = self.wend("count", "example:pilgrim", "--size", "10", "--memory-limit", "4M", code=3)
        self.assertRegex(done.out, r"^stopped \(.*memory.*\): the count is not known\n$")

    @unittest.skipIf(SANITIZED, "sanitizers reserve more addresses than any cap allows")
    def test_the_default_memory_limit_follows_the_process(self) -> None:
        def cap_memory() -> None:
            resource.setrlimit(resource.RLIMIT_AS, (100 << 20, 100 << 20))

        done = self.wend("count", "example:pilgrim", "--size", "12", code=3, preexec_fn=cap_memory)
        self.assertIn("memory", done.out + done.err)

    def test_ctrl_c_ends_a_count(self) -> None:
        terminal = Terminal(*ENDLESS_COUNT, NO_COLOR="1")
        self.assertEqual(terminal.interrupt_at(b"states/s").strip(),
                         "stopped (interrupted): the count is not known")
        self.assertEqual(terminal.process.returncode, 3)


class Threads(Case):
    def test_the_result_is_the_same_on_any_number(self) -> None:
        files = ["example:vault", "example:crew", "lost.txt", "example:pilgrim"] * 6
        town = ["example:pilgrim", "--size", "5x4", "--target", ">20"]
        for args, code in ((["solve", *files], 2), (["solve", *town, "--all"], 0),
                           (["solve", *town, "--north", "/3", "--all"], 0),
                           (["solve", *town, "--sample", "9", "--seed", "1"], 0),
                           (["count", *town, "--north", "/3", "--by-cost"], 0)):
            one, *more = (self.wend(*args, "--json", "--threads", threads, code=code)
                          for threads in ("1", "2", "5"))
            for other in more:
                self.assertEqual((other.out, other.err), (one.out, one.err))

    def test_a_file_may_need_more_than_its_share_of_memory(self) -> None:
        args = ["count", "example:pilgrim", "--size", "7"]
        self.wend(*args, "--memory-limit", "256K", code=3)
        done = self.wend(*args, "example:pilgrim", *["lost"] * 62, "--threads", "64",
                         "--memory-limit", "16M", code=2)
        self.assertEqual(done.out.count("5040485201"), 2)
