// The race: a small board for each search, a chart of their bounds, and their figures in the panel.
import { make, makeBadge, part, setText } from "./dom.js";
import { paintRaceChart } from "./race-chart.js";
import { freshPen, paintShapes } from "./shapes.js";
import { rampInk } from "./theme.js";

/** @import { Point, Race, RaceFrame, Racer, Scene } from "./types.js" */

/** So many of a town's earlier routes still show, ever fainter. */
const FADING_ROUTES = 5;

/** @type {(count: number, unit?: string) => string} */
const spelt = (count, unit) =>
  count.toLocaleString("en") + (unit ? ` ${unit}${count === 1 ? "" : "s"}` : "");

/** One racer's board, and its part of the panel. */
class RaceLane {
  /**
   * @param {Scene} scene
   * @param {Race} race
   * @param {Racer} racer
   */
  constructor(scene, race, racer) {
    this.scene = scene;
    this.race = race;
    this.racer = racer;
    this.looks = new Uint8Array(race.size[0] * race.size[1]);
    this.landmarks = new Set(scene.maze?.spots.map(({ cell }) => cell));
    const looks = race.racers.flatMap(({ frames }) => frames.flatMap((frame) => frame.looks));
    this.warmest = looks.reduce((most, look, at) => (at % 2 ? Math.max(most, look >> 1) : most), 4);
    this.framesSeen = 0;
    this.paintedFor = "";
    this.canvas = document.createElement("canvas");
    this.canvas.role = "img";
    this.canvas.ariaLabel = `The search: ${racer.name}`;
    this.tally = make("span", "");
    this.standing = make("p", "standing");
    this.counts = make("p", "faint");
    this.latest = make("p", "chips latest");
    const name = () => {
      const label = make("b", "racer", racer.name);
      label.style.setProperty("--racer", `var(--ink-${racer.ink})`);
      return label;
    };
    this.figure = make("figure", "", make("figcaption", "", name(), this.tally), this.canvas);
    const idea = make("p", "", name(), " ", make("span", "faint", racer.idea));
    this.card = make("li", "", idea, this.standing, this.counts, this.latest);
  }

  /** @param {number} cell @returns {Point} */
  centreOf(cell) {
    const [width, height] = this.race.size;
    const [left, top] = [(this.scene.size[0] - width) / 2, (this.scene.size[1] - height) / 2];
    return [left + (cell % width) + 0.5, top + Math.floor(cell / width) + 0.5];
  }

  /** @param {number} index */
  windTo(index) {
    if (index + 1 < this.framesSeen) {
      this.looks.fill(0);
      this.framesSeen = 0;
    }
    for (; this.framesSeen <= index; this.framesSeen++) {
      const { looks } = this.racer.frames[this.framesSeen];
      for (let at = 0, cell = 0; at < looks.length; at += 2) {
        this.looks[(cell += looks[at])] = looks[at + 1];
      }
    }
  }

  /**
   * @param {number} time
   * @param {string[]} palette
   */
  update(time, palette) {
    const { racer, race, canvas } = this;
    const index = Math.min(time, racer.frames.length - 1);
    const view = [index, palette[0], canvas.clientWidth, canvas.clientHeight].join();
    if (view === this.paintedFor) return;
    this.paintedFor = view;
    const frame = racer.frames[index];
    const status = index === racer.frames.length - 1 ? racer.status : "running";
    this.figure.dataset.status = this.card.dataset.status = status;
    setText(this.tally, spelt(frame.states, race.unit));
    const bound = `no route has fewer than ${spelt(frame.bound, "step")}`;
    const standings = {
      running: `So far, ${bound}`,
      solved: `Proved: ${spelt(frame.bound, "step")}`,
      unsolvable: "Proved: there is no route",
      stopped: `Gave up: ${bound}`,
    };
    setText(this.standing, standings[status]);
    const counts = race.counts.map((name, which) => `${name}: ${spelt(frame.counts[which])}`);
    setText(this.counts, counts.join(" · "));
    const keys = [...race.keys.entries()]
      .sort(([, a], [, b]) => a.label.localeCompare(b.label))
      .map(([key, badge]) =>
        make("span", frame.keys.includes(key) ? "" : "waiting", makeBadge(badge)),
      );
    this.latest.replaceChildren(...keys, frame.words);
    this.windTo(index);
    this.paint(index, status, palette);
  }

