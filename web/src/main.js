// The build joins all modules into one, with this file last, and drops their imports. So a name at
// the top level must be unique in this folder, and no other file may do work when it is loaded.
import { part, setText } from "./dom.js";
import { Player } from "./player.js";

/** @returns {Promise<import("./types.js").Scene>} */
function unpackScene() {
  const bytes = Uint8Array.from(atob(part("data").textContent), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).json();
}

const pagePlayer = new Player(await unpackScene());
setText(part("subtitle"), pagePlayer.scene.subtitle);
if (pagePlayer.scene.race?.comesFirst) pagePlayer.begin("race");
else pagePlayer.playThrough();
