// Playing in the app.
import assert from "node:assert/strict";
import { wend } from "./support.js";
import { ARROWS, openExample, pixelOf, sees, visit } from "./visit.js";

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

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
