// Runs the library's commands, one at a time. relay.js tells how one is stopped.
import { hasGrownLarge, start } from "../../bindings/wasm/src/engine.js";

/** @import { Engine, Request } from "../../bindings/wasm/src/types.js" */

/** @param {string} address */
function isReadable(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/**
 * Dropped files have lost their folders, so a file is also found by its name alone.
 * @param {Request} request
 * @param {string} path
 */
function readLinked({ files }, path) {
  /** @type {(whole: string) => string | undefined} */
  const nameOf = (whole) => whole.split(/[\\/]/).at(-1);
  const whole = new URL(path, "file:///").href;
  const exact = files.filter(([other]) => new URL(other, "file:///").href === whole);
  const found =
    exact.length > 0 ? exact : files.filter(([other]) => nameOf(other) === nameOf(path));
  if (found.length === 1) return found[0][1];
  const advice = found.length === 0 ? "open or drop that file too" : "several files have that name";
  return { error: `${path}: cannot be read: ${advice}` };
}

/** @type {Promise<Engine> | undefined} */
let started;
let hearsStop = false;

/** @param {MessageEvent<{module: WebAssembly.Module, probe: string, request: Request, token: string}>} event */
self.onmessage = async ({ data: { module, probe, request, token } }) => {
  try {
    if (!started) hearsStop = isReadable(probe);
    const engine = await (started ??= start(module));
    const reply = engine.run(request, {
      readLinked: (path) => readLinked(request, path),
      progress: (progress) => postMessage({ progress }),
      stopped: () => hearsStop && !isReadable(token),
    });
    postMessage({ reply, isLarge: hasGrownLarge(engine) });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
