// The editor's controls: a maze's tools, and a town's rules.
import { find, make, part, setText } from "../src/dom.js";
import { freshPen, paintShapes } from "../src/shapes.js";

/** @import { Direction, Options, Outline, Tool } from "./types.js" */

const SYMBOL_PIXELS = 26;
const TOWN_FIELDS = ["north", "east", "south", "west", "initial", "target", "opening"];

export class Palette {
  /**
   * @param {Tool[]} tools
   * @param {(options: Options) => void} change
   */
  constructor(tools, change) {
    this.tool = tools[0];
    this.townTool = "street";
    /** @type {string[] | null} */
    this.paintedWith = null;
    this.buttons = tools.map((tool) => {
      const canvas = document.createElement("canvas");
      const button = make("button", "tool", canvas, tool.name);
      button.title = tool.help;
      button.addEventListener("click", () => this.pick(tool));
      part("tools").append(button);
      return { tool, canvas, button };
    });
    this.choices = {
      letter: find("letter", HTMLSelectElement),
      group: find("group", HTMLSelectElement),
      direction: find("direction", HTMLSelectElement),
    };
    for (const letter of "abcdefghijklmnopqrstuvwxyz") {
      this.choices.letter.add(new Option(`Letter ${letter}`, letter));
      this.choices.group.add(new Option(`Group ${letter}`, letter, false, letter === "g"));
    }
    this.pick(this.tool);

    const townTools = [...part("town-tools").querySelectorAll("button")];
    for (const button of townTools) {
      button.addEventListener("click", () => {
        this.townTool = button.value;
        for (const other of townTools) other.ariaPressed = String(other === button);
      });
    }
    this.size = ["width", "height"].map((id) => find(id, HTMLInputElement));
    for (const field of this.size) {
      field.addEventListener("change", () => {
        if (field.reportValidity())
          change({ resize: this.size.map(({ value }) => value).join("x") });
      });
    }
    for (const name of TOWN_FIELDS) {
      const field = find(`town-${name}`, HTMLInputElement);
      const blank = name === "opening" ? "none" : "";
      field.addEventListener("change", () => change({ [name]: field.value || blank }));
    }
    const revisit = find("town-revisit", HTMLInputElement);
    revisit.addEventListener("change", () => change({ revisit: revisit.checked }));
  }

  /** @param {Tool} picked */
  pick(picked) {
    this.tool = picked;
    for (const { tool, button } of this.buttons) button.ariaPressed = String(tool === picked);
    for (const [takes, menu] of Object.entries(this.choices)) menu.hidden = takes !== picked.takes;
    setText(
      part("tool-help"),
      `${picked.help}.${picked.takes === "pair" ? " Pick both ends." : ""}`,
    );
  }

  /** The options of `edit` for the tool in hand. */
  get stroke() {
    const { letter, group, direction } = this.choices;
    const { name, takes } = this.tool;
    const menu = takes === "group" ? group : letter;
    return { tool: name, letter: menu.value, direction: direction.value };
  }

  /**
   * @param {Outline} outline
   * @param {boolean} evenInFocus
   */
  fill(outline, evenInFocus) {
    /** @type {(field: HTMLInputElement, value: unknown) => void} */
    const set = (field, value) => {
      if (evenInFocus || field !== document.activeElement) field.value = String(value ?? "");
    };
    set(this.size[0], outline.width);
    set(this.size[1], outline.height);
    for (const field of this.size) field.max = outline.kind === "town" ? "64" : "1024";
    for (const name of TOWN_FIELDS) {
      const value = outline.tolls?.[/** @type {Direction} */ (name)];
      set(find(`town-${name}`, HTMLInputElement), value ?? outline[/** @type {"target"} */ (name)]);
    }
    find("town-revisit", HTMLInputElement).checked = outline.revisit ?? true;
  }

  /** @param {string[]} palette */
  paint(palette) {
    if (palette === this.paintedWith) return;
    this.paintedWith = palette;
    for (const { tool, canvas } of this.buttons) {
      const pen = freshPen(canvas, [SYMBOL_PIXELS, SYMBOL_PIXELS], SYMBOL_PIXELS);
      paintShapes(pen, tool.symbol, palette);
    }
  }
}
