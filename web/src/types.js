// What src/render/files/page.cpp puts into the page. A cell is a square of side 1, an ink is an
// index into a palette, and a time is a number of steps.

/** @typedef {[number, number]} Point */

/**
 * A width of 0 fills the shape.
 * @typedef {{form: "box", at: Point, size: Point, radius: number, width: number}} Box
 * @typedef {{form: "path", data: string, width: number}} Path
 * @typedef {{form: "text", at: Point, words: string, size: number, align: CanvasTextAlign,
 *   bold: boolean}} Words
 * @typedef {(Box | Path | Words) & {ink: number, opacity?: number, from?: number, until?: number}} Shape
 */

/**
 * @typedef {object} Stride A walker or a crate goes one cell. In the file its step and its points
 *   are relative; see `placeStrides`.
 * @property {number} figure
 * @property {number} step
 * @property {[number, number]} [tick] In a slide: which part of the step it takes, of how many.
 * @property {boolean} [vanishes] It falls into a pit.
 * @property {Point} entered
 * @property {Point} landing The same as `entered`, unless that is a portal.
 * @property {Point[]} line
 * @property {number} width
 * @property {number} ink
 */

/** @typedef {{figures: Shape[][], starts: Point[], strides: Stride[]}} Movers */

/**
 * @typedef {object} Walk
 * @property {number} steps
 * @property {Movers} walkers
 * @property {Movers} crates
 * @property {Shape[]} props
 * @property {Shape[]} faults They lie on top of all else.
 * @property {number} seconds
 * @property {boolean} good
 * @property {string} ending
 */

/** @typedef {{label: string, square: boolean, fill: number, letter: number}} Badge */

/**
 * @typedef {object} Landmark
 * @property {Badge} badge
 * @property {number} cell
 * @property {number} ink
 * @property {number[]} sources The cells of its first bots.
 * @property {string} forks A hexadecimal digit for each bot, wave after wave. Its bits say whether
 *   the bot goes on to the north, east, south and west.
 */

/**
 * @typedef {object} Search
 * @property {number} steps
 * @property {number} seconds
 * @property {number} easing See `Act` in clock.js.
 * @property {Landmark[]} landmarks
 * @property {[number, number, number][]} ways From, to and steps; the shortest first.
 * @property {boolean} twoWay Each way also stands for its reverse.
 * @property {[number, number][]} landings Where a step on to a portal's cell leads.
 */

/** @typedef {{cell: number, words: string, group: number, landmark?: number}} Spot */

/**
 * @typedef {object} Maze
 * @property {boolean} showsWalk
 * @property {Spot[]} spots Those of a group belong together. A kind's group is its index.
 * @property {{badge: Badge, notes: string, combined: boolean,
 *   changes: {from: number, held: number, tally: string}[]}[]} kinds
 * @property {{badge: Badge, group: number, step: number, cell: number}[]} order
 * @property {{symbol: Shape[], words: string}[]} legend Each symbol fills a cell.
 * @property {Search} [search]
 */

/**
 * @typedef {object} Town
 * @property {{costs: string[], plot: Shape[]}[]} tours One for each walk.
 * @property {string} [solutions] How many there are in all, if they were counted.
 * @property {Point} plotSize
 * @property {Shape[]} compass
 * @property {Point} compassSize
 */

/**
 * @typedef {object} RaceFrame See src/render/race/race.hpp.
 * @property {number} states
 * @property {number} bound
 * @property {number[]} counts
 * @property {number[]} looks In pairs: how many cells after the last one, and its new look.
 * @property {number[][]} trails
 * @property {number[]} keys
 * @property {string} words
 * @property {boolean} cutOff
 */

/**
 * @typedef {{name: string, idea: string, ink: number, frames: RaceFrame[],
 *   status: "solved" | "unsolvable" | "stopped"}} Racer
 */

/**
 * @typedef {object} Race
 * @property {Point} size In cells or crossings.
 * @property {string} unit
 * @property {string[]} counts
 * @property {string} legend
 * @property {Badge[]} keys
 * @property {Racer[]} racers
 * @property {number} [answer]
 * @property {boolean} comesFirst
 */

/**
 * @typedef {object} Scene
 * @property {string} subtitle
 * @property {{light: string[], dark: string[]}} palettes
 * @property {Record<"paper" | "floor" | "rule" | "text" | "faint" | "reached" | "good" | "bad" |
 *   "ramp", number>} inks The ramp runs from its ink to the end of a palette.
 * @property {Point} size
 * @property {Shape[]} floor
 * @property {Shape[]} ground
 * @property {Shape[]} terrain What lies flat on the floor, and may change.
 * @property {number} margin What the ground takes round the board, for coordinates.
 * @property {Walk[]} walks
 * @property {Maze} [maze]
 * @property {Town} [town]
 * @property {Race} [race]
 */

/**
 * @typedef {object} Choices What the viewer has picked or points at.
 * @property {number} walk
 * @property {number | null} landmark
 * @property {number | null} group
 */

export {};
