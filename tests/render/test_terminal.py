"""`show` and `play` on a pseudo-terminal that is their controlling terminal, as in a shell."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import termios
import time

from harness import CORRIDOR, PATIENCE, WEND, Case

TAKE, GIVE_BACK = "\x1b[?1049h", "\x1b[?25h\x1b[?1049l"
SEQUENCE = re.compile(r"\x1b\[([0-9;?]*)([A-Za-z])|(.)", re.DOTALL)


class Shell:
    """An interactive bash, whose job control makes Ctrl-C and Ctrl-Z real."""

    def __init__(self, folder: str) -> None:
        self.received = b""
        self.mark = 0
        self.pid, self.end = pty.fork()
        if self.pid == 0:
            os.chdir(folder)
            os.execvpe("bash", ["bash", "--norc", "--noediting", "-i"], {
                **os.environ, "TERM": "xterm", "NO_COLOR": "", "PS1": "ready> ", "HISTFILE": "",
                "WEND": WEND})
        self.resize(80, 24)
        self.expect("ready> ")

    def close(self) -> None:
        os.close(self.end)
        os.waitpid(self.pid, 0)

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self.end, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, keys: str) -> None:
        self.mark = len(self.received)
        os.write(self.end, keys.encode())

    def news(self) -> str:
        """What was written since the last keys were sent."""
        return self.received[self.mark:].decode(errors="replace")

    def screen(self) -> list[str]:
        """The rows that a terminal would show."""
        cells: dict[tuple[int, int], str] = {}
        row = column = 1
        drawn = self.received.decode(errors="replace").rpartition("\x1b[2J")[2]
        for numbers, command, character in SEQUENCE.findall(drawn):
            if command == "H":
                row, column = map(int, numbers.split(";"))
            elif character:
                cells[row, column] = character
                column += 1
        return ["".join(cells.get((y, x), " ") for x in range(1, 200)).rstrip()
                for y in range(1, max((y for y, _ in cells), default=0) + 1)]

    def expect(self, text: str, on_screen: bool = False) -> None:
        deadline = time.monotonic() + PATIENCE
        while text not in ("\n".join(self.screen()) if on_screen else self.news()):
            if not select.select([self.end], [], [], max(0, deadline - time.monotonic()))[0]:
                raise TimeoutError(f"{text!r} is not in {self.news()[-2000:]!r}")
            self.received += os.read(self.end, 1 << 16)

    def start(self, command: str) -> None:
        self.send(command + "\n")
        self.expect(TAKE + "\x1b[?25l\x1b[?7l\x1b[2J")
        self.expect("q quit", on_screen=True)

    def is_cooked(self) -> bool:
        wanted = termios.ICANON | termios.ECHO
        return bool(termios.tcgetattr(self.end)[3] & wanted == wanted)


class TerminalCase(Case):
    def setUp(self) -> None:
        super().setUp()
        self.write("corridor.txt", CORRIDOR)
        self.shell = Shell(str(self.folder))
        self.addCleanup(self.shell.close)

    def assert_given_back(self) -> None:
        self.shell.expect("ready> ")
        self.assertIn(GIVE_BACK, self.shell.news())
        self.assertTrue(self.shell.is_cooked())


class Show(TerminalCase):
    def test_plays_to_the_end_and_quits(self) -> None:
        self.shell.start('"$WEND" show corridor.txt --seconds 0.3; echo "exit $?"')
        self.assertFalse(self.shell.is_cooked())
        self.shell.expect("The goal is met in 8 steps", on_screen=True)
        self.assertEqual(self.shell.news().count("\x1b[2J"), 1)
        self.shell.send("q")
        self.assert_given_back()
        self.assertIn("exit 0", self.shell.news())

    def test_a_step_redraws_only_what_changed(self) -> None:
        self.shell.start('"$WEND" show example:vault --act 2')
        self.shell.send("r\x1b[C")
        self.shell.expect("paused", on_screen=True)
        # A slow build plays a step or two between the two keys.
        paused_at = int(re.findall(r"step (\d+) of", "\n".join(self.shell.screen()))[0])
        self.shell.send("\x1b[C" * 6)
        self.shell.expect(f"step {paused_at + 6} of", on_screen=True)
        self.assertLess(len(self.shell.news()), 1500)

    def test_a_large_maze_is_whole_after_a_resize(self) -> None:
        self.shell.start('"$WEND" show example:vault --act 2')
        self.shell.send("e")
        self.shell.expect("The goal is met", on_screen=True)
        self.shell.resize(100, 45)
        self.shell.expect("\x1b[45;1H")
        self.assertEqual([len(row) for row in self.shell.screen()[2:43]], [81] * 41)

    def test_ctrl_c_gives_the_terminal_back(self) -> None:
        self.shell.start('"$WEND" show example:pilgrim')
        self.shell.send("\x03")
        self.assert_given_back()

    def test_ctrl_z_gives_it_back_until_fg(self) -> None:
        self.shell.start('"$WEND" show corridor.txt')
        self.shell.send("\x1a")
        self.assert_given_back()
        self.assertIn("Stopped", self.shell.news())
        self.shell.start("fg")
        self.assertFalse(self.shell.is_cooked())
        self.shell.send("q")
        self.assert_given_back()

    def test_being_terminated_gives_it_back(self) -> None:
        self.shell.start('"$WEND" show corridor.txt')
        os.killpg(os.tcgetpgrp(self.shell.end), signal.SIGTERM)
        self.shell.mark = len(self.shell.received)
        self.assert_given_back()

    def test_it_can_be_terminated_while_stopped(self) -> None:
        self.shell.start('"$WEND" show corridor.txt')
        self.shell.send("\x1a")
        self.assert_given_back()
        self.shell.send('kill %1; while kill -0 %1 2>&-; do sleep 0.05; done; echo "end$?"\n')
        self.shell.expect("end0")
        self.assertNotIn(TAKE, self.shell.news())

    def test_no_color_and_a_hostile_title(self) -> None:
        self.shell.start("""NO_COLOR=1 "$WEND" show corridor.txt --title $'\\e]0;x\\a'""")
        self.assertNotRegex(self.shell.news(), r"\x1b\]|\x1b\[[0-9;]*m")
        self.assertTrue(self.shell.screen()[0].startswith(r"\x1b]0;x\x07"))
        self.assertEqual(self.shell.screen()[2], "#" * 18)


class Play(TerminalCase):
    def test_a_piped_maze_is_played_and_its_route_is_valid(self) -> None:
        self.shell.start('cat corridor.txt | "$WEND" play')
        self.shell.send("aa")
        self.shell.expect("door A at 3,1 is locked", on_screen=True)
        self.shell.send("\x1b[C" * 3 + "a" * 6)
        self.shell.expect("You reached the goal in 10 steps", on_screen=True)
        self.shell.send("dd\r")
        self.assert_given_back()
        self.assertIn("in 10 steps. The best is 8", self.shell.news())
        route = self.shell.news().partition("route: ")[2].split()[0]
        self.has(self.wend("check", "corridor.txt", route, "--json").json, steps=10)

    def test_the_temple_says_what_is_owed(self) -> None:
        self.shell.start('"$WEND" play example:pilgrim')
        self.shell.send("ddssss")
        self.shell.expect("you owe 128, and the target is 0: 128 too much", on_screen=True)

    def test_the_hints_lead_through_a_town(self) -> None:
        self.shell.start('"$WEND" play example:pilgrim')
        for left in range(20, 0, -1):
            self.shell.send("h")
            self.shell.expect(f"The goal is {left} step", on_screen=True)
            (way,) = re.findall(r"go \d+ steps? (\w+)", "\n".join(self.shell.screen()))
            self.shell.send({"north": "w", "west": "a", "south": "s", "east": "d"}[way])
        self.shell.expect("You reached the goal in 22 steps", on_screen=True)
        self.assertIn("━━", "".join(self.shell.screen()))
        self.shell.send("q")
        self.assert_given_back()
        self.assertIn("→", self.shell.news().partition(GIVE_BACK)[2])
        self.assertIn("in 22 steps. The best is 22 too", self.shell.news())
