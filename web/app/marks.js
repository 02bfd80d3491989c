// Between the board's points and the puzzle's places, and what the app paints over the board.

/**
 * @import { Player } from "../src/player.js"
 * @import { Point } from "../src/types.js"
 * @import { Direction, Outline, Place } from "./types.js"
 */

/** @type {Record<Direction, Point>} */
export const HEADINGS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
/** @type {Record<string, Direction | undefined>} */
export const ARROW_KEYS = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

/** @param {Place} place */
export function spell({ x, y }) {
  return `${x},${y}`;
}

/**
 * @param {Place} place
 * @param {Direction} direction
 */
export function nextTo({ x, y }, direction) {
  return { x: x + HEADINGS[direction][0], y: y + HEADINGS[direction][1] };
}

/**
 * The direction that is nearest to a movement.
 * @param {number} east
 * @param {number} south
 * @returns {Direction}
 */
export function directionOf(east, south) {
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? "east" : "west";
  return south > 0 ? "south" : "north";
}

/** The places lie one apart, in the middle of the board. */
export class Grid {
  /**
   * @param {Player} player
   * @param {Outline} outline
   */
  constructor(player, outline) {
    this.player = player;
    this.outline = outline;
  }

  /** @returns {Point} */
  pointOf(/** @type {Place} */ { x, y }) {
    const { width, height, origin } = this.outline;
    const { size } = this.player.scene;
    return [x - origin.x + (size[0] - width + 1) / 2, y - origin.y + (size[1] - height + 1) / 2];
  }

  contains(/** @type {Place} */ { x, y }) {
    const { width, height, origin } = this.outline;
    return x >= origin.x && y >= origin.y && x < origin.x + width && y < origin.y + height;
  }

  /** The place under a pointer, and the direction in which the pointer is off its middle. */
  under(/** @type {MouseEvent} */ { offsetX, offsetY }) {
    const [x, y] = this.player.camera.toBoard([offsetX, offsetY]);
    const [left, top] = this.pointOf({ x: 0, y: 0 });
    const place = { x: Math.round(x - left), y: Math.round(y - top) };
    return { place, side: directionOf(x - left - place.x, y - top - place.y) };
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Place} place
   * @param {string} colour
   * @param {number} corner 1 for a circle
   */
  ring(pen, place, colour, corner = 1) {
    const { scale } = this.player.camera;
    const side = Math.max(this.outline.kind === "town" ? 0.55 : 1 + corner * 0.3, 14 / scale);
    const [x, y] = this.pointOf(place);
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, (side / 2) * corner);
    pen.strokeStyle = colour;
    pen.lineWidth = 3 / scale;
    pen.stroke();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Place} place
   * @param {Direction} direction
   * @param {string} colour
   */
  arrow(pen, place, direction, colour) {
    const isTown = this.outline.kind === "town";
    const size = Math.max(isTown ? 0.15 : 0.26, 8 / this.player.camera.scale);
    pen.save();
    pen.translate(...this.pointOf(place));
    pen.rotate(Math.atan2(HEADINGS[direction][1], HEADINGS[direction][0]));
    pen.translate(isTown ? 0.52 : 1, 0);
    pen.scale(size, size);
    pen.strokeStyle = colour;
    pen.lineWidth = 0.5;
    pen.stroke(new Path2D("M-1 0H1M0.1 -0.9L1 0L0.1 0.9"));
    pen.restore();
  }
}
