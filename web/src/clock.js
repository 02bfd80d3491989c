/**
 * After a share of an act's seconds, its steps times the share to the power `easing` are taken.
 * @typedef {{name: "search" | "walk" | "race", steps: number, seconds: number, easing: number}} Act
 */

export const SPEEDS = [1 / 64, 1 / 16, 1 / 4, 1 / 2, 1, 2, 4, 16];

/** The seconds for which the last picture of an act stays. */
const REST = 1.5;

/**
 * Counts steps through all the acts. The end of one act and the start of the next are one apart.
 */
export class Clock {
  /**
   * @param {Act[]} acts
   * @param {() => void} onChange
   */
  constructor(acts, onChange) {
    this.acts = acts;
    this.onChange = onChange;
    this.position = 0;
    this.playing = false;
    this.speed = 1;
  }

  /** @param {number} index */
  startOf(index) {
    return this.acts.slice(0, index).reduce((sum, act) => sum + act.steps + 1, 0);
  }

  get length() {
    return this.startOf(this.acts.length) - 1;
  }

  get index() {
    return this.acts.findLastIndex((_, index) => this.startOf(index) <= this.position);
  }

  get act() {
    return this.acts[this.index];
  }

  /** The steps into the act. */
  get time() {
    return Math.min(this.position - this.startOf(this.index), this.act.steps);
  }

  /** @param {number} position */
  seek(position) {
    this.position = Math.max(0, Math.min(position, this.length));
    if (this.position === this.length) this.playing = false;
    this.onChange();
  }

  /** @param {number} position */
  stopAt(position) {
    this.playing = false;
    this.seek(position);
  }

  /** @param {number} steps */
  step(steps) {
    this.stopAt((steps > 0 ? Math.floor(this.position) : Math.ceil(this.position)) + steps);
  }

  /** @param {Act["name"]} name */
  begin(name) {
    const index = this.acts.findIndex((act) => act.name === name);
    if (index >= 0) this.seek(this.startOf(index));
  }

  toggle() {
    this.playing = !this.playing;
    this.seek(this.playing && this.position === this.length ? 0 : this.position);
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
    this.onChange();
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { steps, seconds: duration, easing } = this.act;
    const start = this.startOf(this.index);
    const end = start + steps;
    if (this.position < end) {
      const share = (this.time / steps) ** (1 / easing) + (seconds * this.speed) / duration;
      this.seek(start + steps * Math.min(share, 1) ** easing);
    } else {
      this.seek(Math.min(end + 1, this.position + seconds / REST));
    }
  }
}
