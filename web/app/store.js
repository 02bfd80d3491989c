// The puzzle with its history, and the work on it. All of it outlasts a reload.
import * as database from "idb-keyval";

/** @import { Puzzle } from "./types.js" */

/** @typedef {{route: string, walker: number, own: string, ownIsOrder: boolean}} Work */

const KEY = "wend-1";
const MOST_UNDOS = 200;
const MOST_SAVED_HISTORY = 1_000_000;
/** @type {Work} */
const NO_WORK = { route: "", walker: 0, own: "", ownIsOrder: false };

/**
 * A whole puzzle from some of its fields. They may come from a link, so none is trusted.
 * @param {any} fields
 * @returns {Puzzle}
 */
export function puzzleOf(fields) {
  /** @type {(value: unknown) => string} */
  const text = (value) => (typeof value === "string" ? value : "");
  /** @type {unknown[]} */
  const linked = Array.isArray(fields?.linked) ? fields.linked : [];
  return {
    name: text(fields?.name) || "puzzle",
    text: text(fields?.text),
    binary: fields?.binary === true,
    legend: text(fields?.legend),
    level: text(fields?.level),
    linked: linked.filter(Array.isArray).map((file) => [text(file[0]), text(file[1])]),
  };
}

/** The last of the puzzles, as many as are small enough to save often. */
function recent(/** @type {Puzzle[]} */ puzzles) {
  let size = 0;
  /** @type {(puzzle: Puzzle) => number} */
  const sizeOf = ({ text, legend, linked }) =>
    linked.reduce((sum, file) => sum + file[1].length, text.length + legend.length);
  const tooOld = puzzles.findLastIndex((puzzle) => (size += sizeOf(puzzle)) > MOST_SAVED_HISTORY);
  return puzzles.slice(tooOld + 1);
}

export class Store {
  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onChange
   */
  constructor(puzzle, onChange) {
    this.puzzle = puzzle;
    this.onChange = onChange;
    /** @type {Puzzle[]} */
    this.past = [];
    /** @type {Puzzle[]} */
    this.future = [];
    this.work = NO_WORK;
    /** @type {unknown} */
    this.lastGroup = null;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.saving = undefined;
    addEventListener("pagehide", () => this.saving && this.save());
  }

  /** A tab has its own copy. A new tab, or a puzzle too large for that, gets the last one saved. */
  async restore() {
    try {
      const saved = JSON.parse(sessionStorage.getItem(KEY) ?? (await database.get(KEY)) ?? "null");
      if (!saved) return;
      this.past = saved.past.map(puzzleOf);
      this.future = saved.future.map(puzzleOf);
      this.puzzle = puzzleOf(saved.puzzle);
      this.work = { ...NO_WORK, ...saved.work };
    } catch {
      // The browser may forbid storage, and the app works without it.
    }
  }

  async save() {
    clearTimeout(this.saving);
    this.saving = undefined;
    const { puzzle, work, past, future } = this;
    const saved = JSON.stringify({ puzzle, work, past: recent(past), future: recent(future) });
    const inTab = async () => {
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, saved);
    };
    const inBrowser = async () => database.set(KEY, saved);
    await Promise.allSettled([inTab(), inBrowser()]);
  }

  /** @param {Partial<Work>} changes */
  keep(changes) {
    this.work = { ...this.work, ...changes };
    this.saving ??= setTimeout(() => this.save(), 150);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {unknown} [group] changes in a row with the same one are undone together
   */
  change(puzzle, group = Symbol()) {
    if (JSON.stringify(puzzle) === JSON.stringify(this.puzzle)) return;
    if (group !== this.lastGroup) this.past = [...this.past.slice(1 - MOST_UNDOS), this.puzzle];
    this.future = [];
    this.become(puzzle, group);
  }

  undo() {
    const puzzle = this.past.pop();
    if (!puzzle) return;
    this.future.push(this.puzzle);
    this.become(puzzle, null);
  }

  redo() {
    const puzzle = this.future.pop();
    if (!puzzle) return;
    this.past.push(this.puzzle);
    this.become(puzzle, null);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {unknown} group
   */
  become(puzzle, group) {
    this.keep(puzzle.name === this.puzzle.name ? { route: "", walker: 0 } : NO_WORK);
    this.puzzle = puzzle;
    this.lastGroup = group;
    this.onChange();
  }
}
