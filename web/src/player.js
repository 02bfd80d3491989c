import { Bots } from "./bots.js";
import { Camera } from "./camera.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { find, part, setText } from "./dom.js";
import { watchPointer } from "./pointing.js";
import { SearchPanel } from "./search-panel.js";
import { Stage } from "./stage.js";
import { Theme } from "./theme.js";
import { CostPanel, KeyPanel, showSteps } from "./walk-panel.js";

/**
 * @import { Act } from "./clock.js"
 * @import { Choices, Maze, Scene } from "./types.js"
 */

/** In seconds. A tab that was hidden goes on from where it was. */
const LONGEST_FRAME = 0.25;

/**
 * @param {Scene} scene
 * @param {number} walk
 */
function actsOf({ maze, walks }, walk) {
  /** @type {Act[]} */
  const acts = [];
  if (maze?.search) acts.push({ name: "search", ...maze.search });
  const { steps, seconds } = walks[walk];
  if (maze?.showsWalk ?? true) acts.push({ name: "walk", steps, seconds, easing: 1 });
  return acts;
}

/** Holds the parts of the page together. Each of them asks for a new frame when it changes. */
export class Player {
  /** @param {Scene} scene */
  constructor(scene) {
    const { maze, town } = scene;
    const changed = () => this.requestFrame();
    this.scene = scene;
    this.frameRequested = false;
    /** @type {number | null} */
    this.lastFrame = null;
    /** @type {Choices} */
    this.choices = { walk: 0, landmark: null, group: null };
    this.theme = new Theme(scene, changed);
    this.clock = new Clock(actsOf(scene, 0), changed);
    this.camera = new Camera(find("board", HTMLCanvasElement), scene.size, scene.margin, changed);
    const bots = maze?.search && new Bots(scene, maze.search);
    this.stage = new Stage(scene, this.camera, this.choices, bots);
    this.controls = new Controls(this);
    this.searchPanel =
      bots && new SearchPanel(bots, maze.spots, (index) => this.pickLandmark(index));
    this.keyPanel = maze && this.watchKeys(maze);
    this.costPanel = town && new CostPanel(town, (walk) => this.pickWalk(walk));
    setText(part("subtitle"), scene.subtitle);
  }

  /** @param {Maze} maze */
  watchKeys(maze) {
    const { clock } = this;
    /** @param {number | null} group */
    const point = (group) => {
      if (group !== this.choices.group) this.requestFrame();
      this.choices.group = group;
    };
    watchPointer(this.camera, maze.spots, {
      onPoint: (spot) => point(spot?.group ?? null),
      onClick: (spot) => {
        if (clock.act.name !== "search") return;
        const landmark = spot?.landmark ?? null;
        this.pickLandmark(landmark === this.choices.landmark ? null : landmark);
      },
    });
    /** @param {number} step */
    const jump = (step) => clock.stopAt(clock.startOf(clock.index) + step);
    return new KeyPanel(maze, { point, jump });
  }

  /** @param {number | null} landmark */
  pickLandmark(landmark) {
    this.choices.landmark = landmark;
    this.requestFrame();
  }

  /**
   * Shows the whole of another solution, unless one is playing: then the other plays.
   * @param {number} walk
   */
  pickWalk(walk) {
    this.choices.walk = walk;
    this.clock.acts = actsOf(this.scene, walk);
    this.clock.seek(this.clock.playing ? 0 : this.clock.length);
  }

  /** @param {1 | -1} onward */
  pickNext(onward) {
    const { maze, walks } = this.scene;
    if (maze?.search) {
      const options = maze.search.landmarks.length + 1;
      const next = ((this.choices.landmark ?? options - 1) + onward + options) % options;
      this.pickLandmark(next === options - 1 ? null : next);
    } else if (walks.length > 1) {
      this.pickWalk((this.choices.walk + onward + walks.length) % walks.length);
    }
  }

  requestFrame() {
    if (!this.frameRequested) requestAnimationFrame((now) => this.frame(now));
    this.frameRequested = true;
  }

  /** @param {number} now */
  frame(now) {
    const { clock, choices } = this;
    const { palette } = this.theme;
    this.frameRequested = false;
    if (clock.playing)
      clock.advance(Math.min((now - (this.lastFrame ?? now)) / 1000, LONGEST_FRAME));
    this.lastFrame = clock.playing ? now : null;

    const steps = Math.floor(clock.time);
    this.controls.update();
    this.stage.paint(clock, palette);
    if (clock.act.name === "search") {
      this.searchPanel?.update(steps, choices.landmark, clock.playing);
    } else {
      showSteps(this.scene.walks[choices.walk], steps);
      this.keyPanel?.update(steps, palette);
      this.costPanel?.update(steps, choices.walk, palette);
    }
  }
}
