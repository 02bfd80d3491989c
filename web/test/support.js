// What the tests share: the native program ($WEND), what scripts/build-web has made, and browsers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.WEND ?? join(root, "build/dev/wend");
export const built = join(root, "build/web");
export const appAddress = pathToFileURL(join(built, "wend.html")).href;

/**
 * The objects that a command prints.
 * @param {string[]} args
 */
export function wend(...args) {
  const done = spawnSync(program, [...args, "--json"], {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  assert.ok(done.status === 0 || done.status === 1, done.stderr ?? String(done.error));
  return done.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH`);
  return found;
}

export function launch() {
  const executablePath = onPath("chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A maze with loops and over a hundred keys: a route is found at once, and a proof is not. */
export function hardMaze() {
  const recipe = "generate maze --size 101x101 --keys 26 --loops 0.15 --seed 1";
  /** @type {string} */
  const text = wend(...recipe.split(" "))[0].text;
  let floor = 0;
  return text.replace(/\./g, () => (++floor % 57 === 0 ? "z" : "."));
}
