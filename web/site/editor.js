// CodeMirror, in the site's colours, with the lines at fault marked.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { find } from "../dom.js";
import { say } from "../words.js";
import { WORDS } from "./words.js";

const LOOK = [
  EditorView.theme({
    "&": { fontSize: "13.5px", color: "var(--ink)" },
    "&.cm-focused": { outline: "1px solid var(--accent)" },
    ".cm-scroller": { fontFamily: "var(--mono)" },
    ".cm-cursor": { borderLeftColor: "var(--ink)" },
    ".cm-gutters": { background: "var(--paper)", border: "0", color: "var(--faint)" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#8881" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "#3a9bd055",
    },
    ".cm-tooltip, .cm-panels": { background: "var(--cell)", color: "var(--ink)" },
    ".cm-placeholder": { color: "var(--faint)" },
    ".at-fault": { background: "#f08a2438", boxShadow: "inset 3px 0 var(--bad)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.processingInstruction], color: "var(--trail)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--lit)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.comment, color: "var(--faint)" },
      { tag: [tags.typeName, tags.function(tags.variableName)], color: "var(--accent)" },
    ]),
  ),
];

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update(marked, { changes, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    const mark = (/** @type {number} */ line) =>
      Decoration.line({ class: "at-fault" }).range(newDoc.line(line).from);
    return lines ? Decoration.set(lines.map(mark), true) : marked.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #words = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {{changed: () => void, submit: () => void}} events
   */
  constructor(parent, events) {
    this.events = events;
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** As one change, which can be undone. */
  set text(insert) {
    if (insert !== this.text)
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /**
   * @param {string} doc
   * @param {SourceLanguage} language
   */
  open(doc, language) {
    const extensions = [
      Prec.highest(
        keymap.of([
          { key: "Mod-Enter", run: () => (this.events.submit(), true) },
          // Tab indents, so the keyboard needs another way out.
          { key: "Escape", run: () => (find("#actions").focus(), true) },
        ]),
      ),
      // The page opens a dropped file, in place of the draft.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.events.changed()),
      [
        basicSetup,
        keymap.of([indentWithTab]),
        indentUnit.of("    "),
        language === "python" ? python() : cpp(),
      ],
      [LOOK, marks, this.#words.of([])],
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
    this.relabel();
  }

  relabel() {
    const words = [
      placeholder(say(WORDS.placeholder)),
      EditorView.contentAttributes.of({ "aria-label": say(WORDS.code) }),
    ];
    this.view.dispatch({ effects: this.#words.reconfigure(words) });
  }

  /** @param {number[]} lines */
  mark(lines) {
    const { doc } = this.view.state;
    const there = lines.filter((line) => line >= 1 && line <= doc.lines);
    const scroll = there
      .slice(0, 1)
      .map((line) => EditorView.scrollIntoView(doc.line(line).from, { y: "center" }));
    this.view.dispatch({ effects: [markLines.of(there), ...scroll] });
  }

  /** @param {{line: number, after: string}} edit */
  apply({ line, after }) {
    const { from, to } = this.view.state.doc.line(line);
    this.view.dispatch({
      changes: { from, to, insert: after },
      selection: { anchor: from },
      scrollIntoView: true,
    });
  }
}
