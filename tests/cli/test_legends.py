"""wend legend and wend convert: the files that they write, and those they must leave alone."""

from harness import ROOT, Case

CRYPT = str(ROOT / "examples" / "crypt.tmx")


class Legends(Case):
    def setUp(self) -> None:
        super().setUp()
        self.draft = self.wend("legend", CRYPT, "--json").json["legend"]
        self.write("crypt.toml", self.draft)

    def test_a_converted_level_solves_alike(self) -> None:
        for _ in range(2):  # the second time it replaces its own files
            done = self.wend("convert", CRYPT, "--legend", "crypt.toml", "-o", "plan.txt", "--json")
            self.assertEqual(done.json["legend_file"], "plan.toml")
        solved = self.wend("solve", "plan.txt", "--legend", "plan.toml", "--json")
        self.assertEqual(solved.json["steps"], 10)

    def test_what_convert_prints_is_a_level(self) -> None:
        printed = self.wend("convert", CRYPT, "--legend", "crypt.toml").out
        self.assertEqual(self.wend("solve", "--json", stdin=printed).json["steps"], 10)

    def test_a_tiled_project_is_found_above_the_map(self) -> None:
        (self.folder / "maps").mkdir()
        self.write("maps/a.tmx", (ROOT / "examples" / "crypt.tmx").read_text())
        self.write("hard.toml", 'start = "Player"\nexit = "Exit"\nignore.layer = "*"\n'
                                'wall = { with.hard = true, optional = true }')
        straight = self.wend("solve", "maps/a.tmx", "--legend", "hard.toml", "--json").json
        self.write("game.tiled-project", """{"propertyTypes": [{"type": "class", "name": "Door",
            "useAs": ["object"], "members": [{"name": "hard", "type": "bool", "value": true}]}]}""")
        around = self.wend("solve", "maps/a.tmx", "--legend", "hard.toml", "--json").json
        self.assertEqual((straight["steps"], around["steps"]), (8, 10))

    def test_convert_replaces_no_legend_or_map_of_the_user(self) -> None:
        self.write("other.toml", "mine")
        for stem, text in (("crypt", self.draft), ("other", "mine")):
            out = f"{stem}.txt"
            done = self.wend("convert", CRYPT, "--legend", "crypt.toml", "-o", out, "--json")
            self.assertEqual(done.json["legend_file"], f"{stem}.txt.toml")
            self.assertEqual((self.folder / f"{stem}.toml").read_text(), text)
        self.wend("convert", CRYPT, "--legend", "crypt.toml", "-o", "./crypt.toml", code=2)
        self.assertEqual((self.folder / "crypt.toml").read_text(), self.draft)

    def test_stacked_doors_are_refused_unless_wide(self) -> None:
        door = '<object id="9" type="Door" x="128" y="32" width="16" height="16"/>'
        level = (ROOT / "examples" / "crypt.tmx").read_text()
        self.write("two.tmx", level.replace("</objectgroup>", door + "</objectgroup>"))
        self.assertRegex(self.wend("solve", "two.tmx", "--legend", "crypt.toml", code=2).err,
                         r"\(id 9\) shares the cell 8,2 with .*\(id 4\)")
        self.write("wide.toml", self.draft + "wide = true\n")
        self.wend("solve", "two.tmx", "--legend", "wide.toml")

    def test_the_hint_for_standard_input_can_be_typed(self) -> None:
        level = (ROOT / "examples" / "crypt.tmx").read_text()
        self.assertIn("`wend legend - >", self.wend("solve", stdin=level, code=2).err)

    def test_a_town_has_no_legend(self) -> None:
        for command in ("legend", "convert"):
            done = self.wend(command, "example:pilgrim", "--json", code=2)
            self.assertIn("town", done.json["message"])
