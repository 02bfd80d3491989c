"""The Python package, as it is imported: from a build folder, or installed from its wheel."""

import doctest
import itertools
import locale
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import wend

ROOT = Path(__file__).resolve().parents[2]
CORRIDOR = "#########\n#b.A.@.a#\n#########\n"
PILGRIM = "example:pilgrim"
ENDLESS = {"size": 9, "north": "/3"}  # no engine can count this town in a test's time
TWO_LEVELS = "; near\n#####\n#@$.#\n#####\n\n; far\n######\n#@$ .#\n######\n"


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)


class Puzzles(Case):
    def test_every_form_of_a_puzzle(self):
        path = self.folder / "лабиринт 迷路.txt"
        path.write_text(CORRIDOR)
        rows = CORRIDOR.split()
        for puzzle in (path, CORRIDOR, CORRIDOR.encode("utf-16"), rows, map(list, rows),
                       CORRIDOR.splitlines(keepends=True)):
            solution = wend.solve(puzzle)
            self.assertEqual((solution.steps, solution.order), (8, ["a", "b"]))
        self.assertEqual(wend.solve(path).file, str(path))

    def test_a_map_finds_its_legend_as_a_path_or_as_text(self):
        legend = ROOT / "examples/crypt.toml"
        level = ROOT / "examples/crypt.tmx"
        by_path = wend.solve(level, legend=legend)
        self.assertEqual(by_path.status, "solved")
        self.assertEqual(by_path, wend.solve(level, legend=legend.read_text()))

    def test_options_take_python_values(self):
        self.assertEqual(wend.count(PILGRIM, size=(7, 7)).count, 5040485201)
        half = wend.solve(PILGRIM, initial=Fraction(1, 32), target=0.5)
        self.assertEqual(half.cost, Fraction(1, 2))
        self.assertEqual(wend.solve(CORRIDOR, exit=(6, 1), goal=["exit"], split=False).steps, 1)
        paths = wend.count(PILGRIM, size=3, opening=[], target="any", revisit=False)
        self.assertEqual(paths.count, 12)
        ways = wend.distances(CORRIDOR, holding=[])
        names = [landmark.name for landmark in ways.landmarks]
        pairs = {(names[way.from_], names[way.to]) for way in ways.routes}
        self.assertIn(("@", "a"), pairs)
        self.assertNotIn(("@", "b"), pairs)

    def test_levels_of_a_collection(self):
        self.assertEqual([level.steps for level in wend.run("solve", TWO_LEVELS)], [1, 2])
        self.assertEqual(wend.solve(TWO_LEVELS, level="far").pushes, 2)
        with self.assertRaisesRegex(wend.UsageError, "several levels"):
            wend.solve(TWO_LEVELS)


