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

    def test_convert_replaces_no_legend_or_map_of_the_user(self) -> None:
        self.write("other.toml", "mine")
        for stem, text in (("crypt", self.draft), ("other", "mine")):
            out = f"{stem}.txt"
            done = self.wend("convert", CRYPT, "--legend", "crypt.toml", "-o", out, "--json")
            self.assertEqual(done.json["legend_file"], f"{stem}.txt.toml")
            self.assertEqual((self.folder / f"{stem}.toml").read_text(), text)
        self.wend("convert", CRYPT, "--legend", "crypt.toml", "-o", "./crypt.toml", code=2)
        self.assertEqual((self.folder / "crypt.toml").read_text(), self.draft)

    def test_a_town_has_no_legend(self) -> None:
        for command in ("legend", "convert"):
            done = self.wend(command, "example:pilgrim", "--json", code=2)
            self.assertIn("town", done.json["message"])
