// The puzzle's text and its legend, each in an editor, with the library's remarks on their lines.
import { standardKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { find, make, part, setText } from "../src/dom.js";
import { fileNameOf, LEGEND_NAME } from "./library.js";

/**
 * @import { Extension } from "@codemirror/state"
 * @import { Store } from "./store.js"
 * @typedef {{message: string, severity: "error" | "info"}} Remark
 */

const fromStore = Annotation.define();
const variable = new Compartment();
const TOML = [StreamLanguage.define(toml), syntaxHighlighting(classHighlighter)];
const BINARY = [
  EditorState.readOnly.of(true),
  placeholder("This file is not UTF-8 text. Paint on it, and it becomes a text map."),
];
/** Typing is undone in bursts, which a pause of this many ms ends. */
const PAUSE = 700;

/**
 * Where in an editor a message points, if it has "NAME:LINE:" or "NAME:LINE:COLUMN:".
 * @param {string} message
 * @param {string} name
 * @param {EditorView} editor
 */
function rangeOf(message, name, { state: { doc } }) {
  const place = message
    .split(`${name}:`)
    .slice(1)
    .map((rest) => /^(\d+)(?::(\d+))?:/.exec(rest))
    .find(Boolean);
  if (!place) return undefined;
  const line = doc.line(Math.max(1, Math.min(Number(place[1]), doc.lines)));
  if (!place[2]) return { from: line.from, to: line.to };
  /** @type {(characters: number) => number} */
  const after = (characters) => line.from + [...line.text].slice(0, characters).join("").length;
  return { from: after(Number(place[2]) - 1), to: after(Number(place[2])) };
}

export class TextPane {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.typedAt = 0;
    this.burst = Symbol();
    this.editors = {
      text: this.editorFor("text", "The puzzle's text", variable.of([])),
      legend: this.editorFor("legend", "The legend", [
        TOML,
        placeholder("Only other symbols, and Tiled or LDtk maps, need one."),
      ]),
    };
  }

  /**
   * @param {"text" | "legend"} field
   * @param {string} label
   * @param {Extension} more
   */
  editorFor(field, label, more) {
    const onEdit = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((change) => change.annotation(fromStore))) return;
      if (Date.now() > this.typedAt + PAUSE) this.burst = Symbol();
      this.typedAt = Date.now();
      this.store.change({ ...this.store.puzzle, [field]: state.doc.toString() }, this.burst);
    });
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    return new EditorView({
      parent: part(`${field}-editor`),
      extensions: [lineNumbers(), keymap.of(standardKeymap), attributes, onEdit, more],
    });
  }

  update() {
    const { text, legend, binary, linked } = this.store.puzzle;
    for (const [editor, insert] of /** @type {const} */ ([
      [this.editors.text, binary ? "" : text],
      [this.editors.legend, legend],
    ])) {
      const old = editor.state.doc.toString();
      const wanted = insert.replace(/\r\n?/g, "\n");
      if (old === wanted) continue;
      // Only the part that differs, so that the view stays where it is.
      const shorter = Math.min(old.length, wanted.length);
      let [same, sameAtEnd] = [0, 0];
      while (same < shorter && old[same] === wanted[same]) same++;
      while (same + sameAtEnd < shorter && old.at(-1 - sameAtEnd) === wanted.at(-1 - sameAtEnd)) {
        sameAtEnd++;
      }
      const changes = {
        from: same,
        to: old.length - sameAtEnd,
        insert: wanted.slice(same, wanted.length - sameAtEnd),
      };
      editor.dispatch({ changes, annotations: fromStore.of(true) });
    }
    if (legend) find("legend-pane", HTMLDetailsElement).open = true;
    part("linked").hidden = linked.length === 0;
    setText(part("linked"), `With ${linked.map(([path]) => path.split("/").at(-1)).join(", ")}`);
    if (binary) this.setKind("binary");
  }

  /** @param {string} kind */
  setKind(kind) {
    const extension = this.store.puzzle.binary ? BINARY : kind === "town" ? TOML : [];
    this.editors.text.dispatch({ effects: variable.reconfigure(extension) });
  }

  /**
   * Marks their places, and gives an element for each, which leads there.
   * @param {Remark[]} remarks
   */
  mark(remarks) {
    const elements = remarks.map(({ message, severity }) =>
      make("li", severity, make("span", "", message)),
    );
    const names = { text: fileNameOf(this.store.puzzle), legend: LEGEND_NAME };
    for (const field of /** @type {const} */ (["text", "legend"])) {
      const editor = this.editors[field];
      const diagnostics = remarks.flatMap((remark, index) => {
        const range = rangeOf(remark.message, names[field], editor);
        if (!range) return [];
        const line = editor.state.doc.lineAt(range.from).number;
        const button = make("button", "", `${field === "text" ? "Line" : "Legend, line"} ${line}`);
        button.addEventListener("click", () => {
          const anchor = Math.min(range.from, editor.state.doc.length);
          editor.dom.scrollIntoView({ block: "nearest" });
          editor.dispatch({ selection: { anchor }, scrollIntoView: true });
          editor.focus();
        });
        elements[index].append(button);
        return [{ ...range, ...remark }];
      });
      editor.dispatch(setDiagnostics(editor.state, diagnostics));
    }
    return elements;
  }
}
