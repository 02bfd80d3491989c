// Uses build/web/wend.html from the disk, with no network, as people would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { appAddress, built, hardMaze, launch, root, wend } from "./support.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
/** @type {Record<string, string>} */
const ARROWS = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft" };

/** @type {Browser} */
let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/**
 * Fails if the page reports an error or asks a server for anything.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserContextOptions} device
 */
function visit(name, use, device = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      ...device,
    });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    /** @type {string[]} */
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => {
      const isStop = message.location().url.startsWith("blob:"); // see app/relay.js
      if (message.type() === "error" && !isStop) trouble.push(message.text());
    });
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || trouble.push(request.url()),
    );
    try {
      await page.goto(appAddress);
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(trouble, []);
    }
  });
}

/** @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** @type {(page: Page, text: string) => Promise<void>} */
async function paste(page, text) {
  await page.click("#open");
  await page.fill("#pasted", text);
  await page.click("#open-pasted");
}

/** @type {(page: Page, name: string) => Promise<void>} */
async function openExample(page, name) {
  await page.click("#brand");
  await page.click(`[data-example=${name}]`);
  await sees(page, "#announcer", /^Step/);
}

/** @param {Page} page */
async function textOf(page) {
  return (await page.locator("#text-editor .cm-line").allTextContents()).join("\n").trim();
}

/**
 * The pixel of a place, on a board of so many places with a margin round them, when all is shown.
 * @type {(page: Page, size: number[], place: number[], margin?: number) => Promise<[number, number]>}
 */
async function pixelOf(page, size, [x, y], margin = 0) {
  const box = await page.locator("#board").boundingBox();
  assert.ok(box);
  const fits = [(box.width - 16) / (size[0] + margin), (box.height - 16) / (size[1] + margin)];
  const scale = Math.min(...fits, 180);
  return [
    box.x + box.width / 2 + (x - (size[0] - 1) / 2) * scale,
    box.y + box.height / 2 + (y - (size[1] - 1) / 2) * scale,
  ];
}

/** @type {(page: Page, format: string) => Promise<string>} */
async function saved(page, format) {
  await page.click("#save");
  const download = page.waitForEvent("download");
  await page.click(`#formats [value=${format}]`);
  const file = `${await (await download).path()}.${format}`;
  await (await download).saveAs(file);
  return file;
}

test("the app is one file of at most 4 MB", () => {
  assert.ok(statSync(join(built, "wend.html")).size <= 4_000_000);
});

visit(
  "the front page moves, and has every example",
  async (page) => {
    const picture = () => page.evaluate(() => document.querySelector("canvas")?.toDataURL());
    await sees(page, "#hero-caption", "bots");
    const first = await picture();
    await sees(page, "#hero-caption", "route");
    assert.notEqual(await picture(), first);
    assert.equal(await page.locator(".card").count(), wend("examples").length);
  },
  { reducedMotion: "no-preference" },
);

visit("the riddle is played by keys, clicks and hints, and outlasts a reload", async (page) => {
  await page.click("#play-riddle");
  await sees(page, "#play-cost", /^4$/);
  await page.keyboard.press("ArrowLeft");
  await sees(page, "#play-message", "already walked");
  await page.mouse.click(...(await pixelOf(page, [5, 5], [2, 2], 0.2)));
  await sees(page, "#play-cost", /^16$/);
  await page.click("#go-undo");
  await sees(page, "#play-cost", /^8$/);
  await page.reload();
  await sees(page, "#play-cost", /^8$/);
  await page.keyboard.press("h");
  await sees(page, "#play-message", "Hint: go 2 steps south");
  const [{ route }] = wend("solve", "example:pilgrim");
  for (const step of route.slice(3)) await page.keyboard.press(ARROWS[step]);
  await sees(page, "#play-message", "The best is 22 too");
  await page.click("#give-up");
  await sees(page, "#solution-count", "all 3 solutions");
});

visit("every small maze is won by the route that the program gives", async (page) => {
  for (const { name, file } of wend("examples")) {
    if (name === "vault" || name === "pilgrim") continue;
    await openExample(page, name);
    await sees(page, "#play-steps", /^0$/);
    const [{ route, steps }] = wend("solve", file);
    for (const key of route.replace(/[: ]/g, "")) await page.keyboard.press(ARROWS[key] ?? key);
    await sees(page, "#play-message", `The best is ${steps} too`);
  }
});

