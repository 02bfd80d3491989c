// The package's functions. wend.d.ts documents them.
import packed from "#packed";
import { compile, hasGrownLarge, linesOf, settingsOf, start } from "./engine.js";

/**
 * @import { Engine, Host, Request } from "./types.js"
 * @import { Puzzle } from "./wend.js"
 * @typedef {Record<string, any>} Options
 */

export class WendError extends Error {
  /**
   * @param {string} message
   * @param {"usage" | "input" | "bug"} cause
   */
  constructor(message, cause) {
    super(message, { cause });
    this.name = "WendError";
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Engine | undefined} */
let idle;
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/**
 * One call at a time. An engine that has thrown, or grown large, is not used again.
 * @param {Request} request
 * @param {Host} host
 */
function runInTurn(request, host) {
  const call = lastCall.then(async () => {
    const engine = idle ?? (await start(await (compiled ??= compile(packed))));
    idle = undefined;
    const reply = engine.run(request, host);
    if (!hasGrownLarge(engine)) idle = engine;
    return reply;
  });
  lastCall = call.catch(() => {});
  return call;
}

/**
 * Puts a puzzle among the files, and gives the operand that names it.
 * @param {Request["files"]} files
 * @param {string} name
 * @param {Puzzle} puzzle
 */
function attach(files, name, puzzle) {
  if (typeof puzzle === "string" && /^example:\w+$/.test(puzzle)) return puzzle;
  if (Array.isArray(puzzle) && puzzle.every((row) => typeof row === "string")) {
    files.push([name, JSON.stringify(puzzle)]); // in a list, every space is floor
  } else if (typeof puzzle === "string") {
    files.push([name, new TextEncoder().encode(puzzle)]); // far quicker than the module's own way
  } else if (puzzle instanceof Uint8Array) {
    files.push([name, puzzle]);
  } else {
    throw new TypeError(`${name === "-" ? "the puzzle" : name} must be text, bytes or rows`);
  }
  return name;
}

/**
 * @param {string} command
 * @param {{puzzle: Puzzle} | null} subject
 * @param {string[]} words the other operands
 * @param {Options} options
 * @param {Host} [host]
 */
async function call(command, subject, words, options, host = {}) {
  const { name = "-", files: linked = {}, alongside = [], onNote, onProgress, ...rest } = options;
  /** @type {Request["files"]} */
  const files = [];
  for (const [path, bytes] of Object.entries(linked)) attach(files, path, bytes);
  for (const key of ["legend", "from"]) rest[key] &&= attach(files, key, rest[key]);
  const operands = subject ? [attach(files, name, subject.puzzle), ...alongside, ...words] : words;

  let stopped = false;
  /** @type {unknown[]} */
  const thrown = [];
  /** @type {Host["progress"]} */
  const progress = (report) => {
    try {
      stopped ||= onProgress(report) === false;
    } catch (error) {
      thrown.push(error);
      stopped = true;
    }
  };
  const reply = await runInTurn(
    { command, operands, options: settingsOf({ ...rest, json: true }), files },
    onProgress ? { ...host, progress, stopped: () => stopped } : host,
  );
  if (thrown.length > 0) throw thrown[0];
  const lines = linesOf(reply);
  const { failure } = reply;
  for (const note of reply.notes) if (note !== failure?.message) onNote?.(note);
  if (failure && lines.length < 2) throw new WendError(failure.message, failure.cause);
  return { lines, result: lines.length === 1 ? lines[0] : lines, files: reply.files };
}

/** @param {string} command */
function commandOnPuzzle(command) {
  /** @type {(puzzle: Puzzle, options?: Options) => Promise<any>} */
  return async (puzzle, options = {}) => (await call(command, { puzzle }, [], options)).result;
}

export const count = commandOnPuzzle("count");
export const distances = commandOnPuzzle("distances");
export const explain = commandOnPuzzle("explain");
export const legend = commandOnPuzzle("legend");
export const convert = commandOnPuzzle("convert");

/** @type {(puzzle: Puzzle, options?: Options) => Promise<any>} */
export async function solve(puzzle, options = {}) {
  const { lines, result } = await call("solve", { puzzle }, [], options);
  return options.both || options.all || options.sample !== undefined ? lines : result;
}

/** @type {(puzzle: Puzzle, route: string | Options, options?: Options) => Promise<any>} */
export async function check(puzzle, route, options = {}) {
  const done = await (typeof route === "string"
    ? call("check", { puzzle }, [route], options)
    : call("check", { puzzle }, [], route ?? options));
  return done.result;
}

/** @type {(puzzle: Puzzle, options?: Options) => Promise<any>} */
export async function show(puzzle, { format = "svg", ...options } = {}) {
  const output = `picture.${format}`;
  const title = options.title ?? options.name ?? "wend";
  const { result, files } = await call("show", { puzzle }, [], { ...options, output, title });
  const bytes = files[0]?.[1];
  const isText = bytes && ["svg", "html"].includes(format);
  return { ...result, data: isText ? new TextDecoder().decode(bytes) : bytes };
}

/** @type {(kind: string, options?: Options) => Promise<any>} */
export async function generate(kind, options = {}) {
  return (await call("generate", null, [String(kind)], options)).result;
}

/** @type {(solver: (maze: string) => unknown, options?: Options) => Promise<any>} */
export async function testSolver(solver, options = {}) {
  if (typeof solver !== "function") throw new TypeError("the solver must be a function");
  /** @type {Host["launch"]} */
  const launch = ({ input }) => {
    try {
      const answer = solver(input);
      if (answer instanceof Promise) return { error: "the solver must not be asynchronous" };
      return { cause: "finished", how: "", output: String(answer), errors: "" };
    } catch (error) {
      return { cause: "crashed", how: "an exception", output: "", errors: String(error) };
    }
  };
  return (await call("test", null, ["solver"], options, { launch })).result;
}

/** @type {(name?: string) => Promise<any>} */
export async function examples(name) {
  return (await call("examples", null, name === undefined ? [] : [String(name)], {})).result;
}
