"""What solve, count, check, distances, generate and examples answer."""

import csv
import io
import json

from harness import CORRIDOR, LOCKED_IN, Case, Terminal

PILGRIM = "example:pilgrim"
FREE_ROUTES = {"eessseennnwswwwssseeee", "eesswseenennwswwwssseeee", "eesswsenesennnwswwwssseeee"}


class Solve(Case):
    def test_json_for_a_maze(self) -> None:
        self.assertEqual(self.wend("solve", "--json", stdin=CORRIDOR).json, {
            "file": "-", "kind": "maze", "status": "solved", "steps": 8, "route": "eewwwwww",
            "order": ["a", "b"], "optimal": True})

    def test_plain_output_begins_with_the_answer_and_draws_the_route(self) -> None:
        self.assertEqual(self.wend("solve", stdin="@#a\n...\n").out,
                         "4 steps, proved shortest\nkeys   a\nroute  seen\n\n@ ██a\n└───┘\n")

    def test_an_error_says_which_part_it_is_about(self) -> None:
        first, second = self.wend("solve", "--both", "--json", stdin=CORRIDOR, code=2).objects
        self.has(first, status="solved", part=1)
        self.has(second, status="error", part=2)

    def test_unsolvable_has_a_reason(self) -> None:
        found = self.wend("solve", "--json", stdin=LOCKED_IN, code=1).json
        self.has(found, status="unsolvable", steps=None, optimal=False)
        self.assertIn("door A", found["reason"])

    def test_both_is_plain_then_split(self) -> None:
        first, second = self.wend("solve", "--both", "example:vault", "--json").objects
        alone = ["solve", "example:vault", "--json"]
        self.assertEqual(first, {**self.wend(*alone).json, "part": 1})
        self.assertEqual(second, {**self.wend(*alone, "--split").json, "part": 2})
        self.assertRegex(second["route"], "^[1-4]:")

    def test_both_keeps_the_first_answer_if_the_maze_cannot_be_split(self) -> None:
        first, second = self.wend("solve", "--both", "--json", stdin=CORRIDOR, code=2).objects
        self.has(first, steps=8)
        self.assertIn("cannot split", second["message"])

    def test_both_says_when_there_is_nothing_to_split(self) -> None:
        for args, maze in (([], "@a@"), (["--start", "4,1 6,1"], CORRIDOR)):
            self.assertIn("2 walkers already", self.wend("solve", "--both", *args, stdin=maze).err)

    def test_the_running_cost_ends_where_it_gets_long(self) -> None:
        shown = self.wend("solve", PILGRIM, "--south", f"*{10 ** 40}", "--target", "max").out
        self.assertIn("(too long to list)", " ".join(shown.split()))
        self.assertEqual(len([word for word in shown.split() if len(word) > 70]), 1)

    def test_a_stopped_town_is_bounded_by_its_distance(self) -> None:
        found = self.wend("solve", PILGRIM, "--size", "64", "--south", "*1000000", "--target", "7",
                          "--time-limit", "0", "--json", code=3).json
        self.has(found, lower_bound=126)

    def test_flags_replace_what_the_file_says(self) -> None:
        for flags, steps in (("--goal doors", 6), ("--exit 4,1", 1), ("--start=6,1", 7),
                             ("--exit 4,1 --goal keys,exit", 11)):
            self.has(self.wend("solve", "--json", *flags.split(), stdin=CORRIDOR).json, steps=steps)

    def test_values_may_begin_with_a_minus(self) -> None:
        done = self.wend("solve", PILGRIM, "--west", "-2", "--target", "-4", "--json")
        self.has(done.json, kind="town", steps=24, cost="-4")

    def test_all_lists_every_route_once(self) -> None:
        listed = self.wend("solve", PILGRIM, "--all", "--json").objects
        self.assertCountEqual([line["route"] for line in listed], FREE_ROUTES)
        self.assertEqual(self.wend("solve", PILGRIM, "--all", "--limit", "2", "--json").objects,
                         listed[:2])
        lines = self.wend("solve", PILGRIM, "--all", "--target", "<20").out.splitlines()
        self.has(self.wend("count", PILGRIM, "--target", "<20", "--json").json,
                 count=str(len(set(lines))))

    def test_all_with_no_route_is_a_no(self) -> None:
        done = self.wend("solve", PILGRIM, "--all", "--size", "4x4", "--json", code=1)
        self.has(done.json, status="unsolvable")

    def test_the_printed_seed_repeats_a_sample(self) -> None:
        first = self.wend("solve", PILGRIM, "--sample", "60")
        self.assertEqual({line.split()[0] for line in first.out.splitlines()}, FREE_ROUTES)
        seed = first.err.split()[1:3]
        self.assertEqual(self.wend("solve", PILGRIM, "--sample", "60", *seed).out, first.out)

    def test_stats_name_the_engine_and_leave_the_result_alone(self) -> None:
        done = self.wend("solve", "example:vault", "--stats")
        self.assertEqual(done.out, self.wend("solve", "example:vault").out)
        stats = self.wend("solve", "example:vault", "--stats", "--json").json["stats"]
        self.assertIn("engine: " + stats["engine"], done.err)
        self.assertEqual(set(stats["phases"][0]), {"name", "seconds", "states"})


