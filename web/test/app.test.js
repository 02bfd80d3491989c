// The app as a whole: its size and front page, sharing, serving and accessibility.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { built, hardMaze, root, wend } from "./support.js";
import { browser, openExample, paste, saved, sees, textOf, visit } from "./visit.js";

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

visit("a worker that hangs at its start is replaced", async (page) => {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage);
  });
  await page.click("#play-riddle");
  await sees(page, "#play-cost", /^4$/);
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
