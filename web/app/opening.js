// Puzzles that come in: pasted, dropped, picked or generated.
import { find, part, setText } from "../src/dom.js";
import { lettersOf } from "./link.js";
import { puzzleOf } from "./store.js";

/**
 * @import { App } from "./app.js"
 * @import { Puzzle } from "./types.js"
 * @typedef {{path: string, file: File}} Given
 */

const MOST_BYTES = 64 * 2 ** 20;
const MOST_FILES = 2000;
const EDITOR_MAP = /\.(tmx|tmj|ldtk)$/i;
const LINKED = /\.(tsx|tsj|tx|tj|ldtkl|tiled-project)$/i;
const BLANK = {
  maze: {
    name: "maze.txt",
    text: `${"#".repeat(13)}\n#@..........#\n${"#...........#\n".repeat(5)}#..........>#\n${"#".repeat(13)}\n`,
  },
  town: {
    name: "town.toml",
    text: 'width = 4\nheight = 4\ntarget = "any"\n\n[toll]\neast = "+1"\n',
  },
};

/**
 * @param {FileSystemEntry} entry
 * @param {Given[]} found
 */
async function collect(entry, found) {
  if (found.length > MOST_FILES) throw new Error(`That is more than ${MOST_FILES} files.`);
  if (entry.isFile) {
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  let entries;
  while ((entries = await new Promise((...ends) => reader.readEntries(...ends))).length > 0) {
    for (const inner of entries) if (!inner.name.startsWith(".")) await collect(inner, found);
  }
}

/** @param {DataTransfer} transfer */
async function filesOf({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return named(files);
  /** @type {Given[]} */
  const found = [];
  for (const entry of entries) await collect(entry, found);
  return found;
}

/** @param {Iterable<File>} files */
function named(files) {
  return [...files].map((file) => ({ path: file.name, file }));
}

/** The library knows many encodings, so what is not UTF-8 goes to it as it is. */
async function read(/** @type {Given} */ { path, file }) {
  if (file.size > MOST_BYTES) throw new Error(`${path} is too large; the app's limit is 64 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    if (!bytes.includes(0))
      return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    // It is kept as bytes.
  }
  return { text: lettersOf(bytes), binary: true };
}

export class Opening {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    for (const button of document.querySelectorAll("[data-opens]")) {
      const dialog = find(button.getAttribute("data-opens") ?? "", HTMLDialogElement);
      button.addEventListener("click", () => dialog.showModal());
    }
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
      dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    }
    part("draft-legend").addEventListener("click", () => {
      app.attempt(async () => app.store.change(await this.withDraft(app.store.puzzle)));
    });
    this.watchInput();
    this.watchGenerator();
  }

  /**
   * @param {Puzzle} puzzle
   * @param {"play" | "solve" | "edit"} mode
   */
  open(puzzle, mode = this.app.mode === "edit" ? "edit" : "solve") {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.app.open(puzzle, mode);
  }

  watchInput() {
    const { app } = this;
    const [picker, pasted] = [
      find("picker", HTMLInputElement),
      find("pasted", HTMLTextAreaElement),
    ];
    /** @param {string} text */
    const openText = (text) => text.trim() && this.open(puzzleOf({ name: "pasted.txt", text }));
    /** @param {DataTransfer} transfer */
    const take = (transfer) => {
      if (transfer.files.length === 0) openText(transfer.getData("text/plain"));
      else app.attempt(async () => this.openFiles(await filesOf(transfer)));
    };
    /** @type {(target: EventTarget | null) => boolean} */
    const isField = (target) =>
      target instanceof Element && target.closest("input, textarea, .cm-editor") !== null;

    part("pick").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      const given = named(picker.files ?? []);
      picker.value = "";
      app.attempt(() => this.openFiles(given));
    });
    part("paste-form").addEventListener("submit", () => {
      openText(pasted.value);
      pasted.value = "";
    });
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (clipboardData && !isField(target)) take(clipboardData);
    });
    document.addEventListener("dragover", (event) => {
      event.preventDefault();
      part("drop-cover").hidden = !event.dataTransfer?.types.includes("Files");
    });
    document.addEventListener("dragleave", ({ relatedTarget }) => {
      if (!relatedTarget) part("drop-cover").hidden = true;
    });
    /** @param {DragEvent} event */
    const drop = (event) => {
      part("drop-cover").hidden = true;
      if (!event.dataTransfer || (isField(event.target) && !event.dataTransfer.files.length))
        return;
      event.preventDefault();
      event.stopPropagation();
      take(event.dataTransfer);
    };
    document.addEventListener("drop", drop, true);
  }

  /** @param {Puzzle} puzzle */
  async withDraft(puzzle) {
    const { result } = await this.app.library.ask("legend", puzzle);
    this.app.toast("The legend is a guess from the names on the map. Please check it.");
    return { ...puzzle, legend: result.legend };
  }

  /** Whether a lone TOML file is for the open puzzle, and is no town. */
  async isLegend(/** @type {Given} */ given) {
    const { library, outline, store } = this.app;
    if (outline && !store.puzzle.legend) return false;
    const asked = library.ask("outline", puzzleOf(await read(given)));
    return asked.then(({ result }) => result.kind !== "town").catch(() => true);
  }

  /**
   * One file is the puzzle, and one may be its legend. If none is, they join the open puzzle.
   * @param {Given[]} given
   */
  async openFiles(given) {
    if (given.length === 0) return;
    const { store } = this.app;
    /** @type {(pattern: RegExp) => Given[]} */
    const matching = (pattern) => given.filter(({ path }) => pattern.test(path));
    const [tomls, links] = [matching(/\.toml$/i), matching(LINKED)];
    const others = given.filter((one) => !tomls.includes(one) && !links.includes(one));
    const isPicture = (/** @type {Given} */ { path }) => /\.png$/i.test(path);
    const maps = matching(EDITOR_MAP);
    /** @type {Given | undefined} */
    let main = maps[0] ?? others.find((one) => !isPicture(one));
    if (links.length === 0) main ??= others[0];
    if (!main && tomls.length > 0 && !(await this.isLegend(tomls[0]))) main = tomls[0];

    let puzzle = main ? puzzleOf({ name: main.path, ...(await read(main)) }) : { ...store.puzzle };
    const stem = puzzle.name.replace(/\.\w+$/, "");
    const legends = tomls.filter((one) => one !== main && !main?.path.endsWith(".toml"));
    const legend = legends.find(({ path }) => path === `${stem}.toml`) ?? legends[0];
    if (legend) puzzle.legend = await legend.file.text();
    const linked = new Map(puzzle.linked);
    for (const one of [...links, ...matching(/\.(json|xml)$/i)]) {
      if (one !== main) linked.set(one.path, (await read(one)).text);
    }
    puzzle.linked = [...linked];
    if (!puzzle.legend && EDITOR_MAP.test(puzzle.name)) {
      puzzle = await this.withDraft(puzzle).catch(() => puzzle); // reading it will tell the cause
    }
    if (maps.length > 1 || (maps.length === 0 && others.length > 1 + linked.size)) {
      this.app.toast(`One puzzle is open at a time: this is ${puzzle.name}.`);
    }
    this.open(puzzle);
  }

  watchGenerator() {
    const { app } = this;
    const form = find("generator", HTMLFormElement);
    const showFields = () => {
      const kind = String(new FormData(form).get("kind"));
      for (const group of form.querySelectorAll("fieldset")) {
        if (group.name) group.hidden = group.disabled = group.name !== `${kind}-fields`;
      }
    };
    form.addEventListener("change", showFields);
    showFields();
    form.addEventListener("submit", () => {
      const fields = [...new FormData(form)].filter(([, value]) => value !== "");
      const { kind, width, height, ...options } = Object.fromEntries(fields);
      const words = [kind === "town" ? "town" : "maze"];
      const generate = async () => {
        const size = width && height && [width, height];
        const manner = /** @type {const} */ ({ lane: "export", words });
        const { result } = await app.library.ask("generate", null, { size, ...options }, manner);
        if (!result.text) throw new Error(`No puzzle was made: ${result.reason}`);
        const name = `${kind}-${result.seed}.${kind === "town" ? "toml" : "txt"}`;
        const usual = app.mode === "home" ? "play" : app.mode;
        this.open(puzzleOf({ name, text: result.text }), kind === "vault" ? "solve" : usual);
      };
      setText(part("generator-error"), "");
      app.attempt(generate, (message) => {
        setText(part("generator-error"), message);
        find("new-dialog", HTMLDialogElement).showModal();
      });
    });
    for (const [kind, blank] of Object.entries(BLANK)) {
      part(`blank-${kind}`).addEventListener("click", () => this.open(puzzleOf(blank), "edit"));
    }
  }
}
