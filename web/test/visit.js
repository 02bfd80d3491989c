// Uses build/web/wend.html from the disk, with no network, as people would.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { appAddress, launch } from "./support.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

/** @type {Record<string, string>} */
export const ARROWS = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft" };

/** @type {Browser} */
export let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/**
 * Fails if the page reports an error or asks a server for anything.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserContextOptions} device
 */
export function visit(name, use, device = {}) {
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
      await page.locator(".card").first().waitFor(); // the app has started
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(trouble, []);
    }
  });
}

/** @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
export const sees = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();

/** @type {(page: Page, text: string) => Promise<void>} */
export async function paste(page, text) {
  await page.click("#open");
  await page.fill("#pasted", text);
  await page.click("#open-pasted");
}

/** @type {(page: Page, name: string) => Promise<void>} */
export async function openExample(page, name) {
  await page.click("#brand");
  await page.click(`[data-example=${name}]`);
  await sees(page, "#announcer", /^Step/);
}

/** @param {Page} page */
export async function textOf(page) {
  return (await page.locator("#text-editor .cm-line").allTextContents()).join("\n").trim();
}

/**
 * The pixel of a place, on a board of so many places with a margin round them, when all is shown.
 * @type {(page: Page, size: number[], place: number[], margin?: number) => Promise<[number, number]>}
 */
export async function pixelOf(page, size, [x, y], margin = 0) {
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
export async function saved(page, format) {
  await page.click("#save");
  const download = page.waitForEvent("download");
  await page.click(`#formats [value=${format}]`);
  const file = `${await (await download).path()}.${format}`;
  await (await download).saveAs(file);
  return file;
}
