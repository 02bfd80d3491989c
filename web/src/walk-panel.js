// Act 2: the steps, and a maze's keys or a town's cost.
import { counted, find, make, makeBadge, part, setText } from "./dom.js";
import { freshPen, paintShapes } from "./shapes.js";

/** @import { Maze, Point, Scene, Shape, Town, Walk } from "./types.js" */

/** In pixels, as in the style sheet. */
const SYMBOL_SIZE = 22;

/**
 * @param {Walk} walk
 * @param {number} steps
 * @param {boolean} growing whether the walk is a game that goes on
 */
export function showSteps(walk, steps, growing) {
  const unit = steps === 1 ? "step" : "steps";
  setText(part("step"), steps);
  setText(part("all-steps"), growing ? unit : `of ${counted(walk.steps, "step")}`);
}

/** Shows the parts of the panel that the scene has a use for. */
export function arrangeWalkPanel(/** @type {Scene} */ { maze, town }) {
  const hasOrder = Boolean(maze?.order.length);
  part("maze-panel").hidden = !maze?.kinds.some(({ combined }) => !combined);
  part("order-panel").hidden = !hasOrder;
  part("legend-panel").hidden = !maze?.legend.length && !maze?.kinds.some((kind) => kind.combined);
  part("town-panel").hidden = part("running-cost").hidden = !town;
  const keyNumbers = hasOrder ? "The small number on a key is its turn." : "";
  setText(part("numbers-note"), town ? "A number on a street is the cost after it." : keyNumbers);
}

export class KeyPanel {
  /**
   * @param {Maze} maze
   * @param {{point: (group: number | null) => void, jump: (step: number) => void}} actions
   */
  constructor(maze, { point, jump }) {
    /**
     * @param {HTMLElement} chip
     * @param {number} group
     */
    const lightUp = (chip, group) => {
      for (const name of ["pointerenter", "focus"]) chip.addEventListener(name, () => point(group));
      for (const name of ["pointerleave", "blur"]) chip.addEventListener(name, () => point(null));
      return chip;
    };
    this.kinds = maze.kinds.map(({ badge, notes, combined, changes }, group) => {
      const tally = make("b", "");
      const chip = make("span", "chip", makeBadge(badge));
      if (changes.some((change) => change.tally)) chip.append(tally);
      if (notes) chip.append(notes);
      return { combined, changes, tally, chip: lightUp(chip, group) };
    });
    this.order = maze.order.map(({ badge, group, step }) => {
      const chip = make("button", "chip", makeBadge(badge), String(step));
      chip.setAttribute("aria-label", `Go to key ${badge.label}, at step ${step}`);
      chip.addEventListener("click", () => jump(step));
      return { step, chip: lightUp(chip, group) };
    });
    for (const id of ["legend", "held"]) part(id).replaceChildren();
    for (const { combined, chip } of this.kinds) part(combined ? "legend" : "held").append(chip);
    this.legend = maze.legend.map(({ symbol, words }) => {
      const canvas = document.createElement("canvas");
      canvas.className = "symbol";
      part("legend").append(make("span", "chip", canvas, words));
      return { canvas, symbol };
    });
    /** @type {string[] | null} */
    this.legendPalette = null;
    part("order").replaceChildren(...this.order.map(({ chip }) => chip));
  }

  /**
   * @param {number} steps
   * @param {string[]} palette
   */
  update(steps, palette) {
    for (const { canvas, symbol } of palette === this.legendPalette ? [] : this.legend) {
      paintShapes(freshPen(canvas, [SYMBOL_SIZE, SYMBOL_SIZE], SYMBOL_SIZE), symbol, palette);
    }
    this.legendPalette = palette;
    for (const { combined, changes, tally, chip } of this.kinds) {
      const now = changes.findLast(({ from }) => from <= steps) ?? changes[0];
      chip.classList.toggle("waiting", now.held === 0 && !combined);
      setText(tally, now.tally);
    }
    for (const { step, chip } of this.order) chip.classList.toggle("waiting", step > steps);
  }
}

/**
 * @param {string} id
 * @param {Shape[]} shapes
 * @param {Point} size
 * @param {string[]} palette
 * @param {number} steps
 */
function paintInset(id, shapes, size, palette, steps) {
  const canvas = find(id, HTMLCanvasElement);
  const scale = canvas.clientWidth / size[0];
  if (scale === 0) return;
  paintShapes(freshPen(canvas, [size[0] * scale, size[1] * scale], scale), shapes, palette, steps);
}

/** @param {Town} town */
function describeSolutions({ tours, solutions }) {
  if (!solutions) return `These are ${tours.length} solutions; the others were not counted.`;
  if (solutions === "1") return "It is the only solution.";
  if (solutions === String(tours.length)) return `These are all ${solutions} solutions.`;
  return `Here are ${tours.length} of the ${BigInt(solutions).toLocaleString("en")} solutions.`;
}

export class CostPanel {
  /**
   * @param {Town} town
   * @param {(walk: number) => void} pick
   */
  constructor(town, pick) {
    this.town = town;
    this.choice = find("solution", HTMLSelectElement);
    this.choice.replaceChildren(
      ...town.tours.map(({ costs }, index) => {
        return new Option(
          `${index + 1}: ${counted(costs.length - 1, "step")}, cost ${costs.at(-1)}`,
        );
      }),
    );
    this.choice.onchange = () => pick(this.choice.selectedIndex);
    setText(part("solution-count"), describeSolutions(town));
    part("solutions").hidden = town.tours.length < 2 && !town.solutions;
  }

  /**
   * @param {number} steps
   * @param {number} walk
   * @param {string[]} palette
   */
  update(steps, walk, palette) {
    const { tours, plotSize, compass, compassSize } = this.town;
    if (this.choice.selectedIndex !== walk) this.choice.selectedIndex = walk;
    setText(part("cost"), tours[walk].costs[steps]);
    paintInset("plot", tours[walk].plot, plotSize, palette, steps);
    paintInset("compass", compass, compassSize, palette, steps);
  }
}
