import { Bots } from "./bots.js";
import { Camera } from "./camera.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { find, part, prefersStillness, setText } from "./dom.js";
import { watchPointer } from "./pointing.js";
import { RaceView } from "./race.js";
import { SearchPanel } from "./search-panel.js";
import { Stage } from "./stage.js";
import { Theme } from "./theme.js";
import { placeStrides } from "./trail.js";
import { arrangeWalkPanel, CostPanel, KeyPanel, showSteps } from "./walk-panel.js";

/**
 * @import { Act } from "./clock.js"
 * @import { Choices, Scene, Spot } from "./types.js"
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

/** Holds the parts of the player together. Each of them asks for a new frame when it changes. */
export class Player {
  /** @param {Scene} scene */
  constructor(scene) {
    const changed = () => this.requestFrame();
    this.scene = scene;
    /** Whether the viewer moves through time. If not, the app that holds the player does. */
    this.replaying = true;
    this.frameRequested = false;
    /** @type {number | null} */
    this.lastFrame = null;
    /** @type {(() => void) | null} */
    this.onFrame = null;
    /** @type {Choices} */
    this.choices = { walk: 0, landmark: null, group: null };
    /** @type {{search?: SearchPanel, keys?: KeyPanel, cost?: CostPanel}} */
    this.panels = {};
    /** @type {RaceView | null} Set while the race has the stage. */
    this.race = null;
    /** @type {(() => void) | null} An app gives a scene its race only when that is wanted. */
    this.fetchRace = null;
    this.theme = new Theme(scene, changed);
    this.clock = new Clock(actsOf(scene, 0), changed);
    this.camera = new Camera(find("board", HTMLCanvasElement), scene.size, scene.margin, changed);
    this.stage = new Stage(scene, this.camera, this.choices);
    this.controls = new Controls(this);
    watchPointer(this.camera, {
      spots: () => (this.replaying && this.scene.maze?.spots) || [],
      onPoint: (spot) => this.point(spot?.group ?? null),
      actionFor: (spot) => this.actionFor(spot),
    });
    this.load(scene);
  }

  /**
   * Shows another scene, at rest at its start.
   * @param {Scene} scene
   */
  load(scene) {
    const { maze, town } = scene;
    for (const { walkers, crates } of scene.walks) {
      placeStrides(walkers.strides);
      placeStrides(crates.strides);
    }
    this.scene = scene;
    this.race = this.fetchRace = null;
    Object.assign(this.choices, { walk: 0, landmark: null, group: null });
    const bots = maze?.search && new Bots(scene, maze.search);
    this.stage.load(scene, bots);
    this.camera.setBoard(scene.size, scene.margin);
    this.camera.canvas.setAttribute("aria-label", `The puzzle: ${scene.subtitle}`);
    this.panels = {
      search: bots && new SearchPanel(bots, maze.spots, (index) => this.showBotsOf(index)),
      keys:
        maze &&
        new KeyPanel(maze, {
          point: (group) => this.point(group),
          jump: (step) => this.jump(step),
        }),
      cost: town && new CostPanel(town, (walk) => this.pickWalk(walk)),
    };
    arrangeWalkPanel(scene);
    part("tip").hidden = true;
    this.clock.acts = actsOf(scene, 0);
    this.clock.stopAt(0);
  }

  playThrough() {
    if (prefersStillness()) this.clock.stopAt(this.clock.length);
    else this.clock.toggle();
  }

  /**
   * The race has a clock of its own, so the two acts never run into it.
   * @param {Act["name"]} name
   */
  begin(name) {
    const { clock, scene } = this;
    if (name !== "race") {
      this.race = null;
      clock.acts = actsOf(scene, this.choices.walk);
      clock.seek(clock.position);
      clock.begin(name);
    } else if (scene.race) {
      this.race = new RaceView(scene, scene.race);
      clock.acts = [this.race.act];
      clock.stopAt(0);
      this.playThrough();
      requestAnimationFrame(() => part("view").scrollIntoView({ block: "nearest" }));
    } else {
      this.fetchRace?.();
    }
  }

  /** @param {number | null} group */
  point(group) {
    if (group !== this.choices.group) this.requestFrame();
    this.choices.group = group;
  }

  /** @param {Spot} [spot] */
  actionFor(spot) {
    if (!this.replaying) return undefined;
    if (this.clock.act.name === "search") {
      if (spot && spot.landmark === undefined) return undefined;
      const landmark = spot?.landmark ?? null;
      return () => this.pickLandmark(landmark === this.choices.landmark ? null : landmark);
    }
    const key = this.scene.maze?.order.find(({ cell }) => cell === spot?.cell);
    return key && (() => this.jump(key.step));
  }

  /** @param {number} step of the walk */
  jump(step) {
    if (!this.replaying) return;
    this.clock.stopAt(this.clock.startOf(this.clock.index) + step);
    this.stage.lookAtWalker(step);
    this.camera.canvas.scrollIntoView({ block: "nearest" });
  }

  /** @param {number | null} landmark */
  showBotsOf(landmark) {
    if (this.clock.act.name !== "search") this.clock.stopAt(this.clock.acts[0].steps);
    this.pickLandmark(landmark);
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
    if (this.race) return;
    if (maze?.search) {
      const options = maze.search.landmarks.length + 1;
      const next = ((this.choices.landmark ?? options - 1) + onward + options) % options;
      this.showBotsOf(next === options - 1 ? null : next);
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
    if (!this.race) this.stage.paint(clock, palette);
    const walk = this.scene.walks[choices.walk];
    const { search, keys, cost } = this.panels;
    setText(part("ending"), walk.ending);
    part("ending").classList.toggle("good", walk.good);
    if (this.race) {
      this.race.update(steps, palette);
    } else if (clock.act.name === "search") {
      search?.update(steps, choices.landmark, clock.playing);
    } else {
      search?.showWays(search.entries.length);
      showSteps(walk, steps, !this.replaying);
      keys?.update(steps, palette);
      cost?.update(steps, choices.walk, palette);
    }
    this.onFrame?.();
  }
}
