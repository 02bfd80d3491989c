/** @import { Point } from "./types.js" */

const LARGEST_CELL = 180;
const MARGIN = 8;
/** How far a pointer may miss a thing, or move during a click, in pixels. */
export const SLACK = 12;

/** Which part of the board is seen, with the mouse and touch gestures that change it. */
export class Camera {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Point} board its size in cells
   * @param {number} margin the cells to keep in view round it
   * @param {() => void} onChange
   */
  constructor(canvas, board, margin, onChange) {
    this.canvas = canvas;
    this.board = board;
    this.margin = margin;
    this.onChange = onChange;
    this.zoom = 1;
    this.following = false;
    /** @type {Point} */
    this.centre = [board[0] / 2, board[1] / 2];
    /** @type {Point} */
    this.size = [canvas.clientWidth, canvas.clientHeight];
    /** @type {Map<number, Point>} */
    this.pointers = new Map();
    /** How far the last press of a pointer moved, in pixels. */
    this.dragged = 0;
    /** @type {(event: PointerEvent) => boolean} Whether a drag with one pointer pans. */
    this.pansWith = () => true;
    new ResizeObserver(() => {
      this.size = [canvas.clientWidth, canvas.clientHeight];
      onChange();
    }).observe(canvas);
    this.listen();
  }

  /**
   * @param {Point} board
   * @param {number} margin
   */
  setBoard(board, margin) {
    const isAnother = board.join() !== this.board.join();
    this.board = board;
    this.margin = margin;
    if (isAnother) this.showAll();
  }

  /** The pixels of a cell when all is shown. */
  get fittingScale() {
    const fits = this.size.map(
      (side, axis) => Math.max(1, side - 2 * MARGIN) / (this.board[axis] + 2 * this.margin),
    );
    return Math.min(...fits, LARGEST_CELL);
  }

  get scale() {
    return this.fittingScale * this.zoom;
  }

  /** @returns {Point} the pixel of the board's top left corner */
  get offset() {
    const { size, centre, scale } = this;
    return [size[0] / 2 - centre[0] * scale, size[1] / 2 - centre[1] * scale];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  toBoard([x, y]) {
    const [left, top] = this.offset;
    return [(x - left) / this.scale, (y - top) / this.scale];
  }

  /**
   * As near as it can without showing more than it must of what is not board.
   * @param {Point} point
   */
  lookAt(point) {
    for (const axis of [0, 1]) {
      const seen = (this.size[axis] / 2 - MARGIN) / this.scale - this.margin;
      const half = Math.min(seen, this.board[axis] / 2);
      this.centre[axis] = Math.max(half, Math.min(point[axis], this.board[axis] - half));
    }
  }

  /** @param {Point} pixels */
  pan([x, y]) {
    this.following = false;
    this.lookAt([this.centre[0] + x / this.scale, this.centre[1] + y / this.scale]);
    this.onChange();
  }

  /**
   * @param {number} factor
   * @param {Point} pixel what is there stays there
   */
  zoomBy(factor, pixel = [this.size[0] / 2, this.size[1] / 2]) {
    const before = this.toBoard(pixel);
    this.zoom = Math.max(1, Math.min(this.zoom * factor, LARGEST_CELL / this.fittingScale));
    const after = this.toBoard(pixel);
    this.lookAt([this.centre[0] + before[0] - after[0], this.centre[1] + before[1] - after[1]]);
    this.onChange();
  }

  showAll() {
    this.following = false;
    this.zoomBy(0);
  }

  toggleFollowing() {
    this.following = !this.following;
    this.zoomBy(this.following && this.zoom === 1 ? 2.5 : 1);
  }

  listen() {
    const { canvas, pointers } = this;
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels =
        event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      this.zoomBy(Math.exp(-pixels / 400), [event.offsetX, event.offsetY]);
    });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
      this.dragged = 0;
    });
    canvas.addEventListener("pointermove", (event) => this.drag(event));
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const { pointerId, offsetX: x, offsetY: y } = event;
    const last = this.pointers.get(pointerId);
    if (!last) return;
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    this.pointers.set(pointerId, [x, y]);
    this.dragged += Math.hypot(x - last[0], y - last[1]);
    if (other) {
      const before = Math.hypot(last[0] - other[0], last[1] - other[1]);
      this.zoomBy(Math.hypot(x - other[0], y - other[1]) / Math.max(before, 1), [
        (x + other[0]) / 2,
        (y + other[1]) / 2,
      ]);
      if (!this.following) this.pan([(last[0] - x) / 2, (last[1] - y) / 2]);
    } else if (this.pansWith(event) && this.dragged > SLACK) {
      this.pan([last[0] - x, last[1] - y]);
    }
  }
}
