// Asks the library, at build time, for all that the front page shows.

/** @import { Example, Prepared } from "../app/types.js" */

/** The maze that solves itself on the front page. */
const HERO = { size: "27x17", keys: 6, loops: 0.08, seed: 4 };

/**
 * @param {typeof import("../../bindings/wasm/src/engine.js")} bindings
 * @param {BufferSource} wasm
 * @returns {Promise<Prepared>}
 */
export async function prepare({ start, settingsOf, linesOf }, wasm) {
  const engine = await start(await WebAssembly.compile(wasm));
  /** @type {(command: string, operands: string[], options?: object, text?: string) => any[]} */
  const ask = (command, operands, options = {}, text = "") => {
    const settings = settingsOf({ ...options, json: true });
    const reply = engine.run({ command, operands, options: settings, files: [["-", text]] }, {});
    if (reply.failure) throw new Error(reply.failure.message);
    return linesOf(reply);
  };
  /** @type {Example[]} */
  const examples = ask("examples", []).map(({ name, summary, kind, file }) => {
    const [{ text }] = ask("examples", [name]);
    return { name, summary, kind, text, scene: ask("turn", [file]).at(-1).scene };
  });
  examples.sort((a, b) => Number(b.name === "pilgrim") - Number(a.name === "pilgrim"));
  const [{ text }] = ask("generate", ["maze"], HERO);
  const [{ scene }] = ask("scene", [], {}, text);
  return { examples, hero: { text, scene }, tools: ask("tools", []) };
}