visit(
  "a phone plays by swipe and tap, and no screen is wider than it",
  async (page) => {
    await page.tap("[data-example=first]");
    await sees(page, "#play-steps", /^0$/);
    const [x, y] = await pixelOf(page, [11, 5], [8, 3]);
    const finger = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of /** @type {const} */ ([
      ["touchStart", [{ x, y }]],
      ["touchMove", [{ x: x - 40, y }]],
      ["touchMove", [{ x: x - 90, y }]],
      ["touchEnd", []],
    ])) {
      await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [...touchPoints] });
    }
    await sees(page, "#announcer", "Step 1, at 4,3");
    await page.touchscreen.tap(...(await pixelOf(page, [11, 5], [1, 1])));
    await sees(page, "#announcer", "Step 6, at 1,1");
    for (const link of ["[href='#solve']", "[href='#edit']", "#brand"]) {
      await page.tap(link);
      await page.waitForTimeout(300);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, link);
    }
  },
  PHONE,
);

visit("a pasted vault gives both parts and both acts", async (page) => {
  await paste(page, `My input for day 18\n\n${readFileSync(join(root, "examples/vault.txt"))}`);
  const parts = wend("solve", "--both", "example:vault");
  for (const { steps } of parts) await sees(page, ".answer", `${steps} steps`);
  await sees(page, "#remarks li", /Line 1$/);
  await page.click(".answer >> nth=1");
  await sees(page, "#ending", `${parts[1].steps} steps`);
  assert.equal(await page.textContent("#route"), parts[1].route);
  await page.click("#act-search");
  await sees(page, "#bots", "after 0 steps");
});

visit("the race is run on request, for the part that is shown", async (page) => {
  await page.click("[data-example=vault]");
  await sees(page, "#ending", "3672 steps");
  await page.click("#act-race");
  await sees(page, "#racers", "Proved");
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 800);
  const [{ racers }] = wend("show", "example:vault", "--race");
  for (const { states } of racers) await sees(page, "#race", states.toLocaleString("en"));
  await page.click(".answer >> nth=1");
  await sees(page, "#all-steps", "2338 steps");
  await page.keyboard.press("3");
  await sees(page, "#racers li:first-child", "Gave up");
  await sees(page, "#racers li:last-child", "Proved: 2,338 steps");

  await openExample(page, "sokoban");
  assert.ok(await page.isVisible("#board"));
  await page.click("[href='#solve']");
  await sees(page, "#ending", "no route is shorter");
  assert.ok(await page.isHidden("#act-race"));
});

visit("an error leads to its line, and goes when the text is mended", async (page) => {
  await paste(page, "#####\n#@..#\n#.#\n#..a#\n#####");
  await sees(page, "#remarks .error", "pasted.txt:3:4: this row is cut short");
  await page.click("#remarks button");
  await page.keyboard.type(".#");
  await sees(page, ".answer", "4 steps");
  assert.equal(await page.locator("#remarks .error").count(), 0);
});

visit("a route and an order of keys are shown where they break", async (page) => {
  await paste(page, readFileSync(join(root, "examples/first.txt"), "utf8"));
  await sees(page, ".answer", "20 steps");
  await page.click("#own-pane summary");
  await page.fill("#own-route", "nneeeess");
  await page.click("#check");
  await sees(page, "#ending", "It breaks at step 5: door A at 8,1 is locked");
  await page.check("#own-is-order");
  await page.fill("#own-route", "b, a");
  await page.click("#check");
  await sees(page, "#ending", "is blocked by door A at 8,1");
});

visit("Tiled and LDtk maps open with their files, and Sokoban with its levels", async (page) => {
  const files = ["examples/crypt.tmx", "examples/crypt.toml", "examples/crypt-tiles.png"];
  await page.setInputFiles(
    "#picker",
    files.map((file) => join(root, file)),
  );
  const [{ steps }] = wend("solve", files[0], "--legend", files[1]);
  await sees(page, ".answer", `${steps} steps`);

  await page.setInputFiles("#picker", join(root, "tests/editors/maps/csv.tmx"));
  await sees(page, "#remarks .error", "keep.tsx: cannot be read");
  const linked = ["keep.tsx", "key.tx"].map((name) => join(root, "tests/editors/maps", name));
  await page.setInputFiles("#picker", linked);
  await sees(page, "#legend-editor", "wall");

  const world = ["world.ldtk", "world-draft.toml"].map((name) =>
    join(root, "tests/compat/1.0/files", name),
  );
  await page.setInputFiles("#picker", world);
  await sees(page, ".answer", `${wend("solve", world[0], "--legend", world[1])[0].steps} step`);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["#####\n#@$.#\n#####\n\n#######\n#@ $ .#\n#######\n"], "two.xsb"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await sees(page, ".answer", "1 step");
  await page.selectOption("#levels", "2");
  await sees(page, ".answer", "3 steps");
});

