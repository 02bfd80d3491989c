// Opens pages that the program ($WEND) writes in a real browser, and uses them as a viewer would.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, wend } from "./support.js";

/** @import { Browser, Page } from "playwright-core" */

const castle = ["tests/render/data/castle.txt", "--legend", "tests/render/data/castle.toml"];
const workshop = ["tests/render/data/workshop.txt", "--legend", "tests/render/data/workshop.toml"];

/**
 * Fails if the page reports an error or asks for anything but itself.
 * @param {Browser} browser
 * @param {string[]} args for `wend show`
 * @param {(page: Page, bytes: number) => Promise<void>} use
 */
async function withPage(browser, args, use) {
  const folder = mkdtempSync(join(tmpdir(), "wend-page-"));
  const file = join(folder, "page.html");
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, offline: true });
  try {
    wend("show", ...args, "-o", file);
    const address = pathToFileURL(file).href;
    /** @type {string[]} */
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() === address || trouble.push(request.url()));
    await page.goto(address);
    try {
      await page.locator(".figure b:visible").first().waitFor();
      await use(page, statSync(file).size);
    } finally {
      assert.deepEqual(trouble, []);
    }
  } finally {
    await page.close();
    rmSync(folder, { recursive: true });
  }
}

/** @param {Page} page */
function nextFrame(page) {
  return page.evaluate(() => new Promise(requestAnimationFrame));
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await nextFrame(page);
}

/** @param {Page} page */
async function boardPicture(page) {
  await nextFrame(page);
  return page.evaluate(() => document.querySelector("canvas")?.toDataURL());
}

/**
 * Where a point of the board is on the canvas, when all is shown.
 * @type {(page: Page, size: number[], point: number[]) => Promise<number[]>}
 */
async function pixelOn(page, size, point) {
  const box = await page.locator("#board").boundingBox();
  assert.ok(box);
  const sides = [box.width, box.height];
  const scale = Math.min(...sides.map((side, axis) => (side - 16) / size[axis]), 180);
  return sides.map((side, axis) => side / 2 + (point[axis] - size[axis] / 2) * scale);
}

/** @type {(page: Page, ink: string, pixel: number[]) => Promise<boolean>} */
function hasInkAt(page, ink, [x, y]) {
  return page.evaluate(
    (at) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      const board = document.querySelector("canvas");
      if (board) pen?.drawImage(board, -Math.round(at.x), -Math.round(at.y));
      const colour = document.documentElement.style.getPropertyValue(`--${at.ink}`);
      const bytes = [1, 3, 5].map((from) => parseInt(colour.slice(from, from + 2), 16));
      return String(pen?.getImageData(0, 0, 1, 1).data) === `${bytes},255`;
    },
    { ink, x, y },
  );
}

/** @type {(file: string) => any[]} */
const landmarksOf = (file) => wend("distances", file)[0].landmarks;

/**
 * Scrubs to the end of act 1, and compares the table with `wend distances`.
 * @param {Page} page
 * @param {string[]} puzzle
 */
async function checkTable(page, puzzle) {
  const [{ routes }] = wend("distances", ...puzzle);
  await press(page, "End", "2", "ArrowLeft");
  const table = await page.evaluate(() =>
    [...document.querySelectorAll("tr")].map((row) =>
      [...row.cells].map((cell) => (cell.matches(".waiting") ? "" : cell.textContent)),
    ),
  );
  assert.ok(routes.length > 0);
  for (const { from, to, steps } of routes) assert.equal(table[from + 1][to + 1], String(steps));
  assert.match(await page.innerText("#bots"), /^0 bots/);
}

