// Painting on the board. The library makes each change, from text to text.
import { SLACK } from "../src/camera.js";
import { part, setText } from "../src/dom.js";
import { fileNameOf } from "./library.js";
import { ARROW_KEYS, Grid, nextTo, spell } from "./marks.js";
import { Palette } from "./palette.js";
import { puzzleOf } from "./store.js";
import { Verdict } from "./verdict.js";

/**
 * @import { App } from "./app.js"
 * @import { Options, Outline, Place } from "./types.js"
 * @typedef {{options: Options, cells: Place[], group: symbol}} Change
 */

/** The tools that a drag paints with. The others put one thing down. */
const BRUSHES = ["wall", "floor", "ice", "belt", "one way", "pit", "fragile"];

/**
 * The places after the first, side by side, since a quick pointer skips some.
 * @param {Place} from
 * @param {Place} to
 */
function placesBetween(from, to) {
  const places = [];
  for (let { x, y } = from; x !== to.x || y !== to.y;) {
    if (Math.abs(to.x - x) >= Math.abs(to.y - y)) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
    places.push({ x, y });
  }
  return places;
}

export class Edit {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.verdict = new Verdict(app);
    this.palette = new Palette(app.prepared.tools, (options) => this.change(options));
    /** @type {Change[]} */
    this.waiting = [];
    this.isBusy = false;
    /** @type {Place | null} Under the pointer, or where the arrow keys have led. */
    this.cursor = null;
    /** @type {Place | null} Of a portal or a warp. */
    this.firstEnd = null;
    part("tools").addEventListener("click", () => (this.firstEnd = null));
    this.watchBoard();
  }

  get grid() {
    const { mode, outline, player } = this.app;
    return mode === "edit" && outline ? new Grid(player, outline) : null;
  }

  get hasBrush() {
    return this.app.outline?.kind === "maze" && BRUSHES.includes(this.palette.tool.name);
  }

  /** @param {Outline} outline */
  async show(outline) {
    const { app } = this;
    const { player } = app;
    this.palette.fill(outline, this.waiting.length === 0 && !this.isBusy);
    const { scene } = await app.ask("turn");
    player.load(scene);
    player.clock.stopAt(player.clock.length);
    player.camera.following = false;
    app.attemptInRound(() => this.verdict.follow());
  }

  /** What must hold even while the picture is on its way. */
  enter() {
    const { player } = this.app;
    player.camera.pansWith = (event) => !this.hasBrush || event.buttons !== 1;
    player.stage.underlay = (pen, palette) => this.verdict.paintRoute(pen, palette);
    player.stage.overlay = (pen, palette) => this.paint(pen, palette);
    this.verdict.clear();
  }

  clear() {
    this.verdict.say("plain", "No verdict", "The text must be mended first.");
  }

  watchBoard() {
    const { camera } = this.app.player;
    /** @type {{last: Place, group: symbol, hasBegun: boolean} | null} */
    let drag = null;
    camera.canvas.addEventListener("pointerdown", (event) => {
      const last =
        camera.pointers.size === 1 && event.button === 0 && this.grid?.under(event).place;
      drag = last ? { last, group: Symbol(), hasBegun: false } : null;
    });
    camera.canvas.addEventListener("pointermove", (event) => {
      const { grid } = this;
      if (!grid) return;
      const { place } = grid.under(event);
      this.point(grid.contains(place) ? place : null);
      // A finger may be the first of two that zoom, so nothing is painted until it has moved.
      if (!drag || !this.hasBrush || spell(place) === spell(drag.last)) return;
      const cells = [...(drag.hasBegun ? [] : [drag.last]), ...placesBetween(drag.last, place)];
      const inside = cells.filter((cell) => grid.contains(cell));
      if (inside.length > 0) this.change(this.palette.stroke, inside, drag.group);
      drag = { ...drag, last: place, hasBegun: true };
    });
    camera.canvas.addEventListener("pointerup", (event) => {
      const { grid } = this;
      if (grid && drag && !drag.hasBegun && (this.hasBrush || camera.dragged <= SLACK)) {
        const { place, side } = grid.under(event);
        if (grid.contains(place)) this.put(place, nextTo(place, side));
      }
      drag = null;
    });
    camera.canvas.addEventListener("pointercancel", () => (drag = null));
    camera.canvas.addEventListener("pointerleave", () => this.point(null));
  }

  /** @param {Place | null} place */
  point(place) {
    this.cursor = place;
    this.app.player.requestFrame();
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey, target }) {
    const { grid, cursor } = this;
    const { camera } = this.app.player;
    if (!grid || (target !== camera.canvas && target !== document.body)) return false;
    const direction = ARROW_KEYS[key];
    if (direction) {
      const next =
        cursor && grid.contains(cursor) ? nextTo(cursor, direction) : grid.outline.origin;
      if (!grid.contains(next)) return true;
      if (shiftKey && cursor) this.put(next, cursor);
      this.point(next);
      camera.lookAt(grid.pointOf(next));
      setText(part("announcer"), spell(next));
      return true;
    }
    if (!cursor || (key !== "Enter" && key !== " ")) return false;
    this.put(cursor, null);
    return true;
  }

  /**
   * @param {Place} place
   * @param {Place | null} neighbour the other end, if a street is meant
   */
  put(place, neighbour) {
    const { townTool, tool, stroke } = this.palette;
    const { firstEnd } = this;
    if (this.app.outline?.kind === "town") {
      if (townTool !== "street") this.change({ [townTool]: spell(place) });
      else if (neighbour && this.grid?.contains(neighbour)) this.change({}, [place, neighbour]);
    } else if (tool.takes !== "pair") {
      this.change(stroke, [place]);
    } else {
      this.firstEnd = firstEnd ? null : place;
      if (firstEnd) this.change(stroke, [firstEnd, place]);
      this.app.player.requestFrame();
    }
  }

  /**
   * Changes are made in order, each to the text that the one before has left.
   * @param {Options} options
   * @param {Place[]} cells
   * @param {symbol} group
   */
  async change(options, cells = [], group = Symbol()) {
    const last = this.waiting.at(-1);
    if (last?.group === group) last.cells.push(...cells);
    else this.waiting.push({ options, cells, group });
    if (this.isBusy) return;
    this.isBusy = true;
    for (let next; (next = this.waiting.shift());) {
      const change = next;
      await this.app.attempt(
        () => this.apply(change),
        (message) => this.refuse(message),
      );
      await this.app.drawn;
    }
    this.isBusy = false;
  }

  /** @param {string} message */
  refuse(message) {
    const { outline, store } = this.app;
    this.app.toast(message.replace(`${fileNameOf(store.puzzle)}: `, "").replace(/^--/, ""));
    if (outline) this.palette.fill(outline, true);
  }

  /** @param {Change} change */
  async apply({ options, cells, group }) {
    const { library, store, outline } = this.app;
    const { puzzle } = store;
    const { result } = await library.ask("edit", puzzle, options, { cells: cells.map(spell) });
    if (store.puzzle !== puzzle) return;
    const ending = outline?.kind === "town" ? ".toml" : ".txt";
    const level = puzzle.level && ` ${puzzle.level}`;
    const name = puzzle.name.replace(/(\.\w+)?$/, () => level + ending);
    const parts = puzzle.legend
      ? { text: result.map, legend: result.legend }
      : { text: result.text };
    store.change(puzzleOf({ name, ...parts }), group);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string[]} palette
   */
  paint(pen, palette) {
    const { grid, cursor, firstEnd } = this;
    const colour = palette[this.app.player.scene.inks.ramp];
    this.palette.paint(palette);
    if (!grid) return;
    this.verdict.paintRings(grid, pen, palette);
    if (firstEnd) grid.ring(pen, firstEnd, colour);
    if (cursor) grid.ring(pen, cursor, colour, 0.3);
  }
}