class Results(Case):
    def test_both_parts(self):
        first, second = wend.solve("example:vault", both=True)
        self.assertEqual((first.steps, second.steps), (3672, 2338))

    def test_a_proven_no_is_a_false_result(self):
        solution = wend.solve("@.A.a")
        self.assertFalse(solution)
        self.assertEqual((solution.status, solution.steps), ("unsolvable", None))
        verdict = wend.check(PILGRIM, "eesn")
        self.assertFalse(verdict)
        self.assertEqual((verdict.step, verdict.cost), (4, 8))

    def test_check_takes_steps_places_and_orders(self):
        places = [(x, 1) for x in (5, 6, 7, 6, 5, 4, 3, 2, 1)]
        for route in ("eewwwwww", list("eewwwwww"), places):
            self.assertEqual(wend.check(CORRIDOR, route).status, "valid")
        self.assertEqual([leg.steps for leg in wend.check(CORRIDOR, order=["a", "b"]).legs], [2, 6])

    def test_numbers_are_exact_at_any_size(self):
        costs = wend.count(PILGRIM, target="<=0", by_cost=True).costs
        self.assertEqual([(row.cost, row.count) for row in costs], [(-4, 1), (-2, 2), (0, 3)])
        self.assertIs(type(costs[0].cost), Fraction)
        toll = 10**90
        long = wend.solve(PILGRIM, size=(60, 2), opening=[], initial=1, east=f"*{toll}",
                          south="+0", target="any")
        self.assertEqual(long.cost, toll**59)

    def test_explain(self):
        report = wend.explain("example:escape")
        self.assertIs(report.can_get_stuck, False)
        finding = report.findings[0]
        self.assertEqual((finding.code, finding.places[0].y), ("unneeded-key", 7))
        self.assertEqual(wend.explain("example:escape", deny=["unneeded-key"]).status, "flawed")
        self.assertEqual(wend.explain(PILGRIM).unique_targets, [-4, 166, 170])

    def test_findings_have_sources_and_formats(self):
        crypt, legend = ROOT / "examples/crypt.tmx", ROOT / "examples/crypt.toml"
        (spot,) = wend.explain(crypt, legend=legend).findings[0].sources
        self.assertEqual((spot.line, spot.id), (25, "7"))
        self.assertRegex(wend.explain(crypt, legend=legend, format="github").text, "^::error file=")

    def test_watch(self):
        with tempfile.TemporaryDirectory() as folder:
            level = Path(folder) / "level.txt"
            level.write_text("@.a")
            reports = wend.watch(level)
            self.assertEqual(next(reports).steps, 2)
            level.write_text("..a")
            self.assertIn("no start", next(reports).message)
            level.write_text("@..a")
            self.assertEqual(next(reports).steps, 3)
            reports.close()

    def test_a_generated_puzzle_can_be_passed_on(self):
        maze = wend.generate("maze", size=(15, 9), keys=3, seed=7)
        self.assertEqual((maze.seed, len(wend.solve(maze).order)), (7, 3))
        town = wend.generate("town", from_=PILGRIM, seed=1)
        self.assertEqual(wend.count(town).count, 1)

    def test_commands_without_a_function_of_their_own(self):
        (draft,) = wend.run("legend", ROOT / "examples/crypt.tmx")
        self.assertIn('start = "Player"', draft.legend)
        self.assertIn("pilgrim", [example.name for example in wend.run("examples")])

    def test_a_locale_with_a_decimal_comma_changes_nothing(self):
        self.addCleanup(locale.setlocale, locale.LC_ALL, locale.setlocale(locale.LC_ALL))
        try:
            locale.setlocale(locale.LC_ALL, "de_DE.UTF-8")
        except locale.Error:
            self.skipTest("the locale de_DE.UTF-8 is not installed")
        self.assertIs(type(wend.solve(CORRIDOR, stats=True).stats.phases[0].seconds), float)
        with self.assertRaisesRegex(wend.UsageError, "from 0.2 to"):
            wend.show(CORRIDOR, seconds=0.1)


class Errors(Case):
    def test_bad_input_names_the_place(self):
        with self.assertRaisesRegex(wend.InputError, "<puzzle>:2:3"):
            wend.solve(["#####", "#@?a#", "#####"])
        with self.assertRaisesRegex(wend.InputError, "lost.txt: cannot be read"):
            wend.solve(self.folder / "lost.txt")

    def test_a_files_name_is_no_text(self):
        (self.folder / "input.txt").write_text(CORRIDOR)
        with self.assertRaisesRegex(wend.InputError, "pathlib.Path"):
            wend.solve(str(self.folder / "input.txt"))

    def test_bad_usage(self):
        for options, message in (({"time_limt": 1}, "did you mean --time-limit"),
                                 ({"threads": 0}, "--threads"), ({"split": "no"}, "True or False"),
                                 ({"level": "a\0b"}, "null")):
            with self.assertRaisesRegex(wend.UsageError, message):
                wend.solve(CORRIDOR, **options)
        self.assertRaises(TypeError, wend.solve, 7)

    def test_an_error_keeps_the_other_results(self):
        with self.assertRaises(wend.InputError) as caught:
            wend.run("solve", CORRIDOR, self.folder / "lost.txt", "example:first")
        self.assertEqual([result.steps for result in caught.exception.results], [8, 20])


