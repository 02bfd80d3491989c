#!/usr/bin/env node
// The `wend` command. The program runs in a worker, so that this thread can hear Ctrl-C and the
// keyboard. The two share a few numbers.
import fs from "node:fs";
import tty from "node:tty";
import threads from "node:worker_threads";
import zlib from "node:zlib";
import { disk, patiently } from "./disk.js";
import { start } from "./engine.js";
import { launch } from "./launch.js";

/** @import { System } from "./types.js" */

const [SEARCHING, INTERRUPTED, KEYS_SENT, COLUMNS, ROWS] = [0, 1, 2, 3, 4];
const TAKE_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_SCREEN_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const KEYBOARD = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";

/** @param {number} stream */
function canMoveCursor(stream) {
  return tty.isatty(stream) && process.env.TERM !== "dumb";
}

/** @type {System["writeTo"]} */
function writeTo(stream, bytes) {
  try {
    for (let done = 0; done < bytes.length;) {
      done += patiently(() => fs.writeSync(stream, bytes, done));
    }
    return "";
  } catch (/** @type {any} */ error) {
    return error.code;
  }
}

/** @param {{words: string[], shared: Int32Array, statusColumns: number}} given */
async function runProgram({ words, shared, statusColumns }) {
  const port = /** @type {threads.MessagePort} */ (threads.parentPort);
  let keysRead = 0;
  /** @type {System} */
  const system = {
    ...disk,
    launch,
    writeTo,
    statusColumns,
    columns: shared[COLUMNS],
    colour: canMoveCursor(1) && !process.env.NO_COLOR,
    inputIsTerminal: tty.isatty(0),
    hasTerminal: canMoveCursor(1),
    searching: () => Atomics.store(shared, SEARCHING, 1),
    stopped: () => Atomics.load(shared, INTERRUPTED) === 1,
    pause: (milliseconds) => void Atomics.wait(shared, INTERRUPTED, 0, milliseconds),
    window: () => ({ columns: shared[COLUMNS], rows: shared[ROWS] }),
    takeTerminal(taken) {
      writeTo(1, Buffer.from(taken ? TAKE_SCREEN : GIVE_SCREEN_BACK));
      port.postMessage(taken);
    },
    readKeys(milliseconds) {
      Atomics.wait(shared, KEYS_SENT, keysRead, milliseconds);
      const keys = threads.receiveMessageOnPort(port);
      if (keys) keysRead++;
      return keys ? keys.message : new Uint8Array();
    },
  };
  const { default: packed } = await import("#packed");
  // The streams that `compile` shares with browsers would take longer than most commands do.
  const wasm = zlib.inflateSync(Buffer.from(packed, "base64"), { chunkSize: 1 << 23 });
  const engine = await start(new WebAssembly.Module(wasm), system);
  process.exit(engine.callMain(words));
}

/**
 * Sends the worker what is typed, or null when the keyboard is gone, while it has the terminal.
 * @param {threads.Worker} worker
 * @param {Int32Array} shared
 */
function lendKeyboard(worker, shared) {
  /** @type {tty.ReadStream | undefined} */
  let keyboard;
  /** @param {Buffer | null} keys */
  const send = (keys) => {
    worker.postMessage(keys?.includes(3) ? null : keys); // Ctrl-C
    Atomics.add(shared, KEYS_SENT, 1);
    Atomics.notify(shared, KEYS_SENT);
  };
  worker.on("message", (taken) => {
    keyboard?.setRawMode(false).destroy();
    keyboard = undefined;
    try {
      if (taken) keyboard = new tty.ReadStream(fs.openSync(KEYBOARD, "r+")).setRawMode(true);
    } catch {
      send(null);
    }
    keyboard?.on("data", send).on("end", () => send(null));
  });
  process.on("SIGTERM", () => {
    if (keyboard) writeTo(1, Buffer.from(GIVE_SCREEN_BACK));
    keyboard?.setRawMode(false);
    dieOf("SIGTERM");
  });
}

/** @param {NodeJS.Signals} signal */
function dieOf(signal) {
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

function superviseProgram() {
  const shared = new Int32Array(new SharedArrayBuffer(20));
  if (tty.isatty(1)) {
    const measure = () => shared.set([process.stdout.columns || 100, process.stdout.rows], COLUMNS);
    process.stdout.on("resize", measure);
    measure();
  }
  const statusColumns = canMoveCursor(2) ? process.stderr.columns || 100 : 0;
  const worker = new threads.Worker(new URL(import.meta.url), {
    workerData: { words: process.argv.slice(2), shared, statusColumns },
    resourceLimits: { stackSizeMb: 32 },
    stdout: true,
    stderr: true,
  });
  let interruptedAt = Infinity;
  process.on("SIGINT", () => {
    interruptedAt = Math.min(interruptedAt, Date.now());
    if (!shared[SEARCHING] || Date.now() > interruptedAt + 1000) dieOf("SIGINT");
    Atomics.store(shared, INTERRUPTED, 1);
  });
  lendKeyboard(worker, shared);
  worker.on("error", (error) => {
    writeTo(2, Buffer.from(`wend: internal error: ${error.message}\n`));
    process.exit(2);
  });
  worker.on("exit", (code) => process.exit(code));
}

if (threads.isMainThread) superviseProgram();
else await runProgram(threads.workerData);
