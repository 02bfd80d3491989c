// Act 1. The page is told where each bot forks, so it needs to know nothing of walls or doors.
import { penOf } from "./shapes.js";
import { rampInk } from "./theme.js";

/** @import { Landmark, Scene, Search } from "./types.js" */

/** @typedef {{cells: number[], forks: number[]}} Wave */

/** North, east, south and west, as the bits of a bot's forks count them. */
const HEADINGS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {number} forks */
function headingsOf(forks) {
  return HEADINGS.filter((_, direction) => forks & (1 << direction));
}

/**
 * A landmark's bots after each number of steps.
 * @param {Landmark} landmark
 * @param {number} width
 * @param {Map<number, number>} landings
 */
function wavesOf(landmark, width, landings) {
  /** @type {Wave[]} */
  const waves = [];
  let bot = 0;
  for (let cells = landmark.sources; cells.length > 0;) {
    const forks = cells.map(() => parseInt(landmark.forks[bot++], 16));
    waves.push({ cells, forks });
    cells = cells
      .flatMap((cell, index) => headingsOf(forks[index]).map(([x, y]) => cell + x + y * width))
      .map((cell) => landings.get(cell) ?? cell);
  }
  return waves;
}

export class Bots {
  /**
   * @param {Scene} scene
   * @param {Search} search
   */
  constructor(scene, search) {
    this.scene = scene;
    this.search = search;
    /** The cells reached so far, at two pixels a cell, so that a frame adds only new waves. */
    this.kept = penOf(
      Object.assign(document.createElement("canvas"), {
        width: 2 * scene.size[0],
        height: 2 * scene.size[1],
      }),
    );
    this.keptFor = "";
    this.keptWaves = 0;
    const landings = new Map(search.landings);
    this.swarms = search.landmarks.map((landmark) => wavesOf(landmark, scene.size[0], landings));
    /** The cells that are first reached by any bot, after each number of steps. */
    this.firstWaves = [];
    const seen = new Set();
    for (let steps = 0; steps < search.steps; steps++) {
      const cells = this.swarms.flatMap((waves) => waves[steps]?.cells ?? []);
      this.firstWaves.push({ cells: cells.filter((cell) => !seen.has(cell) && seen.add(cell)) });
    }
  }

  /**
   * @param {number} steps
   * @param {number | null} landmark
   */
  count(steps, landmark) {
    const swarms = landmark === null ? this.swarms : [this.swarms[landmark]];
    return swarms.reduce((sum, waves) => sum + (waves[steps]?.cells.length ?? 0), 0);
  }

  /**
   * The cells reached so far; for one landmark, shaded by their distance.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} steps
   * @param {number | null} landmark
   * @param {string[]} palette
   */
  paintReached(pen, steps, landmark, palette) {
    const { size, inks } = this.scene;
    const waves = landmark === null ? this.firstWaves : this.swarms[landmark];
    const view = `${landmark} ${palette[0]}`;
    if (view !== this.keptFor || steps + 1 < this.keptWaves) {
      this.kept.clearRect(0, 0, 2 * size[0], 2 * size[1]);
      this.keptFor = view;
      this.keptWaves = 0;
    }
    for (; this.keptWaves <= steps && this.keptWaves < waves.length; this.keptWaves++) {
      const shade = rampInk(this.scene, this.keptWaves / waves.length);
      this.kept.fillStyle = palette[landmark === null ? inks.reached : shade];
      // Out to the middle of the next cells, which is where the walls are drawn.
      for (const cell of waves[this.keptWaves].cells) {
        this.kept.fillRect(2 * (cell % size[0]) - 1, 2 * Math.floor(cell / size[0]) - 1, 4, 4);
      }
    }
    pen.imageSmoothingEnabled = false;
    pen.globalAlpha = landmark === null ? 1 : 0.27;
    pen.drawImage(this.kept.canvas, 0, 0, ...size);
    pen.globalAlpha = 1;
  }

  /**
   * Each bot is a dot with a short tail, on its way to the next cells.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} time
   * @param {number | null} landmark
   * @param {string[]} palette
   * @param {number} scale the pixels of a cell
   */
  paintBots(pen, time, landmark, palette, scale) {
    const steps = Math.floor(time);
    const share = time - steps;
    const size = Math.min(0.8, Math.max(0.32, 8 / scale));
    const apart = landmark === null ? 0.22 : 0;
    if (steps === this.search.steps) return;
    this.swarms.forEach((waves, index) => {
      if (landmark !== null && index !== landmark) return;
      const { ink } = this.search.landmarks[index];
      pen.save();
      pen.strokeStyle = palette[landmark === null ? ink : this.scene.inks.text];
      // Bots of several landmarks often share a cell, so each landmark has its own spot in it.
      pen.translate(
        0.5 + ((index % 3) - 1) * apart,
        0.5 + ((Math.floor(index / 3) % 3) - 1) * apart,
      );
      pen.beginPath();
      this.traceWays(pen, waves[steps], share, share + 0.001);
      pen.lineWidth = size;
      pen.stroke();
      pen.beginPath();
      this.traceWays(pen, waves[steps - 1], share, 1);
      this.traceWays(pen, waves[steps], 0, share);
      pen.lineWidth = size * 0.42;
      pen.globalAlpha = 0.5;
      pen.stroke();
      pen.restore();
    });
  }

  /**
   * For each way on which the bots of a wave go on, the part between two shares of that step.
   * @param {CanvasRenderingContext2D} pen
   * @param {Wave | undefined} wave
   * @param {number} from
   * @param {number} to
   */
  traceWays(pen, wave, from, to) {
    const [width] = this.scene.size;
    wave?.cells.forEach((cell, index) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (const [east, south] of headingsOf(wave.forks[index])) {
        pen.moveTo(x + east * from, y + south * from);
        pen.lineTo(x + east * to, y + south * to);
      }
    });
  }
}
