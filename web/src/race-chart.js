import { freshPen } from "./shapes.js";

/** @import { Race, Scene } from "./types.js" */

const POWERS_OF_TEN = ["1", "10", "100", "1k", "10k", "100k", "1M", "10M"];

/**
 * Each racer's bound against the states that it has taken, which are on a scale of powers.
 * @param {HTMLCanvasElement} canvas
 * @param {Race} race
 * @param {number} time
 * @param {string[]} palette
 * @param {Scene["inks"]} inks
 */
export function paintRaceChart(canvas, { racers, answer, unit }, time, palette, inks) {
  const [width, height] = [canvas.clientWidth, Math.min(canvas.clientHeight, canvas.clientWidth)];
  const pen = freshPen(canvas, [width, canvas.clientHeight], 1);
  const ends = racers.map(({ frames }) => frames[frames.length - 1]);
  const powers = Math.log10(Math.max(10, ...ends.map(({ states }) => states)));
  const most = Math.max(1, answer ?? 0, ...ends.map(({ bound }) => bound));
  const [left, right, top, bottom] = [8, width - 12, 20, height - 32];
  /** @type {(states: number) => number} */
  const xOf = (states) => left + ((right - left) * Math.log10(Math.max(states, 1))) / powers;
  /** @type {(bound: number) => number} */
  const yOf = (bound) => bottom - ((bottom - top) * bound) / most;

  pen.font = "11px system-ui, sans-serif";
  pen.fillStyle = palette[inks.faint];
  pen.strokeStyle = palette[inks.rule];
  pen.lineWidth = 1;
  pen.textAlign = "center";
  pen.beginPath();
  const stride = (right - left) / powers < 32 ? 2 : 1;
  for (let power = 0; power <= powers; power += stride) {
    const x = xOf(10 ** power);
    pen.rect(x, top, 0, bottom - top);
    pen.fillText(POWERS_OF_TEN[power], Math.min(x, width - 14), bottom + 14);
  }
  pen.rect(left, bottom, right - left, 0);
  pen.stroke();
  pen.fillText(`${unit}s`, (left + right) / 2, bottom + 28);
  pen.textAlign = "left";
  pen.fillText(most === answer ? `the answer: ${most}` : String(most), left, top - 7);
  pen.strokeStyle = palette[inks.faint];
  pen.setLineDash([3, 4]);
  pen.stroke(new Path2D(`M${left} ${top}H${right}`));
  pen.setLineDash([]);

  racers.forEach(({ frames, ink }, index) => {
    const seen = frames.slice(0, time + 1);
    const last = seen[seen.length - 1];
    pen.strokeStyle = pen.fillStyle = palette[ink];
    pen.lineWidth = 4 - index; // so that lines which run together all show
    pen.beginPath();
    for (const { states, bound } of seen) pen.lineTo(xOf(states), yOf(bound));
    pen.stroke();
    pen.beginPath();
    pen.arc(xOf(last.states), yOf(last.bound), 6 - index, 0, 2 * Math.PI);
    pen.fill();
  });
}
