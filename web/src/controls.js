// The buttons and the keyboard.
import { SPEEDS } from "./clock.js";
import { find, part, setText } from "./dom.js";

/** @import { Player } from "./player.js" */

const ZOOM_NOTCH = 1.5;
const PAN_PIXELS = 80;

/**
 * @param {Player} player
 * @returns {Record<string, () => void>}
 */
function viewActions({ camera, theme }) {
  return {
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
 * @param {Player} player
 * @param {number} stride
 * @returns {Record<string, () => void>}
 */
function replayActions(player, stride) {
  const { clock } = player;
  return {
    " ": () => clock.toggle(),
    arrowright: () => clock.step(stride),
    arrowleft: () => clock.step(-stride),
    arrowup: () => clock.changeSpeed(1),
    arrowdown: () => clock.changeSpeed(-1),
    home: () => clock.stopAt(clock.startOf(clock.index)),
    end: () => clock.stopAt(clock.length),
    1: () => player.begin("search"),
    2: () => player.begin("walk"),
    3: () => player.begin("race"),
    n: () => player.pickNext(1),
    p: () => player.pickNext(-1),
    "]": () => player.pickNext(1),
    "[": () => player.pickNext(-1),
    escape: () => player.pickLandmark(null),
  };
}

/**
 * Whether the key is the browser's, or has a meaning of its own for the control in focus. A menu
 * keeps the up and down arrows, and a chip has Enter.
 * @param {KeyboardEvent} event
 */
export function isTaken(event) {
  const { key, target } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (event.defaultPrevented || (isShortcut && !event.getModifierState("AltGraph"))) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("input:not([type=range]), textarea, [contenteditable], dialog")) return true;
  if (key === " ") return target.matches("button:not(.chip), summary");
  if (/^Arrow(Up|Down)/.test(key) && target.matches("select")) return true;
  return /^(Arrow|Home|End)/.test(key) && target.matches("#table-frame:focus-visible");
}

/** After a use of the mouse or a finger, the keyboard is still the player's. */
function releaseFocusAfterPointing() {
  let isPointing = false;
  document.addEventListener("pointerdown", () => (isPointing = true), true);
  document.addEventListener("keydown", () => (isPointing = false), true);
  for (const [name, controls] of [
    ["click", "button, summary, a, #table-frame"],
    ["change", "select"],
  ]) {
    document.addEventListener(name, () => {
      const focus = document.activeElement;
      if (isPointing && focus instanceof HTMLElement && focus.matches(controls)) focus.blur();
    });
  }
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
      "act-race": "3",
      "zoom-in": "+",
      "zoom-out": "-",
      "zoom-fit": "0",
      follow: "f",
      theme: "t",
    };
    for (const [id, key] of Object.entries(keyOfButton)) {
      part(id).addEventListener("click", viewActions(player)[key] ?? replayActions(player, 1)[key]);
    }
    releaseFocusAfterPointing();
    // On the window, so that an app's own keys come first.
    window.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const replay = player.replaying ? replayActions(player, event.shiftKey ? 10 : 1) : {};
      const action = viewActions(player)[key] ?? replay[key];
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
  }

  update() {
    const { clock, camera, panels, scene, race, fetchRace } = this.player;
    const hasRace = Boolean(scene.race ?? fetchRace);
    const hasTwoActs = Boolean(panels.search && scene.maze?.showsWalk);
    part("acts").hidden = !hasTwoActs && !hasRace;
    part("acts").classList.toggle("numbered", hasTwoActs);
    part("act-search").hidden = !hasTwoActs;
    part("act-race").hidden = !hasRace;
    part("stage").classList.toggle("racing", Boolean(race));
    part("table-panel").hidden = !panels.search || Boolean(race);
    this.scrubber.max = String(clock.length);
    this.scrubber.valueAsNumber = Math.floor(clock.position);
    const notch = SPEEDS.indexOf(clock.speed);
    if (this.speed.selectedIndex !== notch) this.speed.selectedIndex = notch;
    setText(
      part("play"),
      clock.playing
        ? "Pause"
        : clock.position > 0 && clock.position === clock.length
          ? "Again"
          : "Play",
    );
    part("follow").setAttribute("aria-pressed", String(camera.following));
    for (const name of ["search", "walk", "race"]) {
      part(`act-${name}`).setAttribute("aria-pressed", String(clock.act.name === name));
      part(`${name}-panel`).hidden = clock.act.name !== name;
    }
  }
}
