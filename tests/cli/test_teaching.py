"""The textbook searches and their race, and solving from the middle of a search."""

from typing import Any

from harness import CORRIDOR, LOCKED_IN, Case

METHODS = ("bfs", "dijkstra", "astar")


class Methods(Case):
    def test_each_gives_the_same_steps_in_fewer_states_than_the_last(self) -> None:
        steps = self.wend("solve", "example:vault", "--json").json["steps"]
        states = []
        for method in METHODS:
            found = self.wend("solve", "example:vault", "--method", method, "--stats",
                              "--json").json
            self.has(found, steps=steps, optimal=True)
            self.has(found["stats"], engine=method)
            states.append(found["stats"]["phases"][0]["states"])
        self.assertEqual(states, sorted(set(states), reverse=True))

    def test_no_route_has_the_usual_reason(self) -> None:
        usual = self.wend("solve", stdin=LOCKED_IN, code=1).out
        for method in METHODS:
            self.assertEqual(self.wend("solve", "--method", method, stdin=LOCKED_IN, code=1).out,
                             usual)

    def test_what_a_method_cannot_do_is_named(self) -> None:
        for file, method, words in (("example:sokoban", "astar", "does not support crates"),
                                    ("example:pilgrim", "bfs", "is for mazes"),
                                    ("example:first", "dfs", "bfs, dijkstra or astar")):
            self.assertIn(words, self.wend("solve", file, "--method", method, code=2).err)

    def test_the_usual_stats_say_what_they_leave_out(self) -> None:
        self.assertIn("--method", self.wend("solve", "example:first", "--stats").err)


class Race(Case):
    def racers(self, *args: str, **how: Any) -> list[dict[str, Any]]:
        racers: list[dict[str, Any]] = self.wend("show", *args, "--race", "--json",
                                                 **how).json["racers"]
        return racers

    def test_a_maze_races_the_methods_of_solve(self) -> None:
        for file in ("example:escape", "example:crew"):
            for method, racer in zip(METHODS, self.racers(file), strict=True):
                alone = self.wend("solve", file, "--method", method, "--stats", "--json").json
                self.has(racer, method=method, steps=alone["steps"],
                         states=alone["stats"]["phases"][0]["states"])

    def test_a_town_with_a_least_cost_or_no_route(self) -> None:
        town = ["example:pilgrim", "--size", "4x3", "--target"]
        steps = self.wend("solve", *town, "min", "--json").json["steps"]
        self.assertEqual([racer["steps"] for racer in self.racers(*town, "min")], [steps] * 3)
        self.assertEqual([racer["status"] for racer in self.racers(*town, "1", code=1)],
                         ["unsolvable"] * 3)

    def test_a_racer_that_gives_up_has_a_bound(self) -> None:
        steps = self.wend("solve", "example:vault", "--json").json["steps"]
        bfs = self.racers("example:vault", "--memory-limit", "1M")[0]
        self.has(bfs, status="stopped", steps=None)
        self.assertIn(bfs["lower_bound"], range(1, steps))

    def test_what_cannot_race_is_refused_only_if_it_is_asked_to(self) -> None:
        self.wend("show", "example:sokoban", "-o", "page.html")
        self.assertIn("crates", self.wend("show", "example:sokoban", "--race", code=2).err)
        self.assertIn(".html", self.wend("show", "example:first", "--race", "-o", "a.png",
                                         code=2).err)


class Holding(Case):
    def test_the_rest_of_a_best_route_is_the_answer_at_each_key(self) -> None:
        whole = self.wend("solve", "example:escape", "--json").json
        rows = self.wend("examples", "escape").out.splitlines()
        x, y = next((row.index("@"), y) for y, row in enumerate(rows) if "@" in row)
        held: list[str] = []
        for done, step in enumerate(whole["route"], 1):
            x, y = x + (step == "e") - (step == "w"), y + (step == "s") - (step == "n")
            if rows[y][x].islower() and rows[y][x] not in held:
                held.append(rows[y][x])
            if rows[y][x].isalpha():  # on a key, or in a doorway
                rest = self.wend("solve", "example:escape", "--start", f"{x},{y}",
                                 "--holding", ",".join(held), "--json").json
                self.has(rest, steps=whole["steps"] - done)
        self.assertEqual(held, whole["order"])

    def test_several_walkers(self) -> None:
        for starts in (["--start", "4,1 6,1 7,5"], ["--start", "4,1", "--start", "6,1;7,5"]):
            self.has(self.wend("solve", "example:crew", *starts, "--holding", "a", "--json").json,
                     steps=42, order=list("bcdef"))

    def test_what_is_unclear_is_refused(self) -> None:
        twice = "#######\n#a.@.a#\n#######\n"
        for maze, options, words in ((CORRIDOR, ["--holding", "z"], "no key 'z'"),
                                     (CORRIDOR, ["--holding", "b", "--start", "3,1"], "door A"),
                                     (CORRIDOR, ["--holding", "a,a"], "more often"),
                                     (twice, ["--holding", "a"], "as in a@1,1")):
            self.assertIn(words, self.wend("solve", *options, stdin=maze, code=2).err)
        self.has(self.wend("solve", "--holding", "a@1,1", "--json", stdin=twice).json, route="ee")