class Searches(Case):
    def test_routes(self):
        self.assertEqual(sorted(route.steps for route in wend.routes(PILGRIM)), [22, 24, 26])
        self.assertEqual(list(wend.routes(PILGRIM, target=1000)), [])
        self.assertEqual(len(list(wend.routes(PILGRIM, sample=5, seed=1))), 5)

    def test_an_endless_list_ends_with_its_reader(self):
        routes = wend.routes(PILGRIM, size=9, target="any")
        self.assertEqual(len({found.route for found in itertools.islice(routes, 3000)}), 3000)
        routes.close()

    def test_a_list_that_is_cut_short_says_so(self):
        with self.assertRaisesRegex(wend.Stopped, "time limit"):
            for _ in wend.routes(PILGRIM, size=9, target="any", time_limit=0.05):
                pass

    def test_a_limit_gives_a_stopped_result(self):
        count = wend.count(PILGRIM, **ENDLESS, time_limit=0.05)
        self.assertEqual((count.status, count.count), ("stopped", None))
        self.assertIn("rule out the sweep", count.notes[0])

    def test_other_threads_run_during_a_search(self):
        searching, answered = threading.Event(), threading.Event()

        def watch(line):
            searching.set()
            if answered.is_set():
                raise InterruptedError(line)

        other = threading.Thread(
            target=lambda: searching.wait() and wend.solve(CORRIDOR) and answered.set())
        other.start()
        with self.assertRaisesRegex(InterruptedError, r"\d m?s"):
            wend.count(PILGRIM, **ENDLESS, time_limit=120, on_progress=watch)
        other.join()

    @unittest.skipIf(sys.platform == "win32", "a child cannot be sent Ctrl-C alone")
    def test_ctrl_c_stops_a_search_and_python_goes_on(self):
        script = f"""if True:
            import signal, wend
            signal.signal(signal.SIGINT, signal.default_int_handler)
            try:
                wend.count({PILGRIM!r}, **{ENDLESS}, on_progress=lambda _: print(flush=True))
            except KeyboardInterrupt:
                print("then", wend.solve("@a").steps)
            left_open = wend.routes({PILGRIM!r}, size=9, target="any")
            next(left_open)"""
        with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True) as child:
            self.addCleanup(child.kill)
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            self.assertEqual(child.communicate(timeout=120)[0].strip(), "then 1")
        self.assertEqual(child.returncode, 0)


class Pictures(Case):
    def test_every_medium(self):
        for medium, mark in (("html", b"<!"), ("svg", b"<svg"), ("png", b"PNG"), ("gif", b"GIF8")):
            self.assertIn(mark, wend.show(CORRIDOR, format=medium).data[:80])
        picture = wend.show(PILGRIM, self.folder / "town.png")
        self.assertEqual(picture._repr_png_(), (self.folder / "town.png").read_bytes())

    def test_a_riddle_and_its_sheets(self):
        riddle = wend.generate("town", steps=(14, 14), target=0, seed=1)
        self.assertEqual(riddle.steps, 14)
        self.assertNotIn(b"14 steps", wend.sheet(riddle).data)
        self.assertIn(b"14 steps", wend.sheet(riddle, answer=True).data)

    def test_results_draw_their_own_route(self):
        longer = "eesswseenennwswwwssseeee"
        for result, words in ((wend.solve("example:first"), "20 steps"),
                              (wend.solve("example:vault", both=True)[1], "2338 steps"),
                              (wend.run("solve", TWO_LEVELS)[1], "2 steps"),
                              (wend.check(PILGRIM, longer), "24 steps"),
                              (wend.explain("example:escape"), "58 steps")):
            drawing = ElementTree.fromstring(result._repr_svg_())
            self.assertIn(words, " ".join(drawing.itertext()))
            self.assertIn("<img", result._repr_html_())
        self.assertIn(">wwnnww<", wend.distances("example:first")._repr_html_())

    def test_a_puzzles_words_stay_text(self):
        html = wend.run("solve", TWO_LEVELS.replace("near", "<b>"))[0]._repr_html_()
        self.assertIn("&lt;b&gt;", html)
        self.assertNotIn("<b>", html)


class Solvers(unittest.TestCase):
    def test_a_program_is_tried(self):
        trial = wend.test_solver(["sh", "-c", "cat; echo 0"], seed=1)
        self.assertFalse(trial)
        self.assertEqual((trial.fault, trial.answer, trial.steps), ("wrong", "0", 1))
        self.assertEqual(wend.solve(trial.text).route, trial.route)
        self.assertRaises(wend.UsageError, wend.test_solver, "python3 day18.py")

    def test_a_level_reads_back(self):
        level = wend.generate("level", crates=1, spent_keys=1, no_softlock=True, seed=1)
        self.assertIs(wend.explain(level).can_get_stuck, False)


class Docs(unittest.TestCase):
    def test_the_examples_hold(self):
        outcome = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False,
                                   encoding="utf-8", optionflags=doctest.ELLIPSIS)
        self.assertEqual(outcome.failed + doctest.testmod(wend).failed, 0)
        self.assertGreater(outcome.attempted, 10)
