import { part, setText } from "./dom.js";

/**
 * @import { Camera } from "./camera.js"
 * @import { Spot } from "./types.js"
 */

/** How far a pointer may miss a thing, or move during a click, in pixels. */
const SLACK = 12;

/**
 * Names the thing under the pointer, and reports it.
 * @param {Camera} camera
 * @param {Spot[]} spots
 * @param {{onPoint: (spot?: Spot) => void, onClick: (spot?: Spot) => void}} listeners
 */
export function watchPointer(camera, spots, { onPoint, onClick }) {
  const [width] = camera.board;
  const tip = part("tip");

  /** @param {MouseEvent} event */
  const spotUnder = (event) => {
    const [x, y] = camera.toBoard([event.offsetX, event.offsetY]);
    let reach = Math.max(0.55, SLACK / camera.scale);
    let nearest;
    for (const spot of spots) {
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
    camera.canvas.style.cursor = spot ? "pointer" : "";
    tip.hidden = !spot;
    tip.style.left = `${event.offsetX}px`;
    tip.style.top = `${event.offsetY}px`;
    setText(tip, spot?.words ?? "");
    onPoint(spot);
  };

  camera.canvas.addEventListener("pointermove", point);
  camera.canvas.addEventListener("pointerleave", point);
  camera.canvas.addEventListener("click", (event) => {
    if (camera.dragged > SLACK) return;
    onClick(spotUnder(event));
    point(event);
  });
}
