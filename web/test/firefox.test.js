// A short pass through the app in Firefox. Playwright drives only its own build of that.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { appAddress, hardMaze, onPath } from "./support.js";

test("Firefox plays, solves, stops, edits and reloads", async () => {
  const executablePath = onPath("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    await page.setViewport({ width: 1280, height: 800 });
    /** @type {unknown[]} */
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error));
    /** @type {(selector: string, words: string) => Promise<unknown>} */
    const sees = (selector, words) =>
      page.waitForFunction(
        (one, wanted) => document.querySelector(one)?.textContent.includes(wanted),
        { polling: 100 },
        selector,
        words,
      );

    await page.goto(appAddress);
    await sees("#gallery", "Pilgrim");
    await page.click("#play-riddle");
    await sees("#play-cost", "4");
    await page.keyboard.press("ArrowDown");
    await sees("#play-cost", "8");
    await page.reload();
    await sees("#play-cost", "8");
    await page.click("[href='#edit']");
    await sees("#verdict", "There are 3 solutions");

    await page.click("#brand");
    await page.locator("[data-example=vault]").click();
    await sees("#answers", "3672 steps");
    await sees("#answers", "2338 steps");

    await page.click("#open");
    await page.$eval("textarea#pasted", (field, text) => (field.value = text), hardMaze());
    await page.click("#open-pasted");
    await sees("#progress-words", "best");
    await page.click("#stop");
    await sees("#answers", "the best so far (stopped)");
    assert.deepEqual(trouble, []);
  } finally {
    await browser.close();
  }
});
