// CodeMirror, for one cell. This is a script of its own, which the page unpacks at the first Edit.
import { history, historyKeymap, standardKeymap, toggleComment } from "@codemirror/commands";
import {
  HighlightStyle,
  StreamLanguage,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
// A fifth of the size of the full grammar.
import { typescript } from "@codemirror/legacy-modes/mode/javascript";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface EditorOptions {
  text: string;
  label: string;
  changed(this: void, text: string): void;
  run(this: void): void;
}

export interface Editor {
  element: HTMLElement;
  focus(): void;
  setText(text: string): void;
  /** Numbers its lines as in the whole file. */
  startAt(firstLine: number): void;
  /** Highlights a line, counted within the cell, until the next change. */
  blame(line: number | undefined): void;
}

/** The colours of the code that is not being edited. */
const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "hljs-comment" },
  { tag: tags.keyword, class: "hljs-keyword" },
  { tag: [tags.literal, tags.atom], class: "hljs-literal" },
  { tag: tags.typeName, class: "hljs-title" },
]);
const LANGUAGE = StreamLanguage.define(typescript);
/** In pixels: room for the inputs, which stay at the top of the window, and the bar at its bottom. */
const COVERED = { top: 140, bottom: 90 };

export function openEditor({ text, label, changed, run }: EditorOptions): Editor {
  const [gutter, blamed] = [new Compartment(), new Compartment()];
  const running = (): boolean => {
    run();
    return true;
  };
  const view = new EditorView({
    doc: text,
    extensions: [
      // Tab is left to the browser, so that the keyboard can leave the editor.
      keymap.of([
        { key: "Shift-Enter", run: running },
        { key: "Mod-/", run: toggleComment },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      history(),
      LANGUAGE,
      indentOnInput(),
      syntaxHighlighting(COLOURS),
      gutter.of([]),
      blamed.of([]),
      EditorView.lineWrapping,
      EditorView.scrollMargins.of(() => COVERED),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) changed(state.doc.toString());
      }),
    ],
  });
  const set = (part: Compartment, extension: Extension): void =>
    view.dispatch({ effects: part.reconfigure(extension) });
  return {
    element: view.dom,
    focus: () => view.focus(),
    setText(insert) {
      const { doc } = view.state;
      if (insert !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert } });
    },
    startAt: (firstLine) =>
      set(gutter, lineNumbers({ formatNumber: (line) => String(firstLine - 1 + line) })),
    blame(line) {
      const { doc } = view.state;
      if (!line || line < 1 || line > doc.lines) return set(blamed, []);
      const mark = Decoration.set(Decoration.line({ class: "blamed" }).range(doc.line(line).from));
      const whileUnchanged = (now: EditorView) => (now.state.doc === doc ? mark : Decoration.none);
      set(blamed, EditorView.decorations.of(whileUnchanged));
    },
  };
}