  /**
   * @param {number} index
   * @param {Racer["status"] | "running"} status
   * @param {string[]} palette
   */
  paint(index, status, palette) {
    const { scene, canvas } = this;
    const won = status === "solved";
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const scale = Math.min(width / scene.size[0], height / scene.size[1]);
    const pen = freshPen(canvas, [width, height], scale, [(width - scene.size[0] * scale) / 2, 0]);
    for (const shapes of [scene.floor, scene.terrain]) paintShapes(pen, shapes, palette);
    if (scene.town) paintShapes(pen, scene.ground, palette);
    this.paintWarmth(pen, palette);
    if (scene.maze) paintShapes(pen, scene.ground, palette);
    const earlier = scene.town && !won ? Math.min(index, FADING_ROUTES) : 0;
    for (let age = earlier; age >= 0; age--) {
      pen.globalAlpha = age === 0 ? 1 : 0.3 * (1 - age / (FADING_ROUTES + 1));
      pen.strokeStyle = palette[won ? scene.inks.good : scene.inks.text];
      this.paintTrails(pen, this.racer.frames[index - age], scale);
    }
    paintShapes(pen, scene.walks[0].props, palette);
    if (status === "running" || status === "stopped") this.paintFrontier(pen, scale, palette);
    const { cutOff, trails } = this.racer.frames[index];
    if (cutOff) this.paintCross(pen, trails[0].at(-1) ?? 0, scale, palette);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string[]} palette
   */
  paintWarmth(pen, palette) {
    const { scene } = this;
    /** @type {Path2D[]} */
    const levels = [];
    this.looks.forEach((look, cell) => {
      if (look < 2) return;
      const [x, y] = this.centreOf(cell);
      const path = (levels[look >> 1] ??= new Path2D());
      // In a maze, out to the middle of the next cells, which is where the walls are drawn.
      if (scene.maze) path.rect(x - 1, y - 1, 2, 2);
      else path.roundRect(x - 0.24, y - 0.24, 0.48, 0.48, 0.24);
    });
    levels.forEach((path, level) => {
      const ink = palette[rampInk(scene, (level - 1) / (this.warmest - 1))];
      pen.fillStyle = `color-mix(in srgb, ${ink} 36%, ${palette[scene.inks.floor]})`;
      pen.fill(path);
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {RaceFrame} frame
   * @param {number} scale
   */
  paintTrails(pen, { trails }, scale) {
    pen.beginPath();
    for (const [first, ...rest] of trails) {
      pen.moveTo(...this.centreOf(first));
      for (const cell of rest) pen.lineTo(...this.centreOf(cell));
    }
    pen.lineWidth = Math.min(3, Math.max(1.4, scale / 6)) / scale;
    pen.stroke();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} scale
   * @param {string[]} palette
   */
  paintFrontier(pen, scale, palette) {
    const radius = Math.max(0.2, 1.6 / scale);
    pen.beginPath();
    this.looks.forEach((look, cell) => {
      if (look % 2 === 0) return;
      const [x, y] = this.centreOf(cell);
      const ring = this.landmarks.has(cell) ? Math.max(0.55, 4 / scale) : radius / 2;
      pen.moveTo(x + ring, y);
      pen.arc(x, y, ring, 0, 2 * Math.PI);
    });
    pen.strokeStyle = palette[this.scene.inks.bad];
    pen.lineWidth = radius;
    pen.stroke();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} cell
   * @param {number} scale
   * @param {string[]} palette
   */
  paintCross(pen, cell, scale, palette) {
    const [x, y] = this.centreOf(cell);
    const arm = Math.max(0.14, 4 / scale);
    pen.beginPath();
    for (const side of [-arm, arm]) {
      pen.moveTo(x - arm, y - side);
      pen.lineTo(x + arm, y + side);
    }
    pen.strokeStyle = palette[this.scene.inks.bad];
    pen.lineWidth = arm * 0.7;
    pen.stroke();
  }
}

export class RaceView {
  /**
   * @param {Scene} scene
   * @param {Race} race
   */
  constructor(scene, race) {
    this.scene = scene;
    this.race = race;
    this.lanes = race.racers.map((racer) => new RaceLane(scene, race, racer));
    this.chart = document.createElement("canvas");
    this.chart.role = "img";
    this.chart.ariaLabel = "Each search's bound, as it rises to the answer";
    const caption = make(
      "figcaption",
      "",
      make("b", "", "The bound"),
      make("span", "", "in steps"),
    );
    const figures = this.lanes.map((lane) => lane.figure);
    part("race").replaceChildren(...figures, make("figure", "", caption, this.chart));
    part("racers").replaceChildren(...this.lanes.map((lane) => lane.card));
    setText(part("race-legend"), race.legend);
    /** The racer that takes the longest sets the pace. */
    this.frames = race.racers
      .map(({ frames }) => frames)
      .reduce((a, b) => ((b.at(-1)?.states ?? 0) > (a.at(-1)?.states ?? 0) ? b : a));
  }

  /** @returns {import("./clock.js").Act} */
  get act() {
    const steps = this.frames.length - 1;
    return { name: "race", steps, seconds: Math.min(4 + steps / 8, 30), easing: 1.4 };
  }

  /**
   * @param {number} time
   * @param {string[]} palette
   */
  update(time, palette) {
    const { states } = this.frames[time];
    setText(part("race-states"), spelt(states));
    setText(part("race-unit"), `${this.race.unit}${states === 1 ? "" : "s"} for each`);
    for (const lane of this.lanes) lane.update(time, palette);
    paintRaceChart(this.chart, this.race, time, palette, this.scene.inks);
  }
}
