import relay from "#relay";
import script from "#worker";

/**
 * @import { Reply, Request } from "../../bindings/wasm/src/types.js"
 * @import { Progress } from "../../bindings/wasm/src/wend.js"
 * @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} Watch
 */

/** How long a command may take to end, in ms, if its answer is wanted, and if it is not. */
const [PATIENCE_ON_STOP, PATIENCE_ON_ABORT] = [8000, 400];

/**
 * How long a new worker may take to report, in ms, before it is replaced by one that gets twice as
 * long. Under a debugger, Firefox now and then hangs a worker that starts another.
 */
const PATIENCE_ON_START = 2000;

/** From a disk, only a worker with a data address shares its origin with those that it starts. */
const RELAY_ADDRESS =
  location.protocol === "file:"
    ? `data:text/javascript,${encodeURIComponent(relay)}`
    : URL.createObjectURL(new Blob([relay], { type: "text/javascript" }));

/** @param {string} cause */
function crashed(cause) {
  return new Error(
    /memory|alloc|stack|recursion/i.test(cause)
      ? "The browser ran out of memory. Try a smaller puzzle, or the program."
      : `The solver failed: ${cause}`,
  );
}

/** A worker with a queue of commands. relay.js tells how one is stopped. */
export class Runner {
  /** @param {Promise<WebAssembly.Module>} module */
  constructor(module) {
    this.module = module;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<unknown>} */
    this.last = Promise.resolve();
    /** Makes the running command end with the best that it has. */
    this.stop = () => {};
  }

  /**
   * @param {Request} request
   * @param {Watch} watch
   */
  run(request, watch = {}) {
    const done = this.last.then(async () => {
      const module = await this.module;
      watch.signal?.throwIfAborted();
      const reply = await this.send(module, request, watch);
      watch.signal?.throwIfAborted();
      return reply;
    });
    this.last = done.catch(() => {});
    return done;
  }

  discardWorker() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Request} request
   * @param {Watch} watch
   * @returns {Promise<Reply>}
   */
  async send(module, request, { signal, onProgress }) {
    /** @type {ReturnType<typeof setTimeout>[]} */
    const timers = [];
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let restart;
    let abort = () => {};
    try {
      return await new Promise((resolve, reject) => {
        /** @type {(patience: number, failure: unknown) => void} */
        const end = (patience, failure) => {
          this.worker?.postMessage({ stop: true });
          timers.push(setTimeout(() => reject(failure), patience));
        };
        this.stop = () => end(PATIENCE_ON_STOP, new Error("Stopped, with no result."));
        abort = () => end(PATIENCE_ON_ABORT, signal?.reason);
        signal?.addEventListener("abort", abort);
        /** @param {number} patience */
        const post = (patience) => {
          const isNew = !this.worker;
          const worker = (this.worker ??= new Worker(RELAY_ADDRESS));
          worker.onerror = (event) => reject(crashed(event.message ?? "its worker did not start"));
          worker.onmessage = ({ data: { isUp, progress, reply, isLarge, crash } }) => {
            if (isUp) return clearTimeout(restart);
            if (progress) return onProgress?.(progress);
            if (isLarge) this.discardWorker();
            return reply ? resolve(reply) : reject(crashed(crash));
          };
          worker.postMessage(isNew ? { script, module, request } : { request });
          if (!isNew) return;
          restart = setTimeout(() => {
            this.discardWorker();
            post(2 * patience);
          }, patience);
        };
        post(PATIENCE_ON_START);
      });
    } catch (error) {
      this.discardWorker();
      throw error;
    } finally {
      [...timers, restart].forEach(clearTimeout);
      signal?.removeEventListener("abort", abort);
      this.stop = () => {};
    }
  }
}
