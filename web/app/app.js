// Keeps the screen in step with the puzzle and the mode. Each change begins a new round: what the
// last round still waits for is aborted, the puzzle is read again, and the mode's view shows it.
import { isTaken } from "../src/controls.js";
import { find, part, setText } from "../src/dom.js";
import { Player } from "../src/player.js";
import { Library, Refusal } from "./library.js";
import { unpackPuzzle } from "./link.js";
import { puzzleOf, Store } from "./store.js";
import { TextPane } from "./text-pane.js";

/**
 * @import { Manner } from "./library.js"
 * @import { Remark } from "./text-pane.js"
 * @import { Example, Mode, Options, Outline, Prepared, Puzzle, View } from "./types.js"
 */

/** @type {Mode[]} */
const WORK_MODES = ["play", "solve", "edit"];

/** @param {Example} example */
export function puzzleOfExample({ name, kind, text }) {
  return puzzleOf({ name: `${name}.${kind === "town" ? "toml" : "txt"}`, text });
}

export class App {
  /** @param {Prepared} prepared */
  constructor(prepared) {
    this.prepared = prepared;
    this.player = new Player(prepared.hero.scene);
    this.library = new Library();
    this.store = new Store(puzzleOfExample(prepared.examples[0]), () => this.refresh());
    this.textPane = new TextPane(this.store);
    /** @type {Mode} */
    this.mode = "home";
    /** @type {Partial<Record<Exclude<Mode, "home">, View>> & {home?: {show: () => void}}} */
    this.views = {};
    /** @type {Outline | null} Null while the puzzle cannot be read or drawn. */
    this.outline = null;
    /** @type {Remark[]} */
    this.remarks = [];
    this.round = new AbortController();
    /** Ends when the round's picture is there. */
    this.drawn = Promise.resolve();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.toastTimer = undefined;
  }

  get view() {
    return this.mode === "home" ? undefined : this.views[this.mode];
  }

  async start() {
    this.refresh();
    await this.store.restore();
    addEventListener("hashchange", () => this.obeyAddress());
    document.addEventListener("keydown", (event) => this.press(event));
    part("undo").addEventListener("click", () => this.store.undo());
    part("redo").addEventListener("click", () => this.store.redo());
    for (const field of [find("levels", HTMLSelectElement), find("level", HTMLInputElement)]) {
      field.addEventListener("change", () => {
        this.store.change({ ...this.store.puzzle, level: field.value });
      });
    }
    this.attempt(() => this.library.ready);
    await this.obeyAddress();
  }

  /** "#solve" is a mode, and "#solve/..." brings a puzzle too. */
  async obeyAddress() {
    const [name, packed] = location.hash.slice(1).split("/");
    const mode = WORK_MODES.find((other) => other === name) ?? "home";
    if (packed && mode !== "home") {
      await this.attempt(async () => this.store.change(await unpackPuzzle(packed)));
      history.replaceState(null, "", `#${mode}`);
    }
    this.enter(mode);
  }

  /** @param {Mode} mode */
  enter(mode) {
    if (mode !== this.mode) scrollTo(0, 0);
    this.mode = mode;
    this.refresh();
  }