visit("painting changes the text and the verdict, and finds a soft-lock", async (page) => {
  await page.click("#new");
  await page.click("#blank-maze");
  await sees(page, "#verdict", "Solvable in 16 steps");
  /** @type {(x: number, y: number) => Promise<[number, number]>} */
  const at = (x, y) => pixelOf(page, [13, 9], [x, y]);
  await page.mouse.move(...(await at(6, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await at(6, 7)), { steps: 3 });
  await page.mouse.up();
  await sees(page, "#verdict", "Unsolvable");
  assert.equal((await textOf(page)).split("\n")[4], "#.....#.....#");
  await page.keyboard.press("Control+z");
  await sees(page, "#verdict", "Solvable in 16 steps");
  await page.click("#redo");
  await sees(page, "#verdict", "Unsolvable");

  for (const [tool, x, y] of /** @type {const} */ ([
    ["small door", 6, 4],
    ["small key", 2, 1],
    ["small door", 3, 1],
  ])) {
    await page.getByRole("button", { name: tool, exact: true }).click();
    await page.mouse.click(...(await at(x, y)));
  }
  await sees(page, "#verdict", "a player can get stuck in 2 steps");
  assert.match(await textOf(page), /spent = true/);
  await page.fill("#width", "15");
  await page.keyboard.press("Enter");
  await sees(page, "#summary", "15 × 9");
  await page.reload();
  await page.click("#replay-softlock");
  await sees(page, "#ending", "Soft-lock");
});

visit("every tool paints by keyboard, and the map still opens", async (page) => {
  await page.click("#new");
  await page.click("#blank-maze");
  await sees(page, "#verdict", "Solvable");
  await page.fill("#width", "60");
  await page.keyboard.press("Enter");
  await sees(page, "#summary", "60 × 9");
  await page.focus("#board");
  for (const key of "essse") await page.keyboard.press(ARROWS[key]);
  for (const name of await page.locator(".tool").allInnerTexts()) {
    if (name === "floor" || name === "walker") continue;
    await page.getByRole("button", { name, exact: true }).press("Enter");
    if (name === "plate") await page.selectOption("#group", "p");
    const before = await textOf(page);
    for (let end = /portal|warp/.test(name) ? 2 : 1; end > 0; end--) {
      await page.press("#board", "ArrowRight");
      await page.press("#board", "Enter");
    }
    while ((await textOf(page)) === before)
      assert.equal(await page.textContent("#toast"), "", name);
  }
  await sees(page, "#verdict", /olvable/);
  assert.equal(await page.locator("#remarks .error").count(), 0);
});

visit("a town's rules and streets are edited, and its solutions counted", async (page) => {
  await page.click("[href='#edit']");
  await sees(page, "#verdict", "There are 3 solutions");
  const pictures = new Set();
  for (const showsRoute of [false, true]) {
    await page.setChecked("#show-route", showsRoute);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const [x, y] = await pixelOf(page, [5, 5], [1.5, 4], 0.2); // a street of the shortest route
    const clip = { x: x - 4, y: y - 12, width: 8, height: 24 };
    pictures.add((await page.screenshot({ clip })).toString("base64"));
  }
  assert.equal(pictures.size, 2);
  await page.mouse.click(...(await pixelOf(page, [5, 5], [1.6, 1], 0.2)));
  await sees(page, "#text-editor", /"(1,1 east|2,1 west)" = "closed"/);
  await page.click("#undo");
  await page.fill("#town-target", "-4");
  await page.keyboard.press("Enter");
  await sees(page, "#verdict", "The solution is unique");
  await page.fill("#town-east", "two");
  await page.keyboard.press("Enter");
  await sees(page, "#toast", /east/i);
  await page.fill("#width", "6");
  await page.keyboard.press("Enter");
  const [{ count }] = wend("count", "example:pilgrim", "--size", "6x5", "--target", "-4");
  await sees(page, "#verdict", `There are ${Number(count).toLocaleString("en")} solutions`);
});

visit("a generated puzzle is shared and saved", async (page) => {
  await page.click("#new");
  await page.fill("[name=seed]", "7");
  await page.click("#generate");
  await sees(page, "#play-steps", /^0$/);
  const [{ text }] = wend(
    ..."generate maze --size 21x15 --keys 4 --loops 0.05 --seed 7".split(" "),
  );
  assert.equal(readFileSync(await saved(page, "text"), "utf8"), text);
  await page.click("[href='#solve']");
  await sees(page, "#ending", "no route is shorter");
  assert.match(readFileSync(await saved(page, "svg"), "utf8"), /<svg/);
  assert.equal(readFileSync(await saved(page, "png")).toString("latin1", 1, 4), "PNG");
  const [replay, ending] = [await saved(page, "html"), await page.innerText("#ending")];

  await page.click("#share");
  await sees(page, "#link-note", "no server");
  const other = await browser.newPage();
  await other.goto(await page.inputValue("#link"));
  await sees(other, "#ending", ending);
  assert.equal(await textOf(other), text.trim());
  await other.goto(pathToFileURL(replay).href);
  await sees(other, "#ending", ending);
  await other.goto((await page.inputValue("#link")).slice(0, -20));
  await sees(other, "#toast", "The link is damaged");
  await other.close();
});

visit("names and text stay text", async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  const text = `k@D>\n--- legend ---\nextends = "plain"\n[keys]\n"${markup}" = { key = "k", door = "D" }\n`;
  const buffer = Buffer.from(text);
  await page.setInputFiles("#picker", { name: `${markup}.txt`, mimeType: "text/plain", buffer });
  await sees(page, "#held", markup);
  await page.click("#share");
  await sees(page, "#link-note", "no server");
  await page.goto(await page.inputValue("#link"));
  await page.reload();
  await sees(page, "#held", markup);
  assert.equal(await page.innerText("#name"), `${markup}.txt`);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

visit("Stop keeps the best so far, and running out of memory is a message", async (page) => {
  await paste(page, hardMaze());
  await sees(page, "#progress-words", /best \d+/);
  await page.click("#stop");
  await sees(page, ".answer", /\d+ stepsthe best so far \(stopped\); no route has fewer than \d+/);
  await sees(page, "#ending", "not proved the best");

  await page.goto(`${appAddress}?memory=1M#solve`);
  await sees(page, ".answer", "the memory limit was reached");
});

test("the app works from a server too, Stop included", async () => {
  const server = spawn(process.execPath, [
    join(root, "web/tools/serve.js"),
    join(built, "wend.html"),
    "0",
  ]);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  try {
    const [line] = await once(server.stdout, "data");
    await page.goto(/http:\S+/.exec(String(line))?.[0] ?? "");
    await paste(page, hardMaze());
    await sees(page, "#progress-words", /best \d+/);
    await page.click("#stop");
    await sees(page, ".answer", "the best so far (stopped)");
  } finally {
    server.kill();
    await page.close();
  }
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  visit(
    `every screen passes axe's checks of labels and contrast, in ${colorScheme}`,
    async (page) => {
      /** @param {string} screen */
      const check = async (screen) => {
        await page.evaluate(axe.source);
        /** @type {axe.AxeResults} */
        const { violations } = await page.evaluate("axe.run({runOnly: ['wcag2a', 'wcag2aa']})");
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ target }) => `${id}: ${target}`),
        );
        assert.deepEqual(faults, [], screen);
      };
      await check("home");
      for (const name of ["pilgrim", "crew"]) {
        await openExample(page, name);
        await check(`play ${name}`);
        await page.click("[href='#solve']");
        await sees(page, "#ending", "no route is shorter");
        await check(`solve ${name}`);
        await page.click("#act-race");
        await page.locator("#race-panel").waitFor();
        await check(`race ${name}`);
        await page.click("[href='#edit']");
        await page.locator("#verdict[data-tone=good]").waitFor();
        await check(`edit ${name}`);
      }
      for (const name of ["new", "open", "share", "save"]) {
        await page.click(`#${name}`);
        await check(name);
        await page.keyboard.press("Escape");
      }
    },
    { colorScheme },
  );
}
