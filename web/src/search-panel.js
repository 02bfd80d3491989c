import { counted, find, make, makeBadge, part, setText } from "./dom.js";
import { rampInk } from "./theme.js";

/**
 * @import { Bots } from "./bots.js"
 * @import { Spot } from "./types.js"
 */

/** Painting a large table costs more than all the rest of a frame, so it waits this many ms. */
const TABLE_INTERVAL = 150;

/** Act 1: the table of distances, and the choice of a landmark. */
export class SearchPanel {
  /**
   * @param {Bots} bots
   * @param {Spot[]} spots
   * @param {(landmark: number | null) => void} pick
   */
  constructor(bots, spots, pick) {
    this.bots = bots;
    this.search = bots.search;
    this.shownWays = 0;
    this.shownAt = 0;
    /** @type {number | null} */
    this.picked = null;
    /** @type {{steps: number, chip: HTMLElement}[]} */
    this.pickedWays = [];
    this.choice = find("landmark", HTMLSelectElement);
    this.choice.replaceChildren(new Option("every landmark"));
    part("picked-ways").replaceChildren();
    for (const landmark of this.search.landmarks.keys()) {
      this.choice.add(new Option(spots.find((spot) => spot.landmark === landmark)?.words));
    }
    this.choice.onchange = () => {
      pick(this.choice.selectedIndex === 0 ? null : this.choice.selectedIndex - 1);
    };
    this.rows = this.buildTable(pick);
    this.entries = this.search.ways.map((way) => this.enter(way));
    setText(part("all-ways"), `of ${counted(this.search.ways.length, "distance")}`);
  }

  /** @param {(landmark: number | null) => void} pick */
  buildTable(pick) {
    const { landmarks } = this.search;
    /** @param {number} index */
    const heading = (index) => {
      const cell = make("th", "", makeBadge(landmarks[index].badge));
      cell.addEventListener("click", () => pick(index === this.picked ? null : index));
      return cell;
    };
    const rows = landmarks.map((_, index) =>
      make("tr", "", heading(index), ...landmarks.map(() => make("td", "waiting"))),
    );
    const top = make(
      "tr",
      "",
      make("td", "corner"),
      ...landmarks.map((_, index) => heading(index)),
    );
    part("table").replaceChildren(top, ...rows);
    return rows;
  }

  /**
   * Writes a way into the table, unseen as yet, and returns its cells.
   * @param {[number, number, number]} way
   */
  enter([from, to, steps]) {
    const longest = Math.max(1, this.search.ways.at(-1)?.[2] ?? 0);
    const ink = rampInk(this.bots.scene, steps / longest);
    const cells = [this.rows[from].children[to + 1]];
    if (this.search.twoWay) cells.push(this.rows[to].children[from + 1]);
    for (const cell of cells) {
      cell.textContent = String(steps);
      cell.setAttribute(
        "style",
        `background: color-mix(in srgb, var(--ink-${ink}) 22%, var(--floor))`,
      );
    }
    return cells;
  }

  /** @param {number | null} landmark */
  showPicked(landmark) {
    const { ways, twoWay, landmarks } = this.search;
    this.picked = landmark;
    this.choice.selectedIndex = landmark === null ? 0 : landmark + 1;
    this.rows.forEach((row, index) => row.classList.toggle("picked", index === landmark));
    this.pickedWays = ways
      .filter(([from, to]) => from === landmark || (twoWay && to === landmark))
      .map(([from, to, steps]) => {
        const badge = makeBadge(landmarks[from === landmark ? to : from].badge);
        return { steps, chip: make("span", "chip", badge, String(steps)) };
      });
    part("picked-ways").replaceChildren(...this.pickedWays.map(({ chip }) => chip));
  }

  /** @param {number} found */
  showWays(found) {
    const [first, end] = [Math.min(found, this.shownWays), Math.max(found, this.shownWays)];
    for (const cell of this.entries.slice(first, end).flat()) {
      cell.classList.toggle("waiting", found < this.shownWays);
    }
    this.shownWays = found;
    this.shownAt = performance.now();
  }

  /**
   * @param {number} steps
   * @param {number | null} landmark
   * @param {boolean} playing whether another frame will follow
   */
  update(steps, landmark, playing) {
    if (landmark !== this.picked) this.showPicked(landmark);
    const found = this.search.ways.findLastIndex((way) => way[2] <= steps) + 1;
    if (!playing || performance.now() - this.shownAt > TABLE_INTERVAL) this.showWays(found);
    for (const way of this.pickedWays)
      way.chip.style.visibility = way.steps > steps ? "hidden" : "";
    setText(part("found"), found);
    const bots = counted(this.bots.count(steps, landmark), "bot");
    setText(part("bots"), `${bots} after ${counted(steps, "step")}`);
  }
}