  /** @param {Mode} mode */
  go(mode) {
    if (mode !== this.mode) history.pushState(null, "", `#${mode}`);
    this.enter(mode);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Mode} mode
   */
  open(puzzle, mode) {
    this.store.change(puzzle);
    this.player.camera.showAll();
    this.go(mode);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = event.key.toLowerCase();
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && !isInField) {
      if (this.mode !== "edit" && this.mode !== "solve") return;
      if (key === "y" || event.shiftKey) this.store.redo();
      else this.store.undo();
      event.preventDefault();
    } else if (this.outline && !isTaken(event) && this.view?.press?.(event)) {
      event.preventDefault();
    }
  }

  /**
   * Asks about the present puzzle, for the present round.
   * @param {string} command
   * @param {Options} [options]
   * @param {Manner} [manner]
   */
  async ask(command, options, manner) {
    const { signal } = this.round;
    const answer = await this.library.ask(command, this.store.puzzle, options, {
      signal,
      ...manner,
    });
    signal.throwIfAborted();
    for (const message of answer.notes) this.remark({ message, severity: "info" });
    return answer.result;
  }

  /**
   * Tells the user of a failure, unless it is only that the work is no longer wanted.
   * @param {() => Promise<unknown>} work
   * @param {(message: string) => void} tell
   */
  async attempt(work, tell = (message) => this.toast(message)) {
    try {
      await work();
    } catch (error) {
      if (error instanceof Error && error.name !== "AbortError") tell(error.message);
    }
  }

  /**
   * As `attempt`, for a failure that should stay in view.
   * @param {() => Promise<unknown>} work
   */
  attemptInRound(work) {
    return this.attempt(work, (message) => this.remark({ message, severity: "error" }));
  }

  /** @param {string} message */
  toast(message) {
    setText(
      part("toast"),
      message.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()),
    );
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => setText(part("toast"), ""), 2500 + 40 * message.length);
  }

  /** @param {Remark} [remark] */
  remark(remark) {
    if (remark && !this.remarks.some(({ message }) => message === remark.message)) {
      this.remarks.push(remark);
    }
    part("remarks").replaceChildren(...this.textPane.mark(this.remarks));
  }

  refresh() {
    const { mode, player, store } = this;
    this.round.abort();
    this.round = new AbortController();
    document.body.dataset.mode = mode;
    for (const link of document.querySelectorAll("#modes a")) {
      link.ariaCurrent = link.getAttribute("href") === `#${mode}` ? "page" : null;
    }
    const frame = part(mode === "home" ? "hero-frame" : "work-frame");
    if (!frame.contains(part("stage"))) frame.append(part("stage"));
    if (player.race) player.begin("walk");
    player.clock.playing = false;
    player.replaying = mode === "solve";
    player.onFrame = player.stage.walker = player.stage.overlay = player.stage.underlay = null;
    player.camera.pansWith = () => true;
    player.camera.canvas.tabIndex = mode === "home" ? -1 : 0;
    document.title = mode === "home" ? "wend: grid puzzles" : `${store.puzzle.name} · wend`;
    if (mode === "home") return this.views.home?.show();

    setText(part("name"), store.puzzle.name.split("/").at(-1) ?? "");
    find("undo", HTMLButtonElement).disabled = store.past.length === 0;
    find("redo", HTMLButtonElement).disabled = store.future.length === 0;
    this.textPane.update();
    this.remarks = [];
    this.view?.enter?.();
    this.drawn = this.attemptInRound(() => this.showPuzzle());
  }

  async showPuzzle() {
    /** @type {Outline} */
    let outline;
    try {
      if (!(await this.showLevels())) return;
      outline = await this.ask("outline");
    } catch (error) {
      if (error instanceof Refusal) {
        this.outline = null;
        document.body.dataset.kind = "unread";
        setText(part("summary"), "It cannot be read yet");
        this.view?.clear?.();
      }
      throw error;
    }
    this.outline = outline.drawable ? outline : null;
    document.body.dataset.kind = outline.drawable ? outline.kind : "undrawn";
    part("work").style.setProperty("--aspect", String(outline.width / outline.height));
    setText(part("summary"), outline.summary);
    this.textPane.setKind(outline.kind);
    const tooLarge = "This map is too large to draw, but it can be solved.";
    this.remark(outline.drawable ? undefined : { message: tooLarge, severity: "info" });
    if (outline.drawable || this.mode === "solve") await this.view?.show(outline);
  }

  /** False if the puzzle is a collection of which no level was picked: its first then is. */
  async showLevels() {
    const { puzzle, lastGroup } = this.store;
    const [menu, field] = [find("levels", HTMLSelectElement), find("level", HTMLInputElement)];
    field.hidden = !/\.ldtk$/i.test(puzzle.name) && !puzzle.level;
    field.value = puzzle.level;
    menu.hidden = true;
    /** @type {{levels: string[]}} */
    const { levels } = await this.ask("levels", { level: null });
    if (levels.length < 2) return true;
    if (!levels.includes(puzzle.level)) {
      this.store.become({ ...puzzle, level: levels[0] }, lastGroup);
      return false;
    }
    menu.replaceChildren(...levels.map((name) => new Option(`Level ${name}`, name)));
    menu.value = puzzle.level;
    [menu.hidden, field.hidden] = [false, true];
    return true;
  }
}