/** @type {[string, string[], (page: Page, bytes: number) => Promise<void>][]} */
const visits = [
  [
    "a large maze plays, and scrubs to the steps that solve gives",
    ["example:vault"],
    async (page, bytes) => {
      assert.ok(bytes < 500_000, `${bytes} bytes`);
      await page.waitForFunction(() => Number(document.getElementById("found")?.textContent) > 0);
      await page.click("#play");
      const paused = await boardPicture(page);
      await page.waitForTimeout(150);
      assert.equal(await boardPicture(page), paused);

      await page.fill("#scrubber", (await page.getAttribute("#scrubber", "max")) ?? "");
      await nextFrame(page);
      const [{ steps, order }] = wend("solve", "example:vault");
      assert.equal(await page.innerText("#step"), String(steps));
      assert.deepEqual(await page.locator("#order .badge").allInnerTexts(), order);
      assert.equal(await page.locator("#held .waiting").count(), 0);
      await checkTable(page, ["example:vault"]);
    },
  ],
  [
    "a level with every rule has the same table, and the bots of one landmark can be followed",
    castle,
    async (page) => {
      await checkTable(page, castle);
      await press(page, "Home", "ArrowRight");
      const all = await boardPicture(page);
      await page.selectOption("#landmark", { label: "start at 1,1" });
      assert.notEqual(await boardPicture(page), all);
      assert.equal(await page.innerText("#bots"), "2 bots after 1 step");
      await press(page, "Escape");
      assert.equal(await boardPicture(page), all);
    },
  ],
  [
    "pointing at a key lights up its door; zoom, pan and theme change the picture",
    ["example:first", "--act", "2"],
    async (page) => {
      await press(page, "Home");
      const box = await page.locator("#board").boundingBox();
      assert.ok(box);
      const cell = (box.width - 16) / 11;
      /** @type {(x: number, y: number) => {x: number, y: number}} */
      const pixel = (x, y) => ({ x: 8 + x * cell, y: box.height / 2 + (y - 2.5) * cell });
      /** @type {(x: number, y: number) => Promise<string>} */
      const colourAt = (x, y) =>
        page.evaluate(
          (at) => {
            const pen = document.querySelector("canvas")?.getContext("2d");
            const copy = new OffscreenCanvas(1, 1).getContext("2d");
            if (pen) copy?.drawImage(pen.canvas, -Math.round(at.x), -Math.round(at.y));
            return String(copy?.getImageData(0, 0, 1, 1).data);
          },
          pixel(x, y),
        );
      const [door, otherKey] = [await colourAt(8.2, 1.3), await colourAt(9.2, 3.5)];
      await page.hover("#board", { position: pixel(1.5, 1.5) });
      await nextFrame(page);
      assert.equal(await page.innerText("#tip"), "key a at 1,1");
      assert.equal(await colourAt(8.2, 1.3), door);
      assert.notEqual(await colourAt(9.2, 3.5), otherKey);

      await page.mouse.move(0, 0);
      const seen = new Set([await boardPicture(page)]);
      for (const key of ["+", "d", "t"]) {
        await press(page, key);
        seen.add(await boardPicture(page));
      }
      assert.equal(seen.size, 4);
      await press(page, "0", "t");
      assert.ok(seen.has(await boardPicture(page)));
    },
  ],
  [
    "a town has each of its solutions, with its cost",
    ["example:pilgrim", "--target", "<=0"],
    async (page) => {
      const shown = [];
      await press(page, "End");
      for (let turn = await page.locator("#solution option").count(); turn > 0; turn--) {
        shown.push(`${await page.innerText("#step")} ${await page.innerText("#cost")}`);
        await press(page, "]");
      }
      const listed = wend("solve", "example:pilgrim", "--target", "<=0", "--all");
      const wanted = listed.map(({ steps, cost }) => `${steps} ${cost.replace("-", "−")}`);
      assert.deepEqual(shown.sort(), wanted.sort());
    },
  ],
  [
    "a slide is one step, and a crate that falls comes back when the step is taken back",
    workshop,
    async (page) => {
      const [{ steps }] = wend("solve", ...workshop);
      await press(page, "End");
      assert.equal(await page.innerText("#step"), String(steps));
      assert.match(await page.innerText("#legend"), /crate.*ice.*belt.*gate of grate/s);
      // The colour near the top left of the crate at 2,1, on a board of 11 x 5 that fills the width.
      const atCrate = () =>
        page.evaluate(() => {
          const canvas = document.querySelector("canvas");
          const cell = ((canvas?.width ?? 0) - 16) / 11;
          const [x, y] = [8 + 2.5 * cell, (canvas?.height ?? 0) / 2 - 1.32 * cell];
          const copy = new OffscreenCanvas(1, 1).getContext("2d");
          if (canvas) copy?.drawImage(canvas, -Math.round(x), -Math.round(y));
          return copy?.getImageData(0, 0, 1, 1).data.join();
        });
      assert.equal(await atCrate(), "255,255,255,255");
      await page.fill("#scrubber", "0");
      await nextFrame(page);
      assert.equal(await atCrate(), "192,138,82,255");
    },
  ],
  [
    "a town with many solutions has fifty, and says how many there are",
    ["example:pilgrim", "--size", "7x7"],
    async (page) => {
      assert.equal(await page.locator("#solution option").count(), 50);
      assert.match(await page.innerText("#solution-count"), /50 of the 5,040,485,201 solutions/);
    },
  ],
  [
    "act 2 keeps the verdict and the table in view, and its keys work after a chip or a menu",
    ["example:first"],
    async (page) => {
      await press(page, "End", "Home");
      assert.equal(await page.innerText("#step"), "0");
      assert.ok(await page.isVisible("#walk-panel"));
      assert.match(await page.innerText("#ending"), /20 steps/);
      assert.ok(await page.isVisible("#table"));
      assert.equal(await page.locator("#table .waiting:not(:empty)").count(), 0);

      await page.focus("#order .chip");
      await press(page, "Enter", "ArrowRight");
      assert.equal(await page.innerText("#step"), "7");
      await press(page, " ");
      assert.equal(await page.innerText("#play"), "Pause");
      await page.focus("#speed");
      await press(page, " ", "Home", "ArrowRight");
      assert.equal(await page.innerText("#step"), "1");
      assert.equal(await page.inputValue("#speed"), "1×");

      const box = await page.locator("#board").boundingBox();
      assert.ok(box);
      const cell = (box.width - 16) / 11;
      await page.click("#board", { position: { x: 8 + 9.5 * cell, y: box.height / 2 + cell } });
      await nextFrame(page);
      assert.equal(await page.innerText("#step"), "20");
    },
  ],
  [
    "the race ends with the counts of solve --method, and can be wound back and left",
    ["example:escape", "--race"],
    async (page) => {
      const pictures = () =>
        page.$$eval("#race canvas", (all) =>
          all.map((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL()),
        );
      await press(page, "Home", "ArrowRight", "ArrowRight");
      const early = await pictures();
      assert.equal(await page.innerText("#race-states"), "3");
      assert.equal(await page.locator("#racers [data-status=running]").count(), 3);
      await press(page, "End");
      const counts = ["bfs", "dijkstra", "astar"].map((method) => {
        const [{ stats }] = wend("solve", "example:escape", "--method", method, "--stats");
        return `${stats.phases[0].states} states`;
      });
      assert.deepEqual(await page.locator("#race [data-status] span").allInnerTexts(), counts);
      assert.deepEqual(
        await page.locator(".standing").allInnerTexts(),
        Array(3).fill("Proved: 58 steps"),
      );
      assert.ok((await pictures()).every((picture, index) => picture !== early[index]));
      await press(page, "Home", "ArrowRight", "ArrowRight");
      assert.deepEqual(await pictures(), early);
      await press(page, "2", "End");
      assert.equal(await page.innerText("#step"), "58");
      assert.ok(await page.isHidden("#race"));
    },
  ],
  [
    "a town's race says why a route is cut off",
    ["example:pilgrim"],
    async (page) => {
      await page.click("#act-race");
      await press(page, "Home");
      const [blind, , byCost] = await page.locator(".latest").allInnerTexts();
      assert.equal(blind, "cost 4: goes on");
      assert.equal(byCost, "cost 4: too far from the target");
      await press(page, "End");
      assert.match(await page.innerText("#racers"), /(Proved: 22 steps.*meets the target.*){3}/s);
    },
  ],
  [
    "the cross of a broken step is not covered by the walker",
    ["example:first", "--route", "wws"],
    async (page) => {
      await press(page, "End");
      // Two points as far from the middle of the walker, who is at 3,3 and has tried to go south.
      const [above, below] = [3.18, 3.82].map((y) => pixelOn(page, [11, 5], [3.5, y]));
      assert.ok(!(await hasInkAt(page, "floor", await above)), "the walker is as large as that");
      assert.ok(await hasInkAt(page, "bad", await below));
    },
  ],
  [
    "a tooltip at an edge of a phone is whole",
    ["example:vault", "--act", "2"],
    async (page) => {
      await page.setViewportSize({ width: 360, height: 740 });
      await press(page, "Home");
      const board = await page.locator("#board").boundingBox();
      assert.ok(board);
      const keys = landmarksOf("example:vault").filter(({ type }) => type === "key");
      const ends = ["x", "y"].flatMap((axis) => {
        const sorted = keys.toSorted((a, b) => a[axis] - b[axis]);
        return [sorted[0], sorted.at(-1)];
      });
      for (const { name, x, y } of ends) {
        const [left, top] = await pixelOn(page, [81, 81], [x + 0.5, y + 0.5]);
        await page.mouse.move(board.x + left, board.y + top);
        assert.equal(await page.innerText("#tip"), `key ${name} at ${x},${y}`);
        const tip = await page.locator("#tip").boundingBox();
        assert.ok(tip && tip.x >= board.x && tip.x + tip.width <= board.x + board.width + 1);
        assert.ok(tip.y >= board.y && tip.y + tip.height <= board.y + board.height + 1);
      }
    },
  ],
  [
    "a jump to a key brings it into view, and Follow stays on the walker who took it",
    ["example:vault", "--split", "--act", "2"],
    async (page) => {
      const board = await page.locator("#board").boundingBox();
      assert.ok(board);
      const inner = landmarksOf("example:vault").filter(
        ({ type, x, y }) => type === "key" && Math.min(x, y) > 8 && Math.max(x, y) < 72,
      );
      const nameAtCentre = async () => {
        await nextFrame(page);
        await page.mouse.move(board.x + board.width / 2, board.y + board.height / 2);
        return page.innerText("#tip");
      };
      await press(page, "Home", ...Array(6).fill("+"));
      for (const follows of [false, true]) {
        assert.equal(await page.getAttribute("#follow", "aria-pressed"), String(follows));
        for (const { name, x, y } of inner.slice(0, 6)) {
          await page.click(`#order [aria-label^="Go to key ${name},"]`);
          assert.equal(await nameAtCentre(), `key ${name} at ${x},${y}`);
        }
        await press(page, "f");
      }
      await press(page, "f");
      const [{ name }] = inner;
      const step = await page.innerText(`#order [aria-label^="Go to key ${name},"]`);
      await page.fill("#scrubber", step.replace(/\D/g, ""));
      assert.match(await nameAtCentre(), new RegExp(`^key ${name} `));
    },
  ],
  [
    "a phone has zoom, Follow and a scrubber of its own width",
    ["example:crew"],
    async (page) => {
      await page.setViewportSize({ width: 360, height: 740 });
      assert.ok(await page.isVisible("#follow"));
      assert.ok(((await page.locator("#scrubber").boundingBox())?.width ?? 0) > 300);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
  ],
  [
    "a broken route ends with its reason, and a title stays text",
    ["example:first", "--route", "wws", "--title", "</title><script>console.log(1)</script>"],
    async (page) => {
      await press(page, "End");
      assert.equal(await page.innerText("#ending"), "Step 3 breaks a rule: there is a wall at 3,4");
      assert.equal(await page.innerText("h1"), "</title><script>console.log(1)</script>");
    },
  ],
];

test("the page", async (suite) => {
  const browser = await launch();
  try {
    for (const [name, args, use] of visits)
      await suite.test(name, () => withPage(browser, args, use));
  } finally {
    await browser.close();
  }
});
