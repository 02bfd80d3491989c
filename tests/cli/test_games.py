"""One legend for a game's levels, and dungeons in several files."""

import json

from harness import Case
from levels import LEGEND, ldtk, tiled, world

STAIRS = 'stairs = { down = "StairsDown", up = "StairsUp" }\n'
TEXT = 'wall = "#"\nfloor = "."\nstart = "@"\nexit = "$"\nkeys.k = { key = "k", door = "D" }\n'


class Game(Case):
    def maps(self, **pictures: str) -> list[str]:
        return [self.write(f"{name}.tmx", tiled(picture)) for name, picture in pictures.items()]

    def steps(self, legend: str, *args: str, code: int = 0) -> list[int | None]:
        self.write("game.toml", legend)
        done = self.wend("explain", *args, "--legend", "game.toml", "--json", code=code)
        return [result.get("steps") for result in done.objects]

    def refusal(self, legend: str, *args: str) -> str:
        return self.wend("explain", *args, "--legend", self.write("game.toml", legend), code=2).err


class OneLegend(Game):
    def test_a_level_may_lack_what_another_has(self) -> None:
        files = self.maps(a="#@.$", b="#@kD$")
        self.assertEqual(self.steps(LEGEND, *files), [2, 3])
        self.assertIn('no class "Key"', self.refusal(LEGEND, "a.tmx"))
        self.assertIn('no class "Ice"', self.refusal(LEGEND + 'ice = "Ice"', *files))

    def test_a_lost_exit_is_no_other_goal(self) -> None:
        files = self.maps(a="#@kD$", b="#@.kD")
        self.assertIn("b.tmx: the map lacks the exit", self.refusal(LEGEND, *files))
        self.assertEqual(self.steps(LEGEND + 'levels.b.goal = "keys"', *files), [3, 2])

    def test_a_level_has_its_own_start_exit_and_keys(self) -> None:
        files = self.maps(a="#@kD$", b="#.@.D$", c="#@kD.$")
        own = '[levels.b]\nstart = [1, 0]\nin_hand.small = 1\n[levels."c.*"]\nexit = [4, 0]\n'
        self.assertEqual(self.steps(LEGEND + own, *files), [3, 4, 3])
        self.assertEqual(self.steps(LEGEND, *files, code=1), [3, None, 4])
        self.assertIn('"smal"', self.refusal(LEGEND + "levels.a.in_hand.smal = 1", "a.tmx"))

    def test_an_accepted_unsolvable_level_says_why_it_is_ok(self) -> None:
        done = self.wend("explain", self.write("a.txt", "@#a"), "--allow", "unsolvable")
        self.assertIn("ok: it is accepted that the goal cannot be met", done.out)

    def test_a_picture_lists_only_the_kinds_of_its_level(self) -> None:
        legend = self.write("game.toml", TEXT + 'keys.gem = { key = "g", door = "G" }\n')
        for row, listed in (("@kD$", False), ("@gG$", True)):
            self.wend("show", self.write("a.txt", row), "--legend", legend, "-o", "a.svg")
            self.assertEqual(">gem<" in (self.folder / "a.svg").read_text(), listed)

    def test_a_button_is_not_called_a_key(self) -> None:
        buttons = 'keys.button = { key = "b", door = "B", needs = 2 }'
        legend = self.write("game.toml", TEXT + buttons)
        done = self.wend("explain", self.write("a.txt", "@bB$"), "--legend", legend, code=1)
        self.assertIn("2 buttons", done.out)

    def test_a_misspelt_level_is_noted(self) -> None:
        files = self.maps(a="#@kD$", b="#@kD$")
        self.write("game.toml", LEGEND + 'levels.bb.goal = "keys"')
        self.assertIn('"bb" is none of the levels',
                      self.wend("explain", *files, "--legend", "game.toml").err)

    def test_a_text_level_has_its_own_start(self) -> None:
        self.write("a.txt", "S.@.>")
        self.assertEqual(self.steps('extends = "plain"\nlevels.a.start = "S"', "a.txt"), [4])
        self.assertIn('"@"', self.refusal('extends = "plain"\nstart = "S"', "a.txt"))

    def test_a_draft_serves_all_and_each_alone(self) -> None:
        files = self.maps(a="#@.$", b="#@kD$c", c="#@kkDD$")
        draft = self.wend("legend", *files).out
        self.assertEqual(self.steps(draft, *files), [2, 3, 5])
        self.assertEqual([self.steps(draft, file)[0] for file in files], [2, 3, 5])
        self.assertIn("in 1 of 3, as at 5,0 in b.tmx", draft)

    def test_a_draft_serves_text_maps(self) -> None:
        files = [self.write("a.txt", "#####\n#S.E#\n#####"),
                 self.write("b.txt", "######\n#SkDE#\n######")]
        self.assertEqual(self.steps(self.wend("legend", *files).out, *files), [2, 3])

    def test_a_draft_asks(self) -> None:
        self.write("two.txt", "#######\n#SkDDE#\n#######")
        self.write("lit.tmx", tiled("#@c$").replace("Chest", "LightBridge"))
        self.write("draw.tmx", tiled("#@c$").replace("Chest", "DrawBridge"))
        project = json.loads(ldtk("@#$"))
        project["defs"] = {"layers": [{"identifier": "Walls",
                                       "intGridValues": [{"value": 1, "identifier": "dirt"}]}]}
        self.write("dirt.ldtk", json.dumps(project))
        for file in (*self.maps(two="#@kDD$"), "two.txt", "lit.tmx", "draw.tmx", "dirt.ldtk"):
            self.assertIn("could not tell", self.refusal(self.wend("legend", file).out, file))

    def test_a_legend_that_does_not_load_is_reported_once(self) -> None:
        files = self.maps(a="#@$", b="#@.$")
        self.assertEqual(self.refusal('undecided = "Gizmo"', *files).count("could not tell"), 1)

    def test_separate_levels_are_each_checked(self) -> None:
        self.write("game.ldtk", ldtk("#@kD$", "#@D$"))
        draft = self.wend("legend", "game.ldtk").out
        self.assertEqual(self.steps(draft, "game.ldtk", code=1), [3, None])
        self.assertEqual(self.steps(draft + "[levels.L1]\nin_hand.plain = 1", "game.ldtk"), [3, 2])

    def test_an_unknown_element_is_not_passed_in_silence(self) -> None:
        for element, code in (("<hint/>", 0), ('<meshlayer name="m"/>', 2)):
            self.write("a.tmx", tiled("#@kD$").replace("<layer", element + "<layer"))
            done = self.wend("solve", "a.tmx", "--legend", self.write("l.toml", LEGEND), code=code)
            self.assertRegex(done.err, "a.tmx:3:1: .*(hint|meshlayer)")


