// A puzzle in the fragment of an address: its fields as JSON, deflated, in base64 for URLs.
import { decodeBase64 } from "../../bindings/wasm/src/engine.js";
import { puzzleOf } from "./store.js";

/** @import { Puzzle } from "./types.js" */

const MOST_BYTES = 32 * 2 ** 20;

/** @param {Uint8Array} bytes */
export function lettersOf(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {Puzzle} puzzle */
export async function packPuzzle(puzzle) {
  const fields = JSON.stringify(puzzle, (key, value) =>
    key in puzzle && (value === false || value.length === 0) ? undefined : value,
  );
  const deflated = new Blob([fields]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = btoa(lettersOf(new Uint8Array(await new Response(deflated).arrayBuffer())));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
export async function unpackPuzzle(packed) {
  let size = 0;
  const limit = new TransformStream({
    transform(piece, output) {
      if ((size += piece.length) > MOST_BYTES) throw new RangeError();
      output.enqueue(piece);
    },
  });
  try {
    const bytes = decodeBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return puzzleOf(await new Response(inflated.pipeThrough(limit)).json());
  } catch (cause) {
    const fault = size > MOST_BYTES ? "holds more than 32 MiB" : "is damaged, or was cut short";
    throw new Error(`The link ${fault}.`, { cause });
  }
}
