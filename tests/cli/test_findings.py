"""Where findings stand in the files; accepting them; and telling GitHub, git and a watcher."""

import json
import os
import signal
import subprocess
from pathlib import Path
from typing import Any

from harness import PATIENCE, ROOT, WEND, Case, Terminal
from levels import LEGEND, ldtk, tiled, world

TRAP = "#D###/k@.D$"  # the door above leads nowhere, and has the id 1
TWO_TRAPS = "#D#D##/k@..D$"


def accept(code: str, which: str) -> str:
    return f'[[accept]]\ncode = "{code}"\n{which}\nreason = "a lesson"\n'


class Findings(Case):
    def setUp(self) -> None:
        super().setUp()
        self.write("a.tmx", tiled(TRAP))
        self.write("game.toml", LEGEND)

    def explain(self, *args: str, code: int = 1) -> Any:
        return self.wend("explain", *args, "--legend", "game.toml", code=code)

    def found(self, wanted: str, *args: str, code: int = 1) -> list[dict[str, Any]]:
        return [finding for result in self.explain(*args, "--json", code=code).objects
                for finding in result["findings"] if finding["code"] == wanted]


class Sources(Findings):
    def test_of_an_object(self) -> None:
        self.assertEqual(self.found("softlock", "a.tmx")[0]["sources"],
                         [{"file": "a.tmx", "line": 8, "column": 1, "x": 1, "y": 0, "id": "1"}])
        self.assertIn("a.tmx:8:1 (id 1)", self.explain("a.tmx").out)

    def test_in_a_world(self) -> None:
        self.write("b.tmx", tiled("#"))
        self.write("w.world", world(("b.tmx", 0, 0), ("a.tmx", 1, 0)))
        (finding,) = self.found("softlock", "w.world")
        self.assertEqual(finding["places"], [{"x": 2, "y": 0}])
        self.has(finding["sources"][0], file="a.tmx", line=8, x=1, y=0, id="1", level="a.tmx")

    def test_of_an_entity(self) -> None:
        lines = (self.folder / self.write("a.ldtk", ldtk(TRAP))).read_text().splitlines()
        (source,) = self.found("softlock", "a.ldtk")[0]["sources"]
        self.has(source, id="e0-0", level="L0")
        self.assertIn('"e0-0"', "".join(lines[source["line"] - 1:][:3]))

    def test_of_a_tile(self) -> None:
        self.write("a.tmx", tiled("@.$/..#"))
        self.write("game.toml", 'start = "Player"\nexit = "Exit"\nkeys.k.key.layer = "Walls"')
        self.has(self.found("key-without-door", "a.tmx", code=0)[0]["sources"][0], line=5, column=5)

    def test_in_a_pasted_maze(self) -> None:
        pasted = "My maze:\n```\n#####\n#@.a#\n###B#\n#####\n```\n"
        findings = self.wend("explain", "--json", stdin=pasted).json["findings"]
        (keyless,) = (one for one in findings if one["code"] == "door-without-key")
        self.has(keyless["sources"][0], line=5, column=4)


class Acceptances(Findings):
    def test_an_accepted_finding_is_no_flaw(self) -> None:
        for which in ("id = 1", "at = [1, 0]", 'level = "a"\nid = 1'):
            self.write("game.toml", LEGEND + accept("softlock", which))
            self.has(self.found("softlock", "a.tmx", code=0)[0], accepted="a lesson", denied=False)

    def test_an_accepted_softlock_hides_no_other(self) -> None:
        self.write("a.tmx", tiled(TWO_TRAPS))
        self.write("game.toml", LEGEND + accept("softlock", "id = 1"))
        result = self.explain("a.tmx", "--json").json
        self.assertEqual(result["softlock"]["route"], "weeen")
        self.assertEqual([one["denied"] for one in self.found("softlock", "a.tmx")], [False, True])
        self.write("game.toml", LEGEND + accept("softlock", "id = 2"))
        self.assertEqual(self.found("stale-acceptance", "a.tmx"), [])
        self.write("game.toml", LEGEND + accept("softlock", "id = [1, 2]"))
        self.explain("a.tmx", code=0)

    def test_a_new_place_does_not_ride_along(self) -> None:
        self.write("a.tmx", tiled(TWO_TRAPS))
        for ids, code in (("1", 1), ("[1, 2]", 0)):
            self.write("game.toml", LEGEND + accept("door-to-nowhere", f"id = {ids}"))
            self.explain("a.tmx", "--allow", "softlock", "--deny", "door-to-nowhere", code=code)

    def test_it_counts_in_its_own_level(self) -> None:
        self.write("b.tmx", tiled(TRAP))
        self.write("game.toml", LEGEND + accept("softlock", 'level = "a"\nid = 1'))
        self.assertEqual([one["denied"] for one in self.found("softlock", "a.tmx", "b.tmx")],
                         [False, True])
        self.write("game.toml", LEGEND + accept("softlock", "id = 1"))
        self.assertIn("must name the `level`", self.explain("a.tmx", "b.tmx", code=2).err)

    def test_a_stale_one_is_noted(self) -> None:
        self.write("a.tmx", tiled("#k@D$"))
        self.write("game.toml", LEGEND + accept("softlock", "id = 1"))
        (note,) = self.found("stale-acceptance", "a.tmx", code=0)
        self.has(note["sources"][0], file="game.toml", line=5)
        self.explain("a.tmx", "--deny", "stale-acceptance")

    def test_it_must_be_whole(self) -> None:
        for table, fault in ((accept("softlock", ""), "which finding"),
                             (accept("soft", "id = 1"), "no finding"),
                             ('[[accept]]\ncode = "softlock"\nid = 1', "`reason`")):
            self.write("game.toml", LEGEND + table)
            self.assertRegex(self.explain("a.tmx", code=2).err, f"game.toml:5:.*{fault}")


