// Files for the program, as src/platform gives them to the native one.
import fs from "node:fs";
import path from "node:path";

/** @import { Fault, Host } from "./types.js" */

const MOST_BYTES = 256 * 2 ** 20;

/** "ENOENT: no such file or directory, open 'a'" is "No such file or directory". */
function causeOf(/** @type {any} */ error) {
  const cause = /^\w+: ([^,]*)/.exec(error.message)?.[1] ?? error.message;
  return cause[0].toUpperCase() + cause.slice(1);
}

/**
 * Node cannot wait for a pipe or a terminal that another program has made non-blocking.
 * @template T
 * @param {() => T} attempt
 */
export function patiently(attempt) {
  for (;;) {
    try {
      return attempt();
    } catch (/** @type {any} */ error) {
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/**
 * @param {string} file
 * @param {boolean} isInput
 * @returns {Uint8Array | Fault}
 */
function readWhole(file, isInput) {
  const name = isInput ? "stdin" : file;
  const pieces = [];
  let descriptor = 0;
  try {
    if (!isInput) descriptor = fs.openSync(file, "r");
    for (let total = 0; total <= MOST_BYTES;) {
      const piece = Buffer.allocUnsafe(65536);
      const size = patiently(() => fs.readSync(descriptor, piece));
      if (size === 0) return Buffer.concat(pieces);
      pieces.push(Buffer.from(piece.subarray(0, size)));
      total += size;
    }
    return { error: `${name}: too large; the limit is 256 MiB` };
  } catch (/** @type {any} */ error) {
    if (error.code === "EOF") return Buffer.concat(pieces); // the end of a pipe, on Windows
    if (error.code === "EISDIR") return { error: `${name}: this is a folder, not a file` };
    return { error: `${name}: cannot be read: ${causeOf(error)}` };
  } finally {
    if (descriptor > 0) fs.closeSync(descriptor);
  }
}

/** @param {string} file */
function statusOf(file) {
  try {
    return fs.statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** @type {NonNullable<Host["write"]>} */
function write(file, bytes) {
  const old = statusOf(file);
  let beside;
  try {
    if (old && !old.isFile()) return void fs.writeFileSync(file, bytes);
    if (old) fs.accessSync(file, fs.constants.W_OK);
    const target = old ? fs.realpathSync(file) : file;
    beside = path.join(path.dirname(target), `.wend-${crypto.randomUUID()}`);
    fs.writeFileSync(beside, bytes, { flag: "wx", mode: old ? Number(old.mode) & 0o777 : 0o666 });
    fs.renameSync(beside, target);
  } catch (error) {
    if (beside && statusOf(beside)) fs.rmSync(beside);
    return { error: `cannot write ${file}: ${causeOf(error)}` };
  }
}

/** @param {string} folder */
function namesIn(folder) {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** @type {NonNullable<Host["findProjects"]>} */
function findProjects(map) {
  if (!statusOf(map)?.isFile()) return [];
  for (let folder = path.dirname(map); ; folder = path.join(folder, "..")) {
    const found = namesIn(folder).filter((name) => /^(?!\._).*\.tiled-project$/.test(name));
    if (found.length > 0 || path.resolve(folder) === path.resolve(folder, "..")) {
      return found.sort().map((name) => path.join(folder, name).replaceAll(path.sep, "/"));
    }
  }
}

/** @type {Host} */
export const disk = {
  read: (name) => readWhole(name, name === "-"),
  readLinked(file) {
    const status = statusOf(file);
    if (!status || status.isFile() || status.isDirectory()) return readWhole(file, false);
    return { error: `${file}: this is a pipe or a device, not a file` };
  },
  identify(file) {
    const status = statusOf(file);
    return status ? `${status.dev}:${status.ino}` : null;
  },
  write,
  findProjects,
  listFolder: (folder) => namesIn(folder + "."),
};
