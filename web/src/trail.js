/** @import { Point, Stride } from "./types.js" */

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * In the file, a stride's `entered` is relative to that of the one before, and its other points
 * are relative to its `entered`. This makes them all points on the board.
 * @param {Stride[]} strides
 */
export function placeStrides(strides) {
  /** @type {Point} */
  let entered = [0, 0];
  /** @type {(point: Point) => Point} */
  const placed = ([x, y]) => [entered[0] + x, entered[1] + y];
  for (const stride of strides) {
    entered = stride.entered = placed(stride.entered);
    stride.landing = placed(stride.landing);
    stride.line = stride.line.map(placed);
  }
}

/**
 * Paints the steps from `first` up to `end`.
 * @param {CanvasRenderingContext2D} pen
 * @param {Stride[]} strides
 * @param {number} first
 * @param {number} end
 * @param {string[]} palette
 */
export function paintStrides(pen, strides, first, end, palette) {
  for (let step = first; step < end;) {
    const { ink, width } = strides[step];
    pen.strokeStyle = palette[ink];
    pen.lineWidth = width;
    pen.beginPath();
    for (; step < end && strides[step].ink === ink && strides[step].width === width; step++) {
      pen.moveTo(...strides[step].line[0]);
      for (const point of strides[step].line.slice(1)) pen.lineTo(...point);
    }
    pen.stroke();
  }
}

/**
 * Paints the step that is being taken, as one long dash.
 * @param {CanvasRenderingContext2D} pen
 * @param {Stride[]} strides
 * @param {number} time
 * @param {string[]} palette
 */
export function paintStrideUnderWay(pen, strides, time, palette) {
  const step = Math.floor(time);
  if (time === step) return;
  pen.setLineDash([time - step, 4]);
  paintStrides(pen, strides, step, step + 1, palette);
  pen.setLineDash([]);
}

/**
 * Where each walker is.
 * @param {Point[]} starts
 * @param {Stride[]} strides
 * @param {number} time
 */
export function walkersAt(starts, strides, time) {
  const places = [...starts];
  const steps = Math.floor(time);
  for (let step = 0; step < steps; step++) places[strides[step].walker] = strides[step].landing;
  const next = strides.at(steps);
  if (next) places[next.walker] = between(places[next.walker], next.entered, time - steps);
  return places;
}
