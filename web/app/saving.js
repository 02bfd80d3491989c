// Puzzles that go out: as a link, as text, or as what `wend show` writes.
import { find, part, setText } from "../src/dom.js";
import { bytesOf } from "./library.js";
import { packPuzzle } from "./link.js";

/** @import { App } from "./app.js" */

const LONG_LINK = 8000;

/**
 * @param {string} name
 * @param {BlobPart} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {App} app
 * @param {string} format
 */
async function save(app, format) {
  const { puzzle } = app.store;
  const name = puzzle.name.split("/").at(-1) ?? "";
  const stem = name.replace(/\.\w+$/, "");
  if (format === "text") return download(name, bytesOf(puzzle));
  if (format === "legend") return download(`${stem}-legend.toml`, puzzle.legend);
  const { theme, scene } = app.player;
  const colours = theme.palette[0] === scene.palettes.dark[0] ? "dark" : "light";
  const options = ["puzzle", "answer"].includes(format)
    ? { [format]: true, output: `${stem}-${format}.html`, title: stem }
    : {
        ...app.view?.shown?.(),
        output: `${stem}.${format}`,
        theme: format === "html" ? undefined : colours,
      };
  const { files, result } = await app.library.ask("show", puzzle, options, { lane: "export" });
  if (files.length === 0) throw new Error(result.reason);
  download(...files[0]);
}

/** @param {App} app */
export function watchSaving(app) {
  const link = find("link", HTMLInputElement);
  part("share").addEventListener("click", () => {
    link.value = "";
    app.attempt(async () => {
      const address = new URL(location.href);
      address.hash = `${app.mode}/${await packPuzzle(app.store.puzzle)}`;
      link.value = address.href;
      link.select();
      const remarks = [
        "The whole puzzle is in the link, and goes to no server.",
        address.protocol === "file:" && "This page is on your disk, so the link works only here.",
        link.value.length > LONG_LINK && "It is long, and some chat and mail programs may cut it.",
      ];
      setText(part("link-note"), remarks.filter(Boolean).join(" "));
    });
  });
  part("copy-link").addEventListener("click", async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      find("share-dialog", HTMLDialogElement).close();
      app.toast("The link is copied.");
    } catch {
      setText(part("link-note"), "The browser did not let the page copy. The link is selected.");
    }
  });
  part("save").addEventListener("click", () => {
    part("save-legend").hidden = !app.store.puzzle.legend;
  });
  for (const button of part("formats").querySelectorAll("button")) {
    button.addEventListener("click", () => {
      find("save-dialog", HTMLDialogElement).close();
      app.attempt(() => save(app, button.value));
    });
  }
}
