"""`show` into files and pipes."""

import re
import resource
import xml.etree.ElementTree as tree

from harness import CORRIDOR, LOCKED_IN, ROOT, SANITIZED, Case

DATA = ROOT / "tests/render/data"
CASTLE = [str(DATA / "castle.txt"), "--legend", str(DATA / "castle.toml")]
WORKSHOP = [str(DATA / "workshop.txt"), "--legend", str(DATA / "workshop.toml")]


class Files(Case):
    def texts_in(self, name: str) -> list[str | None]:
        return [text.text for text in tree.parse(self.folder / name).findall(".//{*}text")]

    def test_each_kind_of_file_for_each_kind_of_puzzle(self) -> None:
        openings = {"a.html": b"<!doctype", "a.svg": b"<svg",
                    "a.PNG": b"\x89PNG", "a.gif": b"GIF89a"}
        for puzzle in (CASTLE, WORKSHOP, ["example:pilgrim"]):
            steps = self.wend("solve", *puzzle, "--json").json["steps"]
            for name, opening in openings.items():
                result = self.wend("show", *puzzle, "-o", name, "--seconds", "0.5", "--json")
                self.has(result.json, status="solved", steps=steps, output=name)
                self.assertTrue((self.folder / name).read_bytes().startswith(opening))

    def test_a_still_numbers_the_keys(self) -> None:
        self.wend("show", "example:vault", "-o", "a.svg")
        self.assertLessEqual({str(turn) for turn in range(1, 27)}, set(self.texts_in("a.svg")))

    def test_a_long_gif_of_a_large_maze_stays_under_5_mb(self) -> None:
        if SANITIZED:
            self.skipTest("hundreds of frames take minutes under a sanitizer")
        self.wend("show", "example:vault", "-o", "a.gif", "--seconds", "60")
        self.assertLess((self.folder / "a.gif").stat().st_size, 5_000_000)

    def test_a_hostile_file_name_stays_text(self) -> None:
        name = self.write("<script>\x1b[2J&.txt", CORRIDOR)
        self.wend("show", name, "-o", "a.svg")
        self.assertIn(r"<script>\x1b[2J&.txt", self.texts_in("a.svg"))

    def test_a_failed_write_leaves_the_older_file(self) -> None:
        self.write("a.png", "older")
        result = self.wend(
            "show", "example:first", "-o", "a.png", code=2,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertIn("cannot write a.png", result.err)
        self.assertEqual([file.read_text() for file in self.folder.iterdir()], ["older"])

    def test_a_drawing_that_runs_out_of_time_leaves_the_older_file(self) -> None:
        room = "\n".join(["@a" + "A" * 898] + ["A" * 900] * 899)
        self.write("a.png", "older")
        result = self.wend("show", "-o", "a.png", "--time-limit", "0.1", stdin=room, code=3)
        self.assertIn("a.png was not written: the time limit", result.err)
        self.assertEqual([file.read_text() for file in self.folder.iterdir()], ["older"])

    def test_the_limits_are_named(self) -> None:
        for side, options in ((512, "-o a.gif"), (1024, "-o a.png"), (1024, "-o a.html"),
                              (1024, "--act 1"), (2048, "")):
            result = self.wend("show", *options.split(), stdin="@" + "." * (side - 1) + "a", code=2)
            self.assertIn(f"{side} x {side}", result.err)

    def test_wrong_usage(self) -> None:
        for words, cause in (("show example:first -o a.jpg", "must end in"),
                             ("show example:first --act 3", "--act"),
                             ("show example:pilgrim --act 1", "is for mazes"),
                             ("show example:first --theme pink", "light or dark"),
                             ("show example:first --route e --softlock", "--softlock"),
                             ("show example:first --puzzle --route e", "--route"),
                             ("show example:first --puzzle --answer", "together"),
                             ("show example:first --puzzle -o a.gif", "does not move"),
                             ("show example:first --route e!", "route:1:2"),
                             ("play example:first", "needs a terminal")):
            self.assertIn(cause, self.wend(*words.split(), code=2).err)


class Sheets(Case):
    def words_of(self, *options: str) -> dict[str, str]:
        """The words of the sheet in each medium that has them as text."""
        for name in ("a.svg", "a.html"):
            self.wend("show", *options, "-o", name)
        texts = tree.parse(self.folder / "a.svg").findall(".//{*}text")
        return {"svg": " ".join(text.text or "" for text in texts),
                "html": (self.folder / "a.html").read_text(),
                "text": " ".join(self.wend("show", *options).out.split())}

    def test_both_sheets_of_a_town_state_its_rules_and_only_one_its_solution(self) -> None:
        rules = ("from the gate at 0,0 to the temple at 4,4", "exactly 0", "initial cost is 0",
                 "east: add 2", "west: subtract 2", "north: divide by 2", "south: multiply by 2",
                 "2 blocks east. After it the cost is 4", "no street twice")
        for sheet in ("--puzzle", "--answer"):
            for medium, words in self.words_of("example:pilgrim", sheet).items():
                for rule in rules:
                    self.assertIn(rule, words, (sheet, medium))
                self.assertEqual("22 steps" in words, sheet == "--answer")
                self.assertEqual("Other routes may" in words, sheet == "--answer")

    def test_a_maze_has_the_rules_that_it_uses_and_no_others(self) -> None:
        for words in self.words_of(*WORKSHOP, "--puzzle").values():
            for rule in ("reach an exit", "A crate:", "A pit:", "A belt:", "A warp:", "A switch:"):
                self.assertIn(rule, words)
            self.assertNotIn("A key:", words)

    def rules(self, row: str, legend: str) -> str:
        level = f'{row}\n--- legend ---\nextends = "plain"\n{legend}\n'
        return " ".join(self.wend("show", "--puzzle", stdin=level).out.split())

    def test_rules_that_no_sign_shows(self) -> None:
        ice = self.rules("@~>~.", 'ice = "~"')
        self.assertIn("come to rest on the exit", ice)
        self.assertNotIn("crate", ice)
        spent = 'keys.k = { key = "k", door = "K", spent = true, wide = %s }'
        self.assertIn("are one door", self.rules("@kKK>", spent % "true"))
        self.assertNotIn("are one door", self.rules("@kKK>", spent % "false"))

    def test_kinds_of_key_are_told_in_plain_words(self) -> None:
        words = self.words_of("example:wardrobe", "--puzzle")["text"]
        for rule in ('f The key "fur". When you pick it up, you lose any w', "you hold h and f."):
            self.assertIn(rule, words)
        self.assertNotIn("slot", words)

    def test_what_shares_a_cell_is_named(self) -> None:
        level = self.write("a.xsb", "#######\n#+$ $.#\n#  *  #\n#######\n")
        sheets = self.words_of(level, "--puzzle")
        for words in sheets.values():
            self.assertIn("column 2 and row 2, counting from 1, has these at once: start, target.",
                          words)
            self.assertEqual(words.count("at once"), 1)
            self.assertNotIn("portal", words)
        self.assertIn("* A crate on a target.", sheets["text"])
        words = self.rules("@$..>", 'crates = "$"\n'
                           'gates.g = { plate = { symbol = "$" }, shut = { symbol = ">" } }')
        self.assertIn("crate, plate g.", words)
        self.assertIn("exit, open gate G.", words)

    def test_a_puzzle_sheet_draws_no_route_and_needs_none(self) -> None:
        self.assertIn("##b   A   @   a ##", self.wend("show", "--puzzle", stdin=CORRIDOR).out)
        result = self.wend("show", "--puzzle", "-o", "a.png", "--json", stdin=LOCKED_IN)
        self.has(result.json, status="ok", output="a.png")

    def test_the_page_is_grey_and_a_title_stays_text(self) -> None:
        page = self.words_of(*CASTLE, "--answer", "--title", "<script>")["html"]
        self.assertNotIn("<script", page)
        colours = set(re.findall(r"#([0-9a-f]{6})\b", page))
        self.assertEqual(colours, {colour[:2] * 3 for colour in colours})


class Pipes(Case):
    def test_one_plain_picture(self) -> None:
        self.assertEqual(self.wend("show", stdin=CORRIDOR).out, (
            "##################\n##b───A───@───a ##\n##################\n"
            "Keys in order: a b\nThe goal is met in 8 steps; no route is shorter\n"))

    def test_what_goes_wrong_is_shown_with_its_reason(self) -> None:
        self.assertIn("There is no route: key a", self.wend("show", stdin=LOCKED_IN, code=1).out)
        broken = self.wend("show", "example:pilgrim", "--route", "-", stdin="eew", code=1)
        self.assertIn("Step 3 breaks a rule", broken.out)

    def test_a_huge_cost_is_cut_short(self) -> None:
        shown = self.wend("show", "example:pilgrim", "--south", "*" + "9" * 99, "--target", "any",
                          "--route", "eessssee")
        self.assertRegex(shown.out, r"at a cost of \d{200,300}…\n")

    def test_a_softlock_is_the_one_that_explain_finds(self) -> None:
        steps = self.wend("explain", *CASTLE, "--json", code=1).json["softlock"]["steps"]
        shown = self.wend("show", *CASTLE, "--softlock", code=1)
        self.assertIn(f"Soft-lock: step {steps},", shown.out)
        self.assertIn("no soft-lock", self.wend("show", "--softlock", stdin=CORRIDOR).out)

    def test_a_slide_is_drawn_along_its_whole_path(self) -> None:
        self.assertEqual(self.wend("show", *WORKSHOP).out.splitlines()[1:4], [
            "##@─$─()──────────╮⇓##", "##################│ ##", "##>─╬G──/g──α ##»α╯ ##"])

    def test_a_picture_with_no_route_has_axes_and_marks_what_it_names(self) -> None:
        self.assertEqual(self.wend("show", stdin=LOCKED_IN, code=1).out.splitlines()[:3], [
            "  0 1 2 3 4 5 6", "0 ##############", "1 ##@   A!  a!##"])
        self.wend("show", "-o", "a.svg", stdin=LOCKED_IN, code=1)
        picture = tree.parse(self.folder / "a.svg")
        self.assertLessEqual(set("0123456"), {text.text for text in picture.findall(".//{*}text")})
        self.assertEqual(len(picture.findall(".//{*}rect[@stroke='#c43c00']")), 2)

    def test_a_still_of_a_softlock_shows_where_the_player_is_stuck(self) -> None:
        level = "######\n#    #\n#.@$ #\n#    #\n######\n"
        shown = self.wend("show", "--softlock", stdin=level, code=1).out
        self.assertRegex(shown.splitlines()[3], r"^2 ##\..╶─@.\$")
