// Act 1. The page is told where each bot forks, so it needs to know nothing of walls or doors.
import { rampInk } from "./theme.js";

/** @import { Landmark, Scene, Search } from "./types.js" */

/**
 * The cells of a landmark's bots after each number of steps.
 * @param {Landmark} landmark
 * @param {number} width
 * @param {Map<number, number>} landings
 */
function wavesOf(landmark, width, landings) {
  const offsets = [-width, 1, width, -1];
  const waves = [];
  let bot = 0;
  for (let wave = landmark.sources; wave.length > 0;) {
    waves.push(wave);
    wave = wave.flatMap((cell) => {
      const forks = parseInt(landmark.forks[bot++], 16);
      return offsets
        .filter((_, direction) => forks & (1 << direction))
        .map((offset) => landings.get(cell + offset) ?? cell + offset);
    });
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
    const landings = new Map(search.landings);
    this.swarms = search.landmarks.map((landmark) => wavesOf(landmark, scene.size[0], landings));
    /** The cells that are first reached by any bot, after each number of steps. */
    this.firstWaves = [];
    const seen = new Set();
    for (let steps = 0; steps < search.steps; steps++) {
      const cells = this.swarms.flatMap((waves) => waves[steps] ?? []);
      this.firstWaves.push(cells.filter((cell) => !seen.has(cell) && seen.add(cell)));
    }
  }

  /**
   * @param {number} steps
   * @param {number | null} landmark
   */
  count(steps, landmark) {
    const swarms = landmark === null ? this.swarms : [this.swarms[landmark]];
    return swarms.reduce((sum, waves) => sum + (waves[steps]?.length ?? 0), 0);
  }

  /**
   * The cells reached so far; for one landmark, shaded by their distance.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} steps
   * @param {number | null} landmark
   * @param {string[]} palette
   */
  paintReached(pen, steps, landmark, palette) {
    const [width, height] = this.scene.size;
    const waves = landmark === null ? this.firstWaves : this.swarms[landmark];
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    waves.slice(0, steps + 1).forEach((wave, distance) => {
      const shade = rampInk(this.scene, distance / waves.length);
      pen.fillStyle = palette[landmark === null ? this.scene.inks.reached : shade];
      // Out to the middle of the next cells, which is where the walls are drawn.
      for (const cell of wave)
        pen.fillRect((cell % width) - 0.5, Math.floor(cell / width) - 0.5, 2, 2);
    });
    if (landmark !== null) {
      pen.globalAlpha = 0.6;
      pen.fillStyle = palette[this.scene.inks.floor];
      pen.fillRect(0, 0, width, height);
    }
    pen.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} steps
   * @param {number | null} landmark
   * @param {string[]} palette
   * @param {number} scale the pixels of a cell
   */
  paintBots(pen, steps, landmark, palette, scale) {
    const [width] = this.scene.size;
    const radius = Math.min(0.42, Math.max(0.18, 4.5 / scale));
    const apart = landmark === null ? 0.22 : 0;
    this.swarms.forEach((waves, index) => {
      if (landmark !== null && index !== landmark) return;
      const { ink } = this.search.landmarks[index];
      pen.fillStyle = palette[landmark === null ? ink : this.scene.inks.text];
      pen.beginPath();
      for (const cell of waves[steps] ?? []) {
        // Bots of several landmarks often share a cell, so each landmark has its own spot in it.
        const x = (cell % width) + 0.5 + ((index % 3) - 1) * apart;
        const y = Math.floor(cell / width) + 0.5 + ((Math.floor(index / 3) % 3) - 1) * apart;
        pen.moveTo(x + radius, y);
        pen.arc(x, y, radius, 0, 2 * Math.PI);
      }
      pen.fill();
    });
  }
}
