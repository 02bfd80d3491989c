// The front page: a maze that solves itself, and the gallery.
import { make, part, prefersStillness, setText } from "../src/dom.js";
import { freshPen, paintShapes } from "../src/shapes.js";
import { paintMovers } from "../src/stage.js";
import { puzzleOfExample } from "./app.js";
import { puzzleOf } from "./store.js";

/**
 * @import { Scene } from "../src/types.js"
 * @import { App } from "./app.js"
 */

const MS_BETWEEN_RUNS = 2500;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {string[]} palette
 */
function paintThumbnail(canvas, { size, floor, terrain, ground, walks: [walk] }, palette) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const scale = Math.min(width / size[0], height / size[1]);
  const pen = freshPen(canvas, [width, height], scale, [
    (width - size[0] * scale) / 2,
    (height - size[1] * scale) / 2,
  ]);
  for (const shapes of [floor, terrain, ground, walk.props]) paintShapes(pen, shapes, palette);
  for (const movers of [walk.crates, walk.walkers]) paintMovers(pen, movers, 0, palette);
}

/** @param {string} words */
function capitalised(words) {
  return words[0].toUpperCase() + words.slice(1);
}

export class Home {
  /** @param {App} app */
  constructor(app) {
    const { examples, hero } = app.prepared;
    this.app = app;
    this.paintedFor = "";
    this.restedAt = 0;
    this.isPaused = prefersStillness();
    this.cards = examples.map((example) => {
      const canvas = document.createElement("canvas");
      const words = make(
        "span",
        "",
        make("b", "", capitalised(example.name)),
        make("span", "", capitalised(example.summary)),
      );
      const card = make("button", "card", make("span", "picture", canvas), words);
      card.dataset.example = example.name;
      // Nobody wants to walk thousands of steps, so the vault opens solved.
      const mode = example.scene.size[0] > 40 ? "solve" : "play";
      card.addEventListener("click", () => app.open(puzzleOfExample(example), mode));
      part("gallery").append(make("li", "", card));
      return { canvas, scene: example.scene };
    });
    part("play-riddle").addEventListener("click", () => {
      app.open(puzzleOfExample(examples[0]), "play");
    });
    part("hero-open").addEventListener("click", () => {
      app.open(puzzleOf({ name: "maze.txt", text: hero.text }), "solve");
    });
    part("hero-pause").addEventListener("click", () => {
      this.isPaused = !this.isPaused;
      this.run();
    });
  }

  show() {
    const { player, prepared } = this.app;
    player.load(prepared.hero.scene);
    player.camera.showAll();
    player.onFrame = () => this.frame();
    if (this.isPaused) player.clock.stopAt(player.clock.length);
    this.run();
  }

  run() {
    const { clock } = this.app.player;
    if (clock.playing === this.isPaused) clock.toggle();
    setText(part("hero-pause"), this.isPaused ? "Play" : "Pause");
  }

  frame() {
    const { player } = this.app;
    const { clock, theme } = player;
    const steps = Math.floor(clock.time);
    setText(
      part("hero-caption"),
      clock.act.name === "search"
        ? "First, bots measure every way"
        : steps < clock.act.steps
          ? `Then the shortest route: step ${steps}`
          : `${steps} steps, and no route is shorter`,
    );
    if (!clock.playing && !this.isPaused) {
      this.restedAt ||= performance.now();
      if (performance.now() > this.restedAt + MS_BETWEEN_RUNS) clock.toggle();
      player.requestFrame();
    } else {
      this.restedAt = 0;
    }

    const view = `${theme.palette[0]} ${innerWidth}`;
    if (view === this.paintedFor) return;
    this.paintedFor = view;
    for (const { canvas, scene } of this.cards) paintThumbnail(canvas, scene, theme.palette);
  }
}
