// Compares the npm package with the native program, on one thread and by CPU time:
//   node measure.js WEND [FILE...]
// It solves each file too, besides its own puzzles. Each figure is the least of three runs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @type {typeof import("../../bindings/wasm/src/wend.js")} */
const wend = await import(new URL("../../build/wasm/package/index.js", import.meta.url).href);
const [program, ...files] = process.argv.slice(2);

/** @param {() => Promise<unknown>} work */
async function millisecondsOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** @type {(args: string[], input: string) => {milliseconds: number, result: any}} */
function runNative(args, input) {
  const script = '"$0" "$@" --json --threads 1; times';
  const output = execFileSync("bash", ["-c", script, program, ...args], { input, maxBuffer: 1e9 });
  const lines = output.toString().trim().split("\n");
  const times = [...(lines.at(-1) ?? "").matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * +minutes + +rest, 0);
  return { milliseconds: 1000 * seconds, result: JSON.parse(lines[0]) };
}

const vault = (await wend.examples("vault")).text;
const runs = [];
for (let run = 0; run < 21; run++) {
  const began = performance.now();
  await wend.solve(vault, { both: true });
  runs.push(performance.now() - began);
}
const median = runs.toSorted((a, b) => a - b)[10];
console.log(
  `A vault's two parts: ${runs[0].toFixed(1)} ms at first, median ${median.toFixed(2)} ms`,
);

const town = (await wend.examples("pilgrim")).text;
const big = (await wend.generate("maze", { size: 2001, seed: 1 })).text;
/** @type {[string, "solve" | "count", string, Record<string, string>][]} */
const tasks = [
  ["a 2001x2001 maze", "solve", big, {}],
  ["counting a 9x9 town", "count", town, { size: "9" }],
  ["a 6x6 town's least cost", "solve", town, { size: "6", target: "min" }],
];
for (const file of files) tasks.push([file, "solve", readFileSync(file, "utf8"), {}]);
for (const [name, command, text, options] of tasks) {
  const args = [command, ...Object.entries(options).flatMap(([key, value]) => [`--${key}`, value])];
  let [native, wasm] = [Infinity, Infinity];
  for (let run = 0; run < 3; run++) {
    const { milliseconds, result } = runNative(args, text);
    native = Math.min(native, milliseconds);
    const again = async () => assert.deepEqual(await wend[command](text, options), result);
    wasm = Math.min(wasm, await millisecondsOf(again));
  }
  const ratio = (wasm / native).toFixed(1);
  console.log(
    `${name}: native ${native.toFixed(0)} ms, WebAssembly ${wasm.toFixed(0)} ms, ${ratio} times`,
  );
}
