/** @import { Movers, Point, Stride } from "./types.js" */

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @type {WeakSet<Stride[]>} */
const placedStrides = new WeakSet();

/**
 * In the file, a stride's `step` and `entered` are relative to those of the one before, and its
 * other points are relative to its `entered`. This makes them all absolute, once.
 * @param {Stride[]} strides
 */
export function placeStrides(strides) {
  if (placedStrides.has(strides)) return;
  placedStrides.add(strides);
  /** @type {Point} */
  let entered = [0, 0];
  let step = 0;
  /** @type {(point: Point) => Point} */
  const placed = ([x, y]) => [entered[0] + x, entered[1] + y];
  for (const stride of strides) {
    step = stride.step += step;
    entered = stride.entered = placed(stride.entered);
    stride.landing = placed(stride.landing);
    stride.line = stride.line.map(placed);
  }
}

/**
 * How much of a stride is done at a time, from 0 to 1.
 * @param {Stride} stride
 * @param {number} time
 */
function shareOf({ step, tick = [0, 1] }, time) {
  return Math.min(Math.max((time - step) * tick[1] - tick[0], 0), 1);
}

/**
 * How many of the walkers' strides are over at a time.
 * @param {Stride[]} strides
 * @param {number} time
 */
export function stridesDone(strides, time) {
  let [low, high] = [0, strides.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (shareOf(strides[middle], time) === 1) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The walker who is moving at a time, or else the one who moved last.
 * @param {Stride[]} strides
 * @param {number} time
 */
export function moverAt(strides, time) {
  const next = stridesDone(strides, time);
  const isUnderWay = next < strides.length && shareOf(strides[next], time) > 0;
  return strides[isUnderWay ? next : Math.max(0, next - 1)]?.figure ?? 0;
}

/**
 * Paints the strides from `first` up to `end`.
 * @param {CanvasRenderingContext2D} pen
 * @param {Stride[]} strides
 * @param {number} first
 * @param {number} end
 * @param {string[]} palette
 */
export function paintStrides(pen, strides, first, end, palette) {
  for (let next = first; next < end;) {
    const { ink, width } = strides[next];
    pen.strokeStyle = palette[ink];
    pen.lineWidth = width;
    pen.beginPath();
    for (; next < end && strides[next].ink === ink && strides[next].width === width; next++) {
      pen.moveTo(...strides[next].line[0]);
      for (const point of strides[next].line.slice(1)) pen.lineTo(...point);
    }
    pen.stroke();
  }
}

/**
 * Paints the stride that is being taken, as one long dash.
 * @param {CanvasRenderingContext2D} pen
 * @param {Stride[]} strides
 * @param {number} time
 * @param {string[]} palette
 */
export function paintStrideUnderWay(pen, strides, time, palette) {
  const next = stridesDone(strides, time);
  const share = next < strides.length ? shareOf(strides[next], time) : 0;
  if (share === 0) return;
  pen.setLineDash([share, 4]);
  paintStrides(pen, strides, next, next + 1, palette);
  pen.setLineDash([]);
}

/**
 * Where each figure is, unless it is in a pit.
 * @param {Movers} movers
 * @param {number} time
 */
export function placesAt({ starts, strides }, time) {
  /** @type {(Point | null)[]} */
  const places = [...starts];
  for (const stride of strides) {
    const share = shareOf(stride, time);
    if (share === 0) break;
    const place = places[stride.figure];
    if (share === 1) places[stride.figure] = stride.vanishes ? null : stride.landing;
    else if (place) places[stride.figure] = between(place, stride.entered, share);
  }
  return places;
}
