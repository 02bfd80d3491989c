// The buttons and the keyboard.
import { SPEEDS } from "./clock.js";
import { find, part, setText } from "./dom.js";

/** @import { Player } from "./player.js" */

const ZOOM_NOTCH = 1.5;
const PAN_PIXELS = 80;

/**
 * @param {Player} player
 * @param {number} stride
 * @returns {Record<string, () => void>}
 */
function keyActions(player, stride) {
  const { clock, camera, theme } = player;
  return {
    " ": () => clock.toggle(),
    arrowright: () => clock.step(stride),
    arrowleft: () => clock.step(-stride),
    arrowup: () => clock.changeSpeed(1),
    arrowdown: () => clock.changeSpeed(-1),
    home: () => clock.stopAt(0),
    end: () => clock.stopAt(clock.length),
    1: () => clock.begin("search"),
    2: () => clock.begin("walk"),
    "]": () => player.pickNext(1),
    "[": () => player.pickNext(-1),
    escape: () => player.pickLandmark(null),
    "+": () => camera.zoomBy(ZOOM_NOTCH),
    "=": () => camera.zoomBy(ZOOM_NOTCH),
    "-": () => camera.zoomBy(1 / ZOOM_NOTCH),
    0: () => camera.showAll(),
    w: () => camera.pan([0, -PAN_PIXELS]),
    a: () => camera.pan([-PAN_PIXELS, 0]),
    s: () => camera.pan([0, PAN_PIXELS]),
    d: () => camera.pan([PAN_PIXELS, 0]),
    f: () => camera.toggleFollowing(),
    t: () => theme.toggle(),
  };
}

/**
 * Whether the key is the browser's, or has a meaning of its own for the control in focus.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (key === " ") return target.matches("button, summary, select");
  return /^(Arrow|Home|End)/.test(key) && target.matches("select, #table-frame");
}

export class Controls {
  /** @param {Player} player */
  constructor(player) {
    const { clock } = player;
    this.player = player;
    const keyOfButton = {
      play: " ",
      back: "arrowleft",
      forward: "arrowright",
      "act-search": "1",
      "act-walk": "2",
      "zoom-in": "+",
      "zoom-out": "-",
      "zoom-fit": "0",
      follow: "f",
      theme: "t",
    };
    for (const [id, key] of Object.entries(keyOfButton)) {
      part(id).addEventListener("click", keyActions(player, 1)[key]);
    }
    // After a click with the mouse, Space is still for play and pause.
    document.addEventListener("click", ({ detail }) => {
      if (detail > 0 && document.activeElement instanceof HTMLButtonElement)
        document.activeElement.blur();
    });
    document.addEventListener("keydown", (event) => {
      const action = keyActions(player, event.shiftKey ? 10 : 1)[event.key.toLowerCase()];
      if (!action || isTaken(event)) return;
      event.preventDefault();
      action();
    });

    this.scrubber = find("scrubber", HTMLInputElement);
    this.scrubber.addEventListener("input", () => clock.stopAt(this.scrubber.valueAsNumber));
    this.speed = find("speed", HTMLSelectElement);
    for (const speed of SPEEDS)
      this.speed.add(new Option(speed < 1 ? `1/${1 / speed}×` : `${speed}×`));
    this.speed.addEventListener("change", () => (clock.speed = SPEEDS[this.speed.selectedIndex]));
    part("acts").hidden = clock.acts.length < 2;
  }

  update() {
    const { clock, camera } = this.player;
    this.scrubber.max = String(clock.length);
    this.scrubber.valueAsNumber = Math.floor(clock.position);
    const notch = SPEEDS.indexOf(clock.speed);
    if (this.speed.selectedIndex !== notch) this.speed.selectedIndex = notch;
    setText(
      part("play"),
      clock.playing ? "Pause" : clock.position === clock.length ? "Again" : "Play",
    );
    part("follow").setAttribute("aria-pressed", String(camera.following));
    for (const name of ["search", "walk"]) {
      part(`act-${name}`).setAttribute("aria-pressed", String(clock.act.name === name));
      part(`${name}-panel`).hidden = clock.act.name !== name;
    }
  }
}