class Dungeons(Game):
    def test_the_maps_of_a_world_join(self) -> None:
        files = self.maps(a="#@k.", b=".D$#")
        self.write("w.world", world(("a.tmx", -4, 2), ("b.tmx", 0, 2)))
        self.assertEqual(self.steps(LEGEND, "w.world"), [5])
        self.assertEqual(self.steps(self.wend("legend", "w.world").out, "w.world"), [5])
        named = LEGEND + 'worlds = "w.world"'
        self.assertEqual(self.steps(named, *files, "w.world"), [5])
        self.assertEqual(self.steps(named, str(self.folder / "b.tmx")), [5])

    def test_a_world_names_maps_by_pattern(self) -> None:
        self.maps(m_0_0="#@k.", m_1_0=".D$#")
        self.write("w.world", json.dumps({"patterns": [
            {"regexp": r"m_(\d+)_(\d+)\.tmx", "multiplierX": 64, "multiplierY": 16}]}))
        self.assertEqual(self.steps(LEGEND, "w.world"), [5])

    def test_each_map_has_its_own_ids(self) -> None:
        link = '<property name="opens" type="object" value="3"/>'
        self.write("a.tmx", tiled("@bD", Button=link))
        self.write("b.tmx", tiled("ccDb$", Button=link))
        self.write("w.world", world(("a.tmx", 0, 0), ("b.tmx", 3, 0)))
        legend = ('start = "Player"\nexit = "Exit"\nignore = "Chest"\n'
                  'keys.b = { key = "Button", door = "Door", link = "opens" }')
        self.assertEqual(self.steps(legend, "w.world", code=1), [None])

    def test_empty_cells_are_those_of_their_own_map(self) -> None:
        self.write("a.tmx", tiled("@.#").replace("0,0,1", "1,1,1"))
        self.write("b.tmx", tiled("#$").replace("1,0", "1,1"))
        self.write("w.world", world(("a.tmx", 0, 0), ("b.tmx", 3, 0)))
        legend = ('start = "Player"\nexit = "Exit"\nfloor.layer = "Walls"\n'
                  'wall = { layer = "Walls", value = 0, optional = true }')
        self.assertEqual(self.steps(legend, "w.world"), [4])

    def test_keys_are_carried_down_the_stairs(self) -> None:
        files = self.maps(top="#@k>", middle="<.>#", bottom="$D.<")
        for order in (files, files[::-1]):
            legend = f"{LEGEND}{STAIRS}floors = {json.dumps(order)}"
            self.assertEqual(self.steps(legend, *files), [7])
            self.assertEqual(self.steps(legend, "bottom.tmx"), [7])
        self.assertIn("no other end", self.refusal(
            f"{LEGEND}{STAIRS}floors = {json.dumps([files[0], files[2], files[1]])}", "top.tmx"))

    def test_floors_need_stairs(self) -> None:
        files = self.maps(a="#@kD$", b="#kkk#")
        self.assertIn("nothing leads", self.refusal(f"{LEGEND}floors = {files}", "a.tmx"))
        self.write("w.world", world(("a.tmx", 0, 0), ("b.tmx", 0, 0)))
        self.assertIn("overlap", self.refusal(LEGEND, "w.world"))

    def test_stairs_pair_by_place(self) -> None:
        files = self.maps(a="@s#sD$", b="#sks##")
        self.assertEqual(self.steps(f'{LEGEND}stairs = "Stairs"\nfloors = {files}', "a.tmx"), [5])

    def test_what_sticks_out_of_a_floor_stays_there(self) -> None:
        wide = '<object id="9" type="Rock" x="48" y="0" width="400" height="400"/></objectgroup>'
        self.write("a.tmx", tiled("@k>.").replace("</objectgroup>", wide))
        self.maps(b="<D$.")
        legend = LEGEND.replace('{ layer = "Walls" }', '"Rock"') + STAIRS
        self.assertEqual(self.steps(legend + 'floors = ["a.tmx", "b.tmx"]', "a.tmx"), [4])

    def test_ldtk_levels_are_floors(self) -> None:
        for layout in ("LinearVertical", "Free"):
            self.write("d.ldtk", ldtk("#@k>", "$D.<", layout=layout))
            self.assertEqual(self.steps(self.wend("legend", "d.ldtk").out, "d.ldtk"), [5])
            self.assertIn("--level", self.refusal(LEGEND + 'ignore = "Stairs*"', "d.ldtk"))

    def test_text_floors(self) -> None:
        self.write("a.txt", "#@.>\n####")
        legend = TEXT + 'stairs = { down = ">", up = "<" }\nfloors = ["a.txt", "b.txt"]'
        self.write("b.txt", "#####\n$Dk.<")
        self.assertEqual(self.steps(legend, "b.txt"), [6])
        self.write("b.txt", "#####\n$D..<")
        found = self.wend("explain", "a.txt", "--legend", "game.toml", "--json", code=1).json
        (keyless,) = (one for one in found["findings"] if one["code"] == "door-without-key")
        self.has(keyless["sources"][0], file="b.txt", line=2, column=2, x=1, y=1)
