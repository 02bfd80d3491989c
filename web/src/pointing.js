import { SLACK } from "./camera.js";
import { part, setText } from "./dom.js";

/**
 * @import { Camera } from "./camera.js"
 * @import { Spot } from "./types.js"
 */

/**
 * @typedef {object} Pointee
 * @property {() => Spot[]} spots
 * @property {(spot?: Spot) => void} onPoint
 * @property {(spot?: Spot) => (() => void) | undefined} actionFor What a click there would do.
 */

/**
 * Above the pointer, or below it where there is no room, and never past an edge.
 * @param {HTMLElement} tip
 * @param {MouseEvent} event
 * @param {number} width of the board
 */
function placeTip(tip, { offsetX: x, offsetY: y }, width) {
  const gap = 18;
  const left = Math.max(0, Math.min(x - tip.offsetWidth / 2, width - tip.offsetWidth));
  const above = y - gap - tip.offsetHeight;
  tip.style.translate = `${left}px ${above < 0 ? y + gap : above}px`;
}

/**
 * Names the thing under the pointer, and reports it.
 * @param {Camera} camera
 * @param {Pointee} pointee
 */
export function watchPointer(camera, { spots, onPoint, actionFor }) {
  const tip = part("tip");

  /** @param {MouseEvent} event */
  const spotUnder = (event) => {
    const [width] = camera.board;
    const [x, y] = camera.toBoard([event.offsetX, event.offsetY]);
    let reach = Math.max(0.55, SLACK / camera.scale);
    let nearest;
    for (const spot of spots()) {
      const away = Math.hypot(
        (spot.cell % width) + 0.5 - x,
        Math.floor(spot.cell / width) + 0.5 - y,
      );
      if (away < reach) [reach, nearest] = [away, spot];
    }
    return nearest;
  };

  /** @param {MouseEvent} event */
  const point = (event) => {
    const spot = event.type === "pointerleave" ? undefined : spotUnder(event);
    camera.canvas.style.cursor = spot && actionFor(spot) ? "pointer" : "";
    tip.hidden = !spot;
    setText(tip, spot?.words ?? "");
    if (spot) placeTip(tip, event, camera.size[0]);
    onPoint(spot);
  };

  camera.canvas.addEventListener("pointermove", point);
  camera.canvas.addEventListener("pointerleave", point);
  camera.canvas.addEventListener("click", (event) => {
    if (camera.dragged > SLACK) return;
    point(event);
    actionFor(spotUnder(event))?.();
  });
}
