/** @import { Scene } from "./types.js" */

/** The colours in use, for the canvas and, as variables, for the style sheet. */
export class Theme {
  /**
   * @param {Scene} scene
   * @param {() => void} onChange
   */
  constructor(scene, onChange) {
    this.scene = scene;
    this.onChange = onChange;
    this.palette = scene.palettes.light;
    const system = matchMedia("(prefers-color-scheme: dark)");
    const { dataset } = document.documentElement;
    const obey = () =>
      this.use(dataset.theme === "system" ? system.matches : dataset.theme === "dark");
    system.addEventListener("change", obey);
    obey();
  }

  /** @param {boolean} dark */
  use(dark) {
    const name = dark ? "dark" : "light";
    const { style } = document.documentElement;
    this.palette = this.scene.palettes[name];
    style.colorScheme = name;
    this.palette.forEach((colour, ink) => style.setProperty(`--ink-${ink}`, colour));
    for (const [role, ink] of Object.entries(this.scene.inks)) {
      style.setProperty(`--${role}`, this.palette[ink]);
    }
    const ramp = this.palette.slice(this.scene.inks.ramp);
    style.setProperty("--trail", `linear-gradient(90deg, ${ramp.join()})`);
    this.onChange();
  }

  toggle() {
    const dark = this.palette === this.scene.palettes.light;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    this.use(dark);
  }
}

/**
 * The ink that shows how far along something is.
 * @param {Scene} scene
 * @param {number} share
 */
export function rampInk(scene, share) {
  const last = scene.palettes.light.length - 1;
  return scene.inks.ramp + Math.round(Math.min(share, 1) * (last - scene.inks.ramp));
}