class Count(Case):
    def test_by_cost(self) -> None:
        found = self.wend("count", PILGRIM, "--by-cost", "--target", "<=0", "--json").json
        self.has(found, status="ok", count="6", costs=[
            {"cost": "-4", "count": "1"}, {"cost": "-2", "count": "2"},
            {"cost": "0", "count": "3"}])

    def test_none_is_a_count_too(self) -> None:
        self.has(self.wend("count", PILGRIM, "--size", "4", "--json").json, status="ok", count="0")

    def test_bars_are_for_terminals(self) -> None:
        args = ["count", PILGRIM, "--by-cost", "--target", "<=0"]
        self.assertNotIn("█", self.wend(*args).out)
        bars = [line.count("█") for line in Terminal(*args).read().splitlines()[-3:]]
        self.assertEqual(bars, [22, 44, 66])

    def test_a_big_town_gets_a_note_on_slow_tolls(self) -> None:
        slow = ["count", PILGRIM, "--north", "/3"]
        self.assertEqual(self.wend(*slow).err, "")
        self.assertIn("sweep", self.wend(*slow, "--size", "9", "--time-limit", "0", code=3).err)


class Generate(Case):
    def test_a_town_that_shrinks_to_a_district_gets_a_note(self) -> None:
        large = self.wend("generate", "town", "--size", "10x10", "--solutions", "2", "--seed", "3")
        self.assertRegex(large.err, r"only \d+ of the 100 crossings; --whole")
        self.assertEqual(self.wend("generate", "town", "--seed", "1").err, "")

    def test_json_holds_the_puzzle_and_its_seed(self) -> None:
        for kind in ("maze", "town"):
            made = self.wend("generate", kind, "--seed", "7", "--json").json
            self.assertEqual(made, {"file": None, "kind": kind, "status": "ok", "seed": "7",
                                    "text": self.wend("generate", kind, "--seed", "7").out})

    def test_a_maze_is_no_model_for_a_town(self) -> None:
        refused = self.wend("generate", "town", "--from", "example:first", "--json", code=2).json
        self.has(refused, file=None, status="error")
        self.assertIn("this is a maze", refused["message"])


