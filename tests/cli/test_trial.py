"""`wend test` on real programs. tests/api/trial_test.cpp has a solver for each known shortcut."""

import os
import signal
import subprocess
import time
from pathlib import Path

from harness import PATIENCE, WEND, Case

# It starts a child that would outlive it, and both hold the pipe `alive` open.
LINGERS = "cat >/dev/null; exec 3>alive; sleep 100 & echo >&3; "


class Trial(Case):
    def script(self, text: str, *options: str, code: int = 1) -> dict:
        return self.wend("test", "--seed", "1", "--json", *options, "--", "sh", "-c", text,
                         code=code).json

    def test_a_right_solver_passes(self) -> None:
        right = f"'{WEND}' solve {{}} | head -1"
        self.has(self.script(right, "--random", "2", code=0), status="ok", agreed=73)

    def test_a_wrong_answer_is_shrunk_and_saved(self) -> None:
        found = self.script(f"tr A-Z . | '{WEND}' solve | head -1", "-o", "small.txt")
        self.has(found, status="flawed", fault="wrong", cause="doors")
        self.assertEqual((self.folder / "small.txt").read_text(), found["text"])
        self.has(self.wend("check", "small.txt", found["route"], "--json").json,
                 steps=found["steps"], shortest=found["steps"])
        self.assertLess(int(found["answer"]), found["steps"])

    def test_crashes_hangs_floods_and_silence(self) -> None:
        for text, fault, words in (("cat; echo oh >&2; exit 3", "crash", "exit code 3"),
                                   ("cat; kill -SEGV $$", "crash", "signal 11"),
                                   ("cat; yes", "flood", "16 MiB"),
                                   ("cat", "no-number", "no number")):
            found = self.script(text)
            self.has(found, fault=fault, answer=None, cause="basics")
            self.assertIn(words, found["reason"])
        self.has(self.script("exec >&- 2>&-; sleep 100", "--time-limit", "0.1"), fault="hang")
        self.has(self.script("echo 0"), fault="wrong", cause="input-unread")
        found = self.script("echo no such file >&2; exit 2")
        self.has(found, fault="crash", cause="input-unread")
        self.assertRegex(found["advice"], "^See the program's errors")

    def test_no_shell_reads_the_words_and_the_output_stays_text(self) -> None:
        shown = self.wend("test", "--", "echo", "$HOME;*", "\x1b]x", code=1).out
        self.assertIn("output $HOME;* \\x1b]x\n", shown)

    def test_the_file_is_removed(self) -> None:
        found = self.wend("test", "--json", "--", "ls", "{}", code=1,
                          env={**os.environ, "TMPDIR": str(self.folder)}).json
        self.assertEqual(Path(found["output"]).parent, self.folder)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_ctrl_c_ends_the_program_and_its_children(self) -> None:
        os.mkfifo(self.folder / "alive")
        with subprocess.Popen([WEND, "test", "--time-limit", "100", "sh", "--", "-c",
                               LINGERS + "wait"], cwd=self.folder, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL) as process:
            with open(self.folder / "alive", "rb") as alive:
                alive.readline()
                start = time.monotonic()
                process.send_signal(signal.SIGINT)
                alive.read()
            self.assertLess(time.monotonic() - start, 90)
            self.assertEqual(process.wait(PATIENCE), 3)

    def test_a_missing_program_is_an_error(self) -> None:
        self.assertIn("cannot run ./lost: No such file", self.wend("test", "./lost", code=2).err)
        self.assertIn("COMMAND is missing", self.wend("test", code=2).err)
