import { freshPen, paintShapes, penOf } from "./shapes.js";
import { moverAt, paintStrideUnderWay, paintStrides, placesAt, stridesDone } from "./trail.js";

/**
 * @import { Bots } from "./bots.js"
 * @import { Camera } from "./camera.js"
 * @import { Clock } from "./clock.js"
 * @import { Choices, Movers, Scene } from "./types.js"
 * @typedef {(pen: CanvasRenderingContext2D, palette: string[]) => void} Painter
 */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Movers} movers
 * @param {number} time
 * @param {string[]} palette
 */
export function paintMovers(pen, movers, time, palette) {
  placesAt(movers, time).forEach((place, figure) => {
    if (!place) return;
    pen.save();
    pen.translate(...place);
    paintShapes(pen, movers.figures[figure], palette);
    pen.restore();
  });
}

/** Paints the board. The ground and the trail so far are kept, so a frame adds only new steps. */
export class Stage {
  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {Choices} choices
   */
  constructor(scene, camera, choices) {
    this.scene = scene;
    this.camera = camera;
    this.choices = choices;
    /** @type {Bots | undefined} */
    this.bots = undefined;
    /** @type {number | null} The walker to follow, if not the one who moves. */
    this.walker = null;
    /** @type {Painter | null} What an app adds under the things on the board. */
    this.underlay = null;
    /** @type {Painter | null} What it adds on top of all. */
    this.overlay = null;
    this.kept = document.createElement("canvas");
    this.keptPen = penOf(this.kept);
    this.keptFor = "";
    this.keptStrides = 0;
  }

  /**
   * @param {Scene} scene
   * @param {Bots | undefined} bots
   */
  load(scene, bots) {
    this.scene = scene;
    this.bots = bots;
    this.keptFor = "";
  }

  /**
   * @param {number} time
   */
  lookAtWalker(time) {
    const { walkers } = this.scene.walks[this.choices.walk];
    const place = placesAt(walkers, time)[this.walker ?? moverAt(walkers.strides, time)];
    if (place) this.camera.lookAt(place);
  }

  /**
   * @param {Clock} clock
   * @param {string[]} palette
   */
  paint({ act, time }, palette) {
    const { scene, camera, choices } = this;
    const { walkers, crates, props, faults } = scene.walks[choices.walk];
    const { strides } = walkers;
    const bots = act.name === "search" ? this.bots : undefined;
    const steps = Math.floor(time);
    const walked = bots ? 0 : stridesDone(strides, time);
    if (camera.following) this.lookAtWalker(bots ? 0 : time);
    camera.lookAt(camera.centre);

    const pen = freshPen(camera.canvas, camera.size, camera.scale, camera.offset);
    paintShapes(pen, scene.floor, palette);
    bots?.paintReached(pen, steps, choices.landmark, palette);
    paintShapes(pen, scene.terrain, palette, bots ? 0 : steps);
    this.paintKept(pen, walked, palette);
    this.underlay?.(pen, palette);
    if (bots) {
      bots.paintBots(pen, time, choices.landmark, palette, camera.scale);
      paintShapes(pen, props, palette);
    } else {
      paintStrideUnderWay(pen, strides, time, palette);
      paintShapes(pen, props, palette, steps);
      for (const movers of [crates, walkers]) paintMovers(pen, movers, time, palette);
      paintShapes(pen, faults, palette, steps);
    }
    const lit = scene.maze?.spots.filter((spot) => spot.group === choices.group) ?? [];
    this.spotlight(
      pen,
      lit.map((spot) => spot.cell),
      palette,
      true,
    );
    if (bots && choices.landmark !== null) {
      this.spotlight(pen, [bots.search.landmarks[choices.landmark].cell], palette, false);
    }
    this.overlay?.(pen, palette);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} done strides
   * @param {string[]} palette
   */
  paintKept(pen, done, palette) {
    const { size, scale, offset } = this.camera;
    const view = [size, scale, offset, devicePixelRatio, palette[0], this.choices.walk].join();
    if (view !== this.keptFor || done < this.keptStrides) {
      this.keptPen = freshPen(this.kept, size, scale, offset);
      paintShapes(this.keptPen, this.scene.ground, palette);
      this.keptFor = view;
      this.keptStrides = 0;
    }
    const { strides } = this.scene.walks[this.choices.walk].walkers;
    paintStrides(this.keptPen, strides, this.keptStrides, done, palette);
    this.keptStrides = done;
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.kept, 0, 0);
    pen.restore();
  }

  /**
   * Puts a ring round each of the cells.
   * @param {CanvasRenderingContext2D} pen
   * @param {number[]} cells
   * @param {string[]} palette
   * @param {boolean} dimOthers
   */
  spotlight(pen, cells, palette, dimOthers) {
    if (cells.length === 0) return;
    const [width, height] = this.scene.size;
    const radius = Math.max(0.62, 17 / this.camera.scale, this.scene.size[0] > 40 ? 1.3 : 0);
    const rings = new Path2D();
    for (const cell of cells) {
      const [x, y] = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
      rings.moveTo(x + radius, y);
      rings.arc(x, y, radius, 0, 2 * Math.PI, true);
    }
    if (dimOthers) {
      const others = new Path2D(rings);
      others.rect(0, 0, width, height);
      pen.globalAlpha = 0.55;
      pen.fillStyle = palette[this.scene.inks.paper];
      pen.fill(others);
      pen.globalAlpha = 1;
    }
    pen.lineWidth = 3 / this.camera.scale;
    pen.strokeStyle = palette[this.scene.inks.text];
    pen.stroke(rings);
  }
}
