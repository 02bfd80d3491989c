// What the app keeps, and what src/api/show/app.cpp and app_editor.cpp answer.

/** @import { Scene, Shape } from "../src/types.js" */

/** @typedef {"home" | "play" | "solve" | "edit"} Mode */
/** @typedef {"north" | "east" | "south" | "west"} Direction */
/** @typedef {{x: number, y: number}} Place */
/** @typedef {Record<string, unknown>} Options */

/**
 * @typedef {object} Puzzle As the user gave it. Only the library knows what it means.
 * @property {string} name
 * @property {string} text
 * @property {boolean} binary The text is no UTF-8, and has one character for each byte.
 * @property {string} legend
 * @property {string} level
 * @property {[path: string, text: string][]} linked
 */

/**
 * @typedef {object} Outline
 * @property {"maze" | "town"} kind
 * @property {string} summary
 * @property {number} width
 * @property {number} height
 * @property {Place} origin
 * @property {boolean} drawable
 * @property {boolean} races
 * @property {boolean} [has_keys]
 * @property {boolean} [splits] It has a part 2.
 * @property {Record<Direction, string>} [tolls] As they are typed.
 * @property {Record<Direction, string>} [signs] As they are shown.
 * @property {string} [initial]
 * @property {string} [target]
 * @property {string} [opening]
 * @property {boolean} [revisit]
 */

/**
 * @typedef {object} Turn
 * @property {boolean} won
 * @property {number} steps
 * @property {string} route
 * @property {Place[]} walkers
 * @property {string} goal
 * @property {string} message
 * @property {"plain" | "good" | "bad"} tone
 * @property {string} missing
 * @property {{walker: number, direction: Direction}} [hint]
 * @property {string} [verdict]
 * @property {Scene} scene
 */

/**
 * @typedef {{name: string, help: string, symbol: Shape[],
 *   takes: "" | "letter" | "group" | "direction" | "pair"}} Tool
 * @typedef {{name: string, summary: string, kind: string, text: string, scene: Scene}} Example
 */

/**
 * @typedef {object} Prepared What the build has asked the library, so the page opens at once.
 * @property {Example[]} examples
 * @property {{text: string, scene: Scene}} hero
 * @property {Tool[]} tools
 */

/**
 * @typedef {object} View
 * @property {(outline: Outline) => Promise<void>} show Ends when the picture is there.
 * @property {() => void} [enter] Called at once, while the puzzle is still being read.
 * @property {() => void} [clear] The puzzle cannot be read.
 * @property {(event: KeyboardEvent) => boolean} [press] Says whether it took the key.
 * @property {() => Options} [shown] The options by which `show` would draw what is seen.
 */

export {};
