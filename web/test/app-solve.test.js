// Opening and solving in the app.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { appAddress, hardMaze, root, wend } from "./support.js";
import { openExample, paste, sees, visit } from "./visit.js";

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

visit("Stop keeps the best so far, and running out of memory is a message", async (page) => {
  await paste(page, hardMaze());
  await sees(page, "#progress-words", /best \d+/);
  await page.click("#stop");
  await sees(page, ".answer", /\d+ stepsthe best so far \(stopped\); no route has fewer than \d+/);
  await sees(page, "#ending", "not proved the best");

  await page.goto(`${appAddress}?memory=1M#solve`);
  await sees(page, ".answer", "the memory limit was reached");
});