class Check(Case):
    def test_a_file_in_place_of_the_route_gets_a_hint(self) -> None:
        self.write("route.txt", "ee")
        self.assertIn("- < route.txt", self.wend("check", PILGRIM, "route.txt", code=2).err)
        self.assertNotIn("- <", self.wend("check", PILGRIM, "lost.txt", code=2).err)

    def test_says_when_the_keys_came_in_another_order(self) -> None:
        self.assertIn("not in the order given: a is picked up in passing, before b",
                      self.wend("check", "--order", "ba", stdin="@ab").out)
        self.assertNotIn("order given", self.wend("check", "--order", "ab", stdin="@ab").out)

    def check(self, *args: str, code: int = 0) -> dict[str, object]:
        return self.wend("check", "-", *args, "--json", stdin=CORRIDOR, code=code).json

    def test_a_longer_route_is_valid(self) -> None:
        self.has(self.check("L R R R L L L L L L"), status="valid", steps=10, shortest=8)

    def test_a_broken_rule_has_its_step(self) -> None:
        self.has(self.check("ww", code=1), status="invalid", steps=1, step=2)
        self.has(self.check("eewwwwwwe", code=1), step=9)  # play ended a step earlier
        self.assertNotIn("step", self.check("ee", code=1))

    def test_a_list_of_places_is_one_argument(self) -> None:
        self.has(self.check("[(5,1), (4,1), (3,1)]", code=1), step=2)

    def test_either_argument_may_be_standard_input(self) -> None:
        maze = self.write("maze.txt", CORRIDOR)
        for args, stdin in (([maze, "-"], "eewwwwww\n"), ([maze], "eewwwwww"),
                            (["eewwwwww"], CORRIDOR), ([maze, "--order", "-"], "a\nb\n")):
            self.assertIn("no route is shorter", self.wend("check", *args, stdin=stdin).out)
        self.assertIn("both", self.wend("check", "-", "-", stdin=CORRIDOR, code=2).err)

    def test_orders_as_programs_print_them(self) -> None:
        for order in ("a,b", "ab", "a b", "['a', 'b']", "@ -> a -> b", "a→b"):
            self.has(self.check("--order", order), status="valid", steps=8, shortest=8,
                     legs=[{"to": "a", "steps": 2}, {"to": "b", "steps": 6}])

    def test_a_blocked_order_names_the_door(self) -> None:
        self.assertIn("door A", str(self.check("--order", "b,a", code=1)["reason"]))
        self.has(self.check("--order", "a,z", code=2), status="error")

    def test_min_and_max_need_the_true_extreme(self) -> None:
        for target, extreme in (("min", "-4"), ("max", "170")):
            best = self.wend("solve", PILGRIM, "--target", target, "--json").json
            done = self.wend("check", PILGRIM, best["route"], "--target", target, "--json")
            self.has(done.json, status="valid", cost=extreme, shortest=best["steps"])
            done = self.wend("check", PILGRIM, "eessssee", "--target", target, code=1)
            self.assertIn(f"est is {extreme}", done.out)

    def test_an_unproved_shortest_does_not_change_validity(self) -> None:
        route = "eesswsenesennnwswwwssseeee"
        done = self.wend("check", PILGRIM, route, "--time-limit", "0", "--json")
        self.has(done.json, status="valid", steps=26)
        self.assertIn(done.json["shortest"], (None, 22))


class Distances(Case):
    def ways(self, *flags: str) -> dict[str, tuple[int, list[str]]]:
        found = self.wend("distances", "--json", *flags, stdin=CORRIDOR).json
        names = [landmark["name"] for landmark in found["landmarks"]]
        return {"".join(sorted(names[way["from"]] + names[way["to"]])): (way["steps"], way["doors"])
                for way in found["routes"]}

    def test_doors_are_open_unless_holding_says_otherwise(self) -> None:
        self.assertEqual(self.ways()["ab"], (6, ["A"]))
        self.assertEqual(self.ways("--holding", "a"), self.ways())
        self.assertNotIn("ab", self.ways("--holding", "none"))

    def test_the_table_is_filled_both_ways(self) -> None:
        self.assertIn("   @  a\n@  0  2\na  2  0\n", self.wend("distances", stdin="@.a").out)

    def test_symbols_stay_text_in_csv_and_dot(self) -> None:
        legend = self.write("legend.toml", """floor = "."\nstart = "@"\n[keys]
            one = { key = '"', door = "=" }\ntwo = { key = ",", door = "+" }""")
        maze = '@"=,+.\n'
        table = self.wend("distances", "--csv", "--legend", legend, stdin=maze).out
        rows = list(csv.DictReader(io.StringIO(table)))
        self.assertEqual({row["to"] for row in rows}, set('"=,+'))
        self.assertIn('" ,', [row["keys"] for row in rows])
        graph = self.wend("distances", "--dot", "--legend", legend, stdin=maze).out
        self.assertIn('label="\\""', graph)
        self.assertEqual(graph.count(" -- "), 4)


class Examples(Case):
    def test_each_prints_what_its_name_solves(self) -> None:
        listed = self.wend("examples", "--json").objects
        self.assertLessEqual({"vault", "pilgrim"}, {example["name"] for example in listed})
        for example in listed:
            text = self.wend("examples", example["name"]).out
            self.assertEqual(self.wend("solve", stdin=text).out,
                             self.wend("solve", example["file"]).out)