class Formats(Findings):
    def test_github(self) -> None:
        self.write("50%, b.tmx", tiled(TRAP).replace('type="Key"', 'type="Kee"'))
        lines = self.explain("./a.tmx", "50%, b.tmx", "--format", "github", code=2).out.splitlines()
        self.assertRegex(lines[0], "^::error file=a.tmx,line=8,col=1,title=wend softlock::a player")
        self.assertRegex(lines[-2], "^::error file=50%25%2C b.tmx,line=9,.*Kee")
        self.assertEqual(lines[-1], "levels: 1 error, 1 flawed")

    def test_sarif(self) -> None:
        self.write("é b.tmx", tiled(TRAP))
        self.write("game.toml", LEGEND + accept("softlock", 'level = "a"\nid = 1'))
        log = json.loads(self.explain("a.tmx", "é b.tmx", "--format", "sarif").out)
        self.assertEqual(log["version"], "2.1.0")
        (run,) = log["runs"]
        known, new = (result for result in run["results"] if result["ruleId"] == "softlock")
        self.assertEqual(known["suppressions"], [{"kind": "external", "justification": "a lesson"}])
        self.has(new, level="error", suppressions="(missing)")
        self.assertEqual(new["locations"][0]["physicalLocation"], {
            "artifactLocation": {"uri": "%C3%A9%20b.tmx"},
            "region": {"startLine": 8, "startColumn": 1}})
        self.assertIn({"id": "softlock"}, run["tool"]["driver"]["rules"])

    def test_with_json_it_is_a_field(self) -> None:
        self.assertEqual(self.explain("a.tmx", "--format", "github", "--json").json["text"],
                         self.explain("a.tmx", "--format", "github").out)

    def test_watch(self) -> None:
        watcher = Terminal("explain", str(self.folder / "a.tmx"), "--watch",
                           "--legend", str(self.folder / "game.toml"))
        self.addCleanup(watcher.process.kill)
        self.assertIn("get stuck", watcher.read(until=b"watching"))
        (self.folder / "game.toml").unlink()
        watcher.read(until=b"cannot be read")
        self.write("a.tmx", tiled("#k@D$"))
        self.write("game.toml", LEGEND)
        watcher.read(until=b"with no soft-lock")
        watcher.process.send_signal(signal.SIGINT)
        watcher.read()
        self.assertEqual(watcher.process.returncode, 0)
        self.assertIn("standard input", self.wend("explain", "--watch", code=2).err)


class Git(Findings):
    def shell(self, script: str, **environment: str) -> tuple[int, str]:
        path = f"{Path(WEND).parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(["bash", "-ec", f"git init -q . && git add .\n{script}"], text=True,
                              env={"PATH": path, **environment}, cwd=self.folder, check=False,
                              capture_output=True, timeout=PATIENCE)
        return done.returncode, done.stdout

    def test_the_hook_checks_every_level(self) -> None:
        self.write("-b c.tmx", tiled("#@$"))
        hook = f"'{ROOT}/integrations/check-levels' --legend=game.toml"
        code, out = self.shell(f"{hook} '*.tmx'")
        self.assertEqual(code, 1)
        self.assertRegex(out, "-b c.tmx: ok.*\na.tmx: flawed")
        self.assertEqual(self.shell(f"{hook} '*.tmx' '*.tmj'")[0], 2)

    def test_the_last_step_of_the_action(self) -> None:
        step = (ROOT / "action.yml").read_text().rpartition("run: |\n")[2]
        given = {"GITHUB_ACTION_PATH": str(ROOT), "LEVELS": "*.tmx\n", "LEGEND": "game.toml"}
        code, out = self.shell(step, **given)
        self.assertEqual((code, out[:18]), (1, "::error file=a.tmx"))
        self.assertEqual(self.shell(step, **given, OPTIONS="--allow=softlock", SARIF="s"), (0, ""))
        self.assertIn("runs", json.loads((self.folder / "s").read_text()))
