// One code cell in the page: its Edit button, and then its editor.
import { button, html } from "../dom.ts";
import type { Editor, openEditor } from "./editor.ts";
import { outputsOf } from "./outputs.ts";
import type { CurrentCell } from "./protocol.ts";

export interface CodeCell {
  /** Unfolds the code, in an editor. */
  open(): Promise<Editor>;
  /** Brings what is shown up to date with the cell. `failedLine` is a line of the whole file. */
  refresh(failedLine?: number): void;
}

export interface CodeCellHost {
  loadEditor(): Promise<typeof openEditor>;
  changed(this: void, text: string): void;
  run(this: void): void;
}

export function nameOf({ title, id }: Pick<CurrentCell, "title" | "id">): string {
  return title ? `"${title}"` : `the cell at line ${id}`;
}

export function codeCell(cell: CurrentCell, host: CodeCellHost): CodeCell {
  const fold = outputsOf(cell.id).previousElementSibling as HTMLDetailsElement;
  const badge = html("b", { class: "edited", hidden: "" }, "edited");
  let editor: Editor | undefined;

  async function open(): Promise<Editor> {
    fold.open = true;
    const make = await host.loadEditor();
    if (editor) return editor;
    const { changed, run } = host;
    editor = make({ text: cell.text, label: `The code of ${nameOf(cell)}`, changed, run });
    const actions = html("p", { class: "actions" }, button("Run", run), " or Shift+Enter");
    fold.querySelector("pre")!.replaceWith(editor.element, actions);
    refresh();
    return editor;
  }
  function refresh(failedLine?: number): void {
    badge.hidden = cell.text === cell.written;
    editor?.setText(cell.text);
    editor?.startAt(cell.firstLine);
    editor?.blame(failedLine && failedLine - cell.firstLine + 1);
  }

  const edit = button("Edit", async () => (await open()).focus());
  fold.querySelector("summary")!.append(" ", edit, " ", badge);
  return { open, refresh };
}
