// The build joins all modules into one, with this file last, and drops their imports. So a name at
// the top level must be unique in this folder, and no other file may do work when it is loaded.
import { part } from "./dom.js";
import { Player } from "./player.js";
import { placeStrides } from "./trail.js";

/** @returns {Promise<import("./types.js").Scene>} */
function unpackScene() {
  const bytes = Uint8Array.from(atob(part("data").textContent), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).json();
}

const unpacked = await unpackScene();
for (const { walkers, crates } of unpacked.walks) {
  placeStrides(walkers.strides);
  placeStrides(crates.strides);
}
const { clock } = new Player(unpacked);
if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  clock.stopAt(clock.length);
} else {
  clock.toggle();
}