class Names(Case):
    def test_hidden_characters_are_spelt_out(self) -> None:
        name = self.write("a\u202e\u200b\U000e0041.txt", "@.a\n")
        for args in (["solve", name, name], ["explain", name, name], ["solve", name, "--json"]):
            done = self.wend(*args)
            self.assertIn("a\\u202e\\u200b", done.out)
            self.assertTrue((done.out + done.err).isascii())
        self.has(self.wend("solve", name, "--json").json, file=name)

    def test_a_formula_after_blanks_is_marked_in_csv(self) -> None:
        for name, marked in ((" =1+1", True), ("\u00a0 @SUM(1)", True), ("\u3000＝A1", True),
                             ("  -A1", True), ("-5", False), ("a=b", False)):
            things = [{"name": "start", "x": 0, "y": 0},
                      {"name": name, "type": "k", "x": 8, "y": 0}]
            level = self.write("map.tmj", json.dumps({
                "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8,
                "tileheight": 8, "layers": [{"type": "objectgroup", "objects": things}]}))
            legend = self.write("legend.toml", f'''start = {{ name = "start" }}
                keys.{json.dumps(name)} = {{ key = {{ class = "k" }} }}''')
            row = self.wend("distances", level, "--legend", legend, "--csv").out.splitlines()[1]
            self.assertEqual(row.split(",")[3].split(), ("'" * marked + name).split())


class NothingToDo(Case):
    def test_it_fails_explain_and_gets_one_note_from_solve(self) -> None:
        legend = ["--legend", self.write("legend.toml", 'wall = "#"\nfloor = "."\nstart = "@"\n')]
        for level, options in (("#@.#", []), ("#@.#", legend), ("#@.#", ["--exit", "1,0"]),
                               ("#@>#", ["--goal", "keys"])):
            with self.subTest(level=level, options=options):
                done = self.wend("solve", *options, stdin=level)
                self.assertEqual(done.err.count("nothing to do"), 1)
                found = self.wend("explain", *options, "--json", stdin=level, code=1).json
                self.has(found["findings"][0], code="nothing-to-do", denied=True)
                self.wend("explain", *options, "--allow", "nothing-to-do", stdin=level)


class Sokoban(Case):
    LEVELS = ("; one\n######\n#    #\n#@$. #\n######\n\n; stuck\n#####\n#@.$#\n#####\n\n"
              "; nobody\n#####\n# $.#\n#####\n\n; round\n######\n#    #\n# .$@#\n######\n")

    def test_every_level_gets_a_result_in_order_among_other_files(self) -> None:
        levels = self.write("levels.xsb", self.LEVELS)
        of_levels = [("one", "solved"), ("stuck", "unsolvable"), ("nobody", "error"),
                     ("round", "solved")]
        for threads in ("1", "3"):
            done = self.wend("solve", levels, "example:first", levels, "--json", "--threads",
                             threads, code=2)
            self.assertEqual([(line.get("level"), line["status"]) for line in done.objects],
                             [*of_levels, (None, "solved"), *of_levels])
        self.has(done.objects[-1], lurd="L", pushes=1)

    def test_other_commands_need_one_level(self) -> None:
        self.assertIn("--level", self.wend("check", "-", "R", stdin=self.LEVELS, code=2).err)
        done = self.wend("check", "-", "udR", "--level", "one", "--json", stdin=self.LEVELS)
        self.has(done.json, level="one", steps=3, shortest=1, lurd="udR", pushes=1)

    def test_a_softlock_is_no_flaw_unless_denied(self) -> None:
        level = "######\n#    #\n# $ .#\n#@   #\n######\n"
        self.assertEqual(self.wend("explain", "--json", stdin=level).json["softlock"]["steps"], 2)
        self.wend("explain", "--deny", "softlock", stdin=level, code=1)

    def test_distances_say_what_they_assume(self) -> None:
        done = self.wend("distances", "--level", "one", "--json", stdin=self.LEVELS)
        self.has(done.json, assumed="no crate is in the way")
        self.assertIn("assume that no crate", done.err)
