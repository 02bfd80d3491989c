"""The extension in the real Tiled, driven by keyboard and mouse. It needs a 1280x900 X screen."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from harness import PATIENCE, ROOT, WEND, Case
from levels import LEGEND, tiled

# A second extension, which tells the test what is selected whenever a map is saved.
WITNESS = """
function tell(line) {
  const file = new TextFile("%s", TextFile.WriteOnly);
  file.write(line);
  file.commit();
}
tiled.assetOpened.connect(() => tell("opened"));
tiled.assetSaved.connect((map) => {
  const area = map.selectedArea.boundingRect;
  const ids = map.selectedObjects.map((object) => object.id);
  const cell = area.width > 0 ? [area.x, area.y] : [];
  tell(`${FileInfo.fileName(map.fileName)}: objects [${ids}], cell [${cell}]`);
});
"""
OFFLINE = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"


def drawn(picture: str) -> str:
    """With an image, since Tiled would list a missing tile as the first issue."""
    image = f'<image source="{ROOT}/examples/crypt-tiles.png" width="16" height="16"/>'
    return tiled(picture).replace('tileheight="16"/>', f'tileheight="16">{image}</tileset>')


def xdotool(*words: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=PATIENCE)


class Extension(Case):
    def await_line(self, line: str, meanwhile: Callable[[], object] = lambda: None) -> None:
        deadline = time.monotonic() + PATIENCE / 8
        while line not in (told := (self.folder / "told").read_text()):
            self.assertLess(time.monotonic(), deadline, f"no {line!r} in {told!r}")
            meanwhile()
            time.sleep(0.2)

    def save_and_click(self, file: str, outcome: str) -> None:
        """Saves the map, opens the Issues view, and double-clicks its first line."""
        extensions = self.folder / ".config/tiled/extensions"
        extensions.mkdir(parents=True)
        shutil.copy(ROOT / "integrations/tiled/wend.js", extensions)
        (extensions / "witness.js").write_text(WITNESS % (self.folder / self.write("told", "")))
        (self.folder / ".config/mapeditor.org").mkdir()
        self.write(".config/mapeditor.org/tiled.conf", OFFLINE)
        screen = {name: os.environ.get(name, "") for name in ("DISPLAY", "XAUTHORITY")}
        editor = subprocess.Popen(
            ["tiled", "--new-instance", self.folder / file],
            env={**screen, "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder),
                 "LANG": "C.UTF-8", "PATH": f"{Path(WEND).parent}:{os.environ['PATH']}"})
        self.addCleanup(editor.wait)
        self.addCleanup(editor.kill)
        self.await_line("opened")
        window, *_ = xdotool("search", "--sync", "--all", "--onlyvisible",
                             "--pid", editor.pid).split()
        xdotool("windowsize", "--sync", window, 1280, 900, "windowfocus", "--sync", window)
        self.await_line("objects [], cell []", lambda: xdotool("key", "ctrl+s"))
        xdotool("mousemove", 55, 885, "click", 1)
        self.await_line(outcome, lambda: xdotool("mousemove", 400, 690, "click", "--repeat", 2, 1,
                                                 "key", "ctrl+s"))

    def test_a_click_selects_the_door_on_another_floor(self) -> None:
        (self.folder / "étages").mkdir()
        self.write("étages/top.tmx", drawn("@k>"))
        self.write("étages/low.tmx", drawn("<.D$/#D##"))
        self.write("wend.toml", LEGEND + 'floors = ["étages/top.tmx", "étages/low.tmx"]\n'
                                         'stairs = { down = "StairsDown", up = "StairsUp" }')
        self.save_and_click("étages/top.tmx", "low.tmx: objects [4]")

    def test_a_click_marks_a_tile_and_a_map_names_its_legend(self) -> None:
        named = '<properties><property name="legend" type="file" value="my.toml"/></properties>'
        self.write("a.tmx", drawn("@.$/..#").replace("<tileset", named + "<tileset"))
        self.write("my.toml", 'start = "Player"\nexit = "Exit"\nkeys.k.key.layer = "Walls"')
        self.save_and_click("a.tmx", "a.tmx: objects [], cell [2,1]")
