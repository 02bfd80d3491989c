// The editor's verdict, which follows each change. It comes in stages, the quickest first.
import { counted, find, make, part, setText } from "../src/dom.js";
import { paintStrides, placeStrides } from "../src/trail.js";
import { standingOf } from "./solve.js";

/**
 * @import { Count, Finding, Report, Solution } from "../../bindings/wasm/src/wend.js"
 * @import { Scene } from "../src/types.js"
 * @import { App } from "./app.js"
 * @import { Grid } from "./marks.js"
 * @import { Options, Place } from "./types.js"
 */

const MS_BEFORE_SEARCH = 120;
/** Nobody has asked for these searches, so they do not go on for long. */
const SECONDS = 15;

export class Verdict {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    /** @type {Scene | null} */
    this.best = null;
    /** @type {Scene | null} */
    this.softlock = null;
    /** @type {Place[]} */
    this.flaws = [];
    /** @type {Place[]} */
    this.pointedAt = [];
    this.showsRoute = find("show-route", HTMLInputElement);
    this.showsRoute.addEventListener("change", () => app.player.requestFrame());
  }

  /**
   * @param {string} tone
   * @param {string} [headline]
   * @param {string} [detail]
   */
  say(tone, headline, detail) {
    part("verdict").dataset.tone = tone;
    if (headline !== undefined) setText(part("verdict-headline"), headline);
    if (detail !== undefined) setText(part("verdict-detail"), detail);
    this.app.player.requestFrame();
  }

  clear() {
    this.best = this.softlock = null;
    this.flaws = this.pointedAt = [];
    part("findings").replaceChildren();
    part("replay-softlock").hidden = true;
    this.say("waiting");
  }

  /**
   * @param {string} command
   * @param {Options} [options]
   */
  search(command, options) {
    return this.app.ask(command, { timeLimit: SECONDS, ...options }, { lane: "search" });
  }

  async follow() {
    const { signal } = this.app.round;
    this.clear();
    await new Promise((resolve) => setTimeout(resolve, MS_BEFORE_SEARCH));
    signal.throwIfAborted();
    /** @type {Solution} */
    const solution = await this.search("solve");
    const { status, steps, route, kind } = solution;
    const length = counted(steps ?? 0, "step");
    if (route) this.best = (await this.app.ask("scene", { route })).scene;
    if (status === "stopped") {
      const headline = route ? `Solvable in at most ${length}` : "Not proved solvable";
      this.say("plain", headline, `Route: ${standingOf(solution)}.`);
      if (solution.reason === "interrupted" || kind === "town") return;
    } else if (status === "unsolvable") {
      this.say("bad", "Unsolvable", kind === "town" ? `${solution.reason}.` : "");
    } else {
      const next = kind === "town" ? "Counting the solutions…" : "Looking for soft-locks…";
      this.say("plain", `Solvable in ${length}`, next);
    }
    if (kind === "maze") await this.explainMaze();
    else if (status === "solved") await this.countTown();
  }

  async countTown() {
    /** @type {Count} */
    const { count, reason } = await this.search("count");
    if (!count) return this.say("plain", undefined, `The solutions were not counted: ${reason}.`);
    const many = `There are ${BigInt(count).toLocaleString("en")} solutions.`;
    this.say("good", undefined, count === "1" ? "The solution is unique." : many);
    /** @type {Report} */
    const { findings } = await this.search("explain", { timeLimit: 1 });
    this.list(findings.filter(({ code }) => code === "unique-targets"));
  }

  async explainMaze() {
    /** @type {Report} */
    const { status, softlock, solvable, findings } = await this.search("explain");
    let detail = softlock === null ? "No player can get stuck." : "Soft-locks are not ruled out.";
    if (softlock?.steps) {
      detail = `But a player can get stuck in ${counted(softlock.steps, "step")}.`;
      this.softlock = (await this.app.ask("scene", { route: softlock.route })).scene;
      part("replay-softlock").hidden = false;
    }
    this.flaws = findings.filter(({ denied }) => denied).flatMap(({ places }) => places);
    this.list(findings);
    const tone = status === "ok" ? "good" : status === "flawed" ? "bad" : "plain";
    this.say(tone, undefined, solvable === false ? "The rings mark the cause." : detail);
  }

  /** @param {Finding[]} findings */
  list(findings) {
    const items = findings.map(({ message, places, denied }) => {
      const item = make("li", denied ? "bad" : "", message[0].toUpperCase() + message.slice(1));
      item.tabIndex = 0;
      for (const name of ["pointerenter", "focus", "pointerleave", "blur"]) {
        item.addEventListener(name, () => {
          this.pointedAt = name === "pointerenter" || name === "focus" ? places : [];
          this.app.player.requestFrame();
        });
      }
      return item;
    });
    part("findings").replaceChildren(...items);
  }

  /**
   * The soft-lock in the colour of a flaw, or else the shortest route, lightly.
   * @param {CanvasRenderingContext2D} pen
   * @param {string[]} palette
   */
  paintRoute(pen, palette) {
    const scene = this.softlock ?? (this.showsRoute.checked && this.best);
    if (!scene) return;
    const { bad, floor } = scene.inks;
    const colours = palette.map((colour) =>
      this.softlock ? palette[bad] : `color-mix(in srgb, ${colour}, ${palette[floor]})`,
    );
    const { strides } = scene.walks[0].walkers;
    placeStrides(strides);
    paintStrides(pen, strides, 0, strides.length, colours);
  }

  /**
   * @param {Grid} grid
   * @param {CanvasRenderingContext2D} pen
   * @param {string[]} palette
   */
  paintRings(grid, pen, palette) {
    const { bad, ramp } = this.app.player.scene.inks;
    for (const place of this.flaws) grid.ring(pen, place, palette[bad]);
    for (const place of this.pointedAt) grid.ring(pen, place, palette[ramp]);
  }
}
