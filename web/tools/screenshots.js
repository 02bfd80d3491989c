// Takes the docs' pictures of the race and the app, from $WEND and what scripts/build-web has made.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { appAddress, launch, root, wend } from "../test/support.js";

const folder = mkdtempSync(join(tmpdir(), "wend-pictures-"));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });

/** @type {(name: string, selector: string, position: number) => Promise<void>} */
async function take(name, selector, position) {
  await page.fill("#scrubber", String(position));
  await page.locator("#scrubber").blur();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator(selector).screenshot({ path: join(root, `docs/images/${name}.png`) });
}

for (const [name, example, position] of /** @type {const} */ ([
  ["race-maze", "vault", 116],
  ["race-town", "pilgrim", 60],
])) {
  const file = join(folder, `${name}.html`);
  wend("show", `example:${example}`, "--race", "-o", file);
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector("#race-panel");
  await take(name, "body", position);
}
rmSync(folder, { recursive: true });

await page.goto(appAddress);
await page.click("[data-example=vault]");
await page.waitForSelector("#act-race");
await take("app", "body", Number(await page.getAttribute("#scrubber", "max")) - 900);
await browser.close();
