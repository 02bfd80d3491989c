// Paints the shapes that wend's pictures are made of.

/** @import { Box, Path, Point, Shape, Words } from "./types.js" */

/** Browsers round very small fonts, so text is set at this size and then scaled. */
const FONT_SIZE = 64;

/** @type {WeakMap<Box | Path, Path2D>} */
const outlines = new WeakMap();

/** @param {Box | Path} shape */
function outlineOf(shape) {
  let outline = outlines.get(shape);
  if (!outline) {
    outline = new Path2D(shape.form === "path" ? shape.data : undefined);
    if (shape.form === "box") {
      const [width, height] = shape.size;
      outline.roundRect(
        shape.at[0] - width / 2,
        shape.at[1] - height / 2,
        width,
        height,
        shape.radius,
      );
    }
    outlines.set(shape, outline);
  }
  return outline;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Words} text
 */
function paintWords(pen, text) {
  pen.save();
  pen.translate(...text.at);
  pen.scale(text.size / FONT_SIZE, text.size / FONT_SIZE);
  pen.font = `${text.bold ? "bold " : ""}${FONT_SIZE}px "DejaVu Sans", Verdana, sans-serif`;
  pen.textAlign = text.align;
  pen.fillText(text.words, 0, 0);
  pen.restore();
}

/**
 * Paints those that are seen after so many steps.
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape[]} shapes
 * @param {string[]} palette
 */
export function paintShapes(pen, shapes, palette, steps = 0) {
  for (const shape of shapes) {
    if (steps < (shape.from ?? 0) || steps >= (shape.until ?? Infinity)) continue;
    pen.fillStyle = pen.strokeStyle = palette[shape.ink];
    pen.globalAlpha = shape.opacity ?? 1;
    if (shape.form === "text") {
      paintWords(pen, shape);
    } else if (shape.width > 0) {
      pen.lineWidth = shape.width;
      pen.stroke(outlineOf(shape));
    } else {
      pen.fill(outlineOf(shape));
    }
  }
  pen.globalAlpha = 1;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

/**
 * Clears a canvas and sets it up for painting at a scale, in the pixels of the device.
 * @param {HTMLCanvasElement} canvas
 * @param {Point} size in the pixels of the style sheet, as are `scale` and `offset`
 * @param {number} scale
 * @param {Point} offset
 */
export function freshPen(canvas, size, scale, offset = [0, 0]) {
  const ratio = devicePixelRatio;
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * ratio)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = penOf(canvas);
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.setTransform(scale * ratio, 0, 0, scale * ratio, offset[0] * ratio, offset[1] * ratio);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}
