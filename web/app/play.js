// Playing by hand. The library judges each turn, from the route so far.
import { SLACK } from "../src/camera.js";
import { find, make, part, prefersStillness, setText } from "../src/dom.js";
import { puzzleOfExample } from "./app.js";
import { ARROW_KEYS, directionOf, Grid, HEADINGS, spell } from "./marks.js";

/**
 * @import { App } from "./app.js"
 * @import { Direction, Options, Outline, Turn } from "./types.js"
 */

const SWIPE_PIXELS = 24;
const MOST_WAITING = 64;
/** A board whose cells would be smaller than this, in pixels, is zoomed and followed. */
const SMALLEST_CELL = 14;
/** @type {Record<string, string | undefined>} */
const ACTION_KEYS = { u: "undo", z: "undo", backspace: "undo", r: "restart", h: "hint" };

export class Play {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    /** @type {Turn | null} */
    this.turn = null;
    /** @type {Promise<unknown>} */
    this.last = Promise.resolve();
    this.waiting = 0;
    for (const action of [...Object.keys(HEADINGS), "hint", "undo", "restart"]) {
      part(`go-${action}`).addEventListener("click", () => this.act({ do: action }));
    }
    part("next-example").addEventListener("click", () => {
      const small = app.prepared.examples.filter(({ scene }) => scene.size[0] <= 40);
      const next = small.findIndex(({ text }) => text === app.store.puzzle.text) + 1;
      app.open(puzzleOfExample(small[next % small.length]), "play");
    });
    this.watchBoard();
  }

  watchBoard() {
    const { camera } = this.app.player;
    /** @type {PointerEvent | null} */
    let down = null;
    camera.canvas.addEventListener("pointerdown", (event) => {
      down = camera.pointers.size === 1 && event.button === 0 ? event : null;
    });
    camera.canvas.addEventListener("pointerup", (event) => {
      const { mode, outline, player } = this.app;
      if (!down || !outline || mode !== "play") return;
      const [east, south] = [event.clientX - down.clientX, event.clientY - down.clientY];
      down = null;
      if (camera.dragged <= SLACK) {
        this.click(new Grid(player, outline), event);
      } else if (!camera.pansWith(event) && Math.hypot(east, south) >= SWIPE_PIXELS) {
        this.act({ do: directionOf(east, south) });
      }
    });
  }

  /**
   * @param {Grid} grid
   * @param {PointerEvent} event
   */
  click(grid, event) {
    const { place, side } = grid.under(event);
    const walker = this.turn?.walkers.findIndex((other) => spell(other) === spell(place)) ?? -1;
    if (walker >= 0 && grid.outline.kind === "town") this.act({ do: side });
    else if (walker >= 0) this.pick(walker);
    else if (grid.contains(place)) this.act({ to: spell(place) });
  }

  /** @param {Outline} outline */
  async show(outline) {
    const { player } = this.app;
    const { camera } = player;
    for (const way of /** @type {Direction[]} */ (Object.keys(HEADINGS))) {
      const sign = outline.signs?.[way] ?? "";
      setText(part(`toll-${way}`), sign);
      part(`go-${way}`).ariaLabel = `Go ${way}${sign && `: ${sign}`}`;
    }
    setText(part("play-target"), outline.target ?? "");
    camera.pansWith = (event) => event.pointerType === "mouse" && camera.zoom > 1;
    player.stage.overlay = (pen, palette) => this.paint(new Grid(player, outline), pen, palette);
    this.turn = null;
    await this.take({});
    if (camera.scale < SMALLEST_CELL) {
      camera.following = true;
      camera.zoomBy((2 * SMALLEST_CELL) / camera.scale);
    }
  }

  /** @param {KeyboardEvent} event */
  press({ key, repeat }) {
    const action = ARROW_KEYS[key] ?? ACTION_KEYS[key.toLowerCase()];
    const isWalker = /^[1-8]$/.test(key) && Number(key) <= (this.turn?.walkers.length ?? 0);
    if (action && !(repeat && this.waiting > 0)) this.act({ do: action });
    if (isWalker) this.last = this.last.then(() => this.pick(Number(key) - 1));
    return Boolean(action) || isWalker;
  }

  shown() {
    return { route: this.app.store.work.route };
  }

  /** @param {number} walker */
  pick(walker) {
    const { player, store } = this.app;
    store.keep({ walker });
    player.stage.walker = walker;
    player.requestFrame();
    [...part("walkers").children].forEach((button, index) => {
      button.ariaPressed = String(index === walker);
    });
  }

  /**
   * Keys may come faster than turns are judged, so they wait in line.
   * @param {Options} action
   */
  act(action) {
    if (this.waiting >= MOST_WAITING) return;
    const { signal } = this.app.round;
    this.waiting++;
    this.last = this.last.then(async () => {
      await this.app.drawn;
      if (!signal.aborted) await this.app.attempt(() => this.take(action));
      this.waiting--;
    });
  }

  /** @param {Options} action */
  async take(action) {
    const { app, turn: before } = this;
    const { route, walker } = app.store.work;
    const lane = action.do === "hint" ? "search" : "quick";
    /** @type {Turn} */
    const turn = await app.ask("turn", { route, walker, ...action }, { lane });
    this.turn = turn;
    app.store.keep({ route: turn.route });
    this.showWalkers(turn.walkers.length);
    this.pick(turn.hint?.walker ?? walker);
    this.glide(turn, before?.steps ?? turn.steps);
    this.tell(turn);
    if (turn.won) {
      app.attempt(async () => {
        const judged = await app.ask(
          "turn",
          { route: turn.route, do: "judge" },
          { lane: "search" },
        );
        if (this.turn === turn) setText(part("play-message"), judged.verdict);
      });
    }
  }

  /** @param {number} count */
  showWalkers(count) {
    const row = part("walkers");
    row.hidden = count < 2;
    if (row.children.length === count) return;
    const buttons = Array.from({ length: count }, (_, walker) => {
      const button = make("button", "", String(walker + 1));
      button.ariaLabel = `Walker ${walker + 1}`;
      button.addEventListener("click", () => this.pick(walker));
      return button;
    });
    row.replaceChildren(...buttons);
  }

  /**
   * @param {Turn} turn
   * @param {number} from the steps before it
   */
  glide({ scene, steps }, from) {
    const { player } = this.app;
    const { clock } = player;
    player.load(scene);
    if (from >= steps || prefersStillness()) return clock.stopAt(steps);
    const { walkers, crates } = scene.walks[0];
    const cells = Math.max(
      ...[walkers, crates].map(({ strides }) => strides.filter(({ step }) => step >= from).length),
    );
    const seconds = Math.min(0.07 + 0.06 * cells, 0.9);
    clock.act.seconds = (seconds * clock.speed * steps) / (steps - from);
    clock.stopAt(from);
    clock.toggle();
  }

  /** @param {Turn} turn */
  tell({ scene, steps, won, goal, message, tone, missing, walkers }) {
    const cost = scene.town?.tours[0].costs.at(-1);
    const words = message || (won ? "You reached the goal." : goal);
    const isNews = won || words !== goal;
    setText(part("play-steps"), steps);
    setText(part("play-cost"), cost ?? "");
    setText(part("play-message"), words);
    setText(part("play-missing"), missing && `Not there yet: ${missing}.`);
    part("play-lead").dataset.tone = won ? "won" : isNews ? tone : "plain";
    find("next-example", HTMLButtonElement).hidden = !won;
    const place = spell(walkers[this.app.store.work.walker]);
    setText(part("announcer"), `Step ${steps}, at ${place}${cost ? `, cost ${cost}` : ""}`);
  }

  /**
   * @param {Grid} grid
   * @param {CanvasRenderingContext2D} pen
   * @param {string[]} palette
   */
  paint(grid, pen, palette) {
    const { turn, app } = this;
    if (!turn || app.player.clock.playing) return;
    const { inks } = turn.scene;
    const place = turn.walkers[app.store.work.walker];
    if (turn.walkers.length > 1) grid.ring(pen, place, palette[inks.ramp]);
    if (turn.hint) {
      grid.arrow(pen, turn.walkers[turn.hint.walker], turn.hint.direction, palette[inks.good]);
    }
  }
}
