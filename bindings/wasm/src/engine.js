// Starts the WebAssembly module, and turns options into requests and output into objects.
import load from "#loader";

/** @import { Engine, Reply, Request, System } from "./types.js" */

/** @param {string} base64 */
export function decodeBase64(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** @param {string} packed deflated, and then written in base64 */
export function unpack(packed) {
  const deflated = new Blob([decodeBase64(packed)]).stream();
  return new Response(deflated.pipeThrough(new DecompressionStream("deflate")));
}

/** @param {string} packed */
export async function compile(packed) {
  return WebAssembly.compile(await unpack(packed).arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @param {System} [system]
 * @returns {Promise<Engine>}
 */
export function start(module, system) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(module, imports).then((instance) => done(instance, module), reject);
    };
    load({ system, instantiateWasm }).then(resolve, reject);
  });
}

/** A module never gives memory back, so one that has grown large is best replaced. */
export function hasGrownLarge(/** @type {Engine} */ engine) {
  return engine.HEAPU8.length > 256 * 2 ** 20;
}

/** The one option that is given the word "true" or "false", and is no flag. */
const SPELT_OUT = "revisit";

/**
 * `{timeLimit: 2, both: true, start: [1, 2]}` is `--time-limit 2 --both --start 1,2`.
 * @param {Record<string, unknown>} options
 * @returns {Request["options"]}
 */
export function settingsOf(options) {
  return Object.entries(options).flatMap(([key, value]) => {
    const name = `--${key.replace(/[A-Z_]/g, (joint) => `-${joint.toLowerCase().replace("_", "")}`)}`;
    if (value === undefined || value === null) return [];
    if (typeof value === "boolean" && key !== SPELT_OUT) return value ? [[name]] : [];
    const text = Array.isArray(value) ? value.join(key === "size" ? "x" : ",") : String(value);
    return /** @type {Request["options"]} */ ([[name, text]]);
  });
}

/**
 * @param {Reply} reply to a request with `--json`
 * @returns {any[]}
 */
export function linesOf({ output }) {
  const lines = new TextDecoder().decode(output).split("\n");
  return lines.filter((line) => line !== "").map((line) => JSON.parse(line));
}
