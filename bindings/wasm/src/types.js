// What passes between JavaScript and ../native.

/** @import { Progress } from "./wend.js" */

/**
 * @typedef {object} Request
 * @property {string} command
 * @property {string[]} operands
 * @property {[name: string, value?: string][]} options
 * @property {[name: string, bytes: string | Uint8Array][]} files
 */

/**
 * @typedef {object} Reply
 * @property {number} exit
 * @property {Uint8Array} output
 * @property {string[]} notes
 * @property {[name: string, bytes: Uint8Array<ArrayBuffer>][]} files
 * @property {{cause: "usage" | "input" | "bug", message: string}} [failure]
 */

/** @typedef {{error: string}} Fault */

/**
 * As in wend/launch.hpp.
 * @typedef {{command: string[], input: string, seconds: number, mostBytes: number}} Launch
 * @typedef {"finished" | "crashed" | "hung" | "flooded"} Cause
 * @typedef {{cause: Cause, how: string, output: string, errors: string}} Ending
 */

/**
 * @typedef {object} Host As `api::Host`. No callback may throw.
 * @property {(name: string) => Uint8Array | Fault} [read]
 * @property {(path: string) => Uint8Array | string | Fault} [readLinked]
 * @property {(path: string) => string | null} [identify]
 * @property {(map: string) => string[]} [findProjects]
 * @property {(folder: string) => string[]} [listFolder]
 * @property {(milliseconds: number) => void} [pause]
 * @property {(path: string, bytes: Uint8Array) => Fault | undefined} [write]
 * @property {(launch: Launch) => Ending | Fault} [launch]
 * @property {(progress: Progress) => void} [progress]
 * @property {() => void} [searching]
 * @property {() => boolean} [stopped] Asked ten times a second during a search.
 */

/**
 * @typedef {object} Console
 * @property {(stream: number, bytes: Uint8Array) => string} writeTo Gives an error's code, or "".
 * @property {number} columns 0 unless the output is a terminal.
 * @property {number} statusColumns The same for the line that shows progress.
 * @property {boolean} colour
 * @property {boolean} inputIsTerminal
 * @property {boolean} hasTerminal
 * @property {(taken: boolean) => void} takeTerminal
 * @property {() => {columns: number, rows: number}} window
 * @property {(milliseconds: number) => Uint8Array | null} readKeys
 */

/** @typedef {Host & Console} System What the program runs on. */

/**
 * @typedef {object} Engine
 * @property {(request: Request, host: Host) => Reply} run
 * @property {(words: string[]) => number} callMain
 * @property {Uint8Array} HEAPU8
 */

export {};
