// Editing in the app.
import assert from "node:assert/strict";
import { wend } from "./support.js";
import { ARROWS, pixelOf, sees, textOf, visit } from "./visit.js";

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
