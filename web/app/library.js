// The library, as the app asks it: in workers, with progress and Stop.
import { compile, linesOf, settingsOf } from "../../bindings/wasm/src/engine.js";
import { find, part, setText } from "../src/dom.js";
import { Runner } from "./runner.js";

/**
 * @import { Request } from "../../bindings/wasm/src/types.js"
 * @import { Options, Puzzle } from "./types.js"
 */

/**
 * Each has a worker, so that a search delays neither a move nor a file that is being saved.
 * @typedef {"quick" | "search" | "export"} Lane
 * @typedef {{lane?: Lane, signal?: AbortSignal, words?: string[], cells?: string[]}} Manner
 */

export const LEGEND_NAME = "legend";
const MS_BEFORE_PROGRESS = 300;

/** The library has refused the input. */
export class Refusal extends Error {}

/** A phone ends a tab that takes much memory, and gives no warning first. */
function memoryLimit() {
  const usual = matchMedia("(pointer: coarse)").matches ? "300M" : "1G";
  return new URLSearchParams(location.search).get("memory") ?? usual;
}

/** What messages call the puzzle. The names that mean something else to the library are avoided. */
export function fileNameOf(/** @type {Puzzle} */ { name }) {
  return ["", "-", LEGEND_NAME].includes(name) || name.startsWith("example:") ? "puzzle" : name;
}

/** @param {Puzzle} puzzle */
export function bytesOf({ text, binary }) {
  return binary
    ? Uint8Array.from(text, (letter) => letter.charCodeAt(0))
    : new TextEncoder().encode(text);
}

/**
 * @param {string} command
 * @param {Puzzle | null} puzzle
 * @param {Options} options
 * @param {Manner} manner
 * @returns {Request}
 */
function requestOf(command, puzzle, options, { words = [], cells = [] }) {
  /** @type {Options} */
  const all = { level: puzzle?.level || null, ...options, json: true };
  if (command !== "legend") {
    all.memoryLimit = memoryLimit();
    if (puzzle?.legend.trim()) all.legend = LEGEND_NAME;
  }
  const settings = [...settingsOf(all), ...cells.flatMap((at) => settingsOf({ at }))];
  if (!puzzle) return { command, operands: words, options: settings, files: [] };
  const name = fileNameOf(puzzle);
  // The app shows one level, so `explain` must be about that one.
  const legend = puzzle.legend.replace(/^[ \t]*separate\b.*/im, "");
  return {
    command,
    operands: [name, ...words],
    options: settings,
    files: [...puzzle.linked, [LEGEND_NAME, legend], [name, bytesOf(puzzle)]],
  };
}

/** The module is the last thing in the page, so that the rest can start before it has come. */
async function compileModule() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  try {
    return await compile(part("module").textContent);
  } catch (cause) {
    throw new Error(`This browser cannot run wend's WebAssembly: ${cause}`, { cause });
  }
}

export class Library {
  constructor() {
    const module = compileModule();
    const [quick, search, exporter] = [0, 1, 2].map(() => new Runner(module));
    this.lanes = { quick, search, export: exporter };
    this.slowCommands = 0;
    this.ready = module.then(() => {});
    part("stop").addEventListener("click", () => {
      setText(part("progress-words"), "Stopping…");
      for (const runner of Object.values(this.lanes)) runner.stop();
    });
  }

  /**
   * Throws a `Refusal` if the command fails.
   * @param {string} command
   * @param {Puzzle | null} puzzle
   * @param {Options} options
   * @param {Manner} manner
   */
  async ask(command, puzzle, options = {}, manner = {}) {
    await this.ready;
    const bar = find("progress-bar", HTMLProgressElement);
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      if (this.slowCommands++ > 0) return;
      setText(part("progress-words"), "Working…");
      bar.removeAttribute("value");
      part("progress").hidden = false;
    }, MS_BEFORE_PROGRESS);
    try {
      const runner = this.lanes[manner.lane ?? "quick"];
      const reply = await runner.run(requestOf(command, puzzle, options, manner), {
        signal: manner.signal,
        onProgress({ words, fraction_done: done }) {
          if (isSlow) setText(part("progress-words"), words);
          if (done !== undefined) bar.value = done;
        },
      });
      if (reply.failure) throw new Refusal(reply.failure.message);
      const lines = linesOf(reply);
      if (lines.length === 0) throw new Error(reply.notes.at(-1));
      return { result: Object.assign({}, ...lines), notes: reply.notes, files: reply.files };
    } finally {
      clearTimeout(timer);
      if (isSlow && --this.slowCommands === 0) part("progress").hidden = true;
    }
  }
}
