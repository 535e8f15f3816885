// The reader's edits: the cells' editors, and the bar that says when the page shows edited code.
import { button, html } from "../dom.ts";
import { scriptUrl } from "../script-url.ts";
import { codeCell } from "./code-cell.ts";
import type { openEditor } from "./editor.ts";
import { stopButton } from "./form.ts";
import { offerOf } from "./offers.ts";
import type { CurrentCell, Packed } from "./protocol.ts";
import type { EditedFile } from "./source.ts";
import { type StoredEdit, storeOf } from "./storage.ts";
import { unpacked } from "./unpack.ts";

export interface Editing {
  /** Says how the run of the present code is going. */
  report(progress: string, failedLine?: number): void;
}

const NOT_KEPT = "This browser does not keep edits, so download them before you leave.";

/** Makes every code cell editable, and puts the stored edits of this version into `source`. */
export function startEditing(
  packed: Packed,
  source: EditedFile,
  { run, stop }: Record<"run" | "stop", () => void>,
): Editing {
  const store = storeOf(packed);
  const notice = html("p", { role: "status" });
  const undo = button("Undo my edits", undoAll);
  const bar = html(
    "aside",
    { id: "edits" },
    html("div", {}, notice, stopButton(stop), undo, button("Download", download)),
  );
  let isUnsaved = false;

  let editorScript: Promise<{ openEditor: typeof openEditor }> | undefined;
  async function loadEditor(): Promise<typeof openEditor> {
    editorScript ??= unpacked(packed.editor).then((code) => import(scriptUrl(code)));
    return (await editorScript).openEditor;
  }
  const views = new Map(
    source.cells.map((cell) => [
      cell,
      codeCell(cell, { loadEditor, run, changed: (text) => edit(cell, text) }),
    ]),
  );

  function report(progress: string, failedLine?: number): void {
    const isEdited = source.isEdited();
    notice.textContent = isEdited
      ? `This page shows edited code. ${progress} ${isUnsaved ? NOT_KEPT : ""}`
      : `The notebook is ${packed.fileName}.`;
    undo.hidden = !isEdited;
    for (const view of views.values()) view.refresh(failedLine);
  }
  function edit(cell: CurrentCell, text: string): void {
    if (text === cell.text) return;
    source.edit(cell, text);
    isUnsaved = !store.save(cell);
    report("Your last change has not run yet.");
  }
  /** What the reader wrote in the cell is offered back. */
  function replace(cell: CurrentCell, text: string, why: "undone" | "replaced"): void {
    if (cell.text !== cell.written && cell.text !== text) offer(store.setAside(cell, why));
    edit(cell, text);
  }
  function undoAll(): void {
    for (const cell of source.cells) replace(cell, cell.written, "undone");
    run();
  }
  function offer(stored: StoredEdit): void {
    const discard = (): void => {
      store.discard(stored);
      // The same text may stand in a cell.
      saveAll();
    };
    const apply = (cell: CurrentCell): void => {
      replace(cell, stored.text, "replaced");
      if (!isUnsaved) discard();
      void views.get(cell)!.open();
      run();
    };
    bar.append(
      offerOf(stored, stored.version === packed.version, source.cells, { apply, discard }),
    );
  }
  function saveAll(): void {
    for (const cell of source.cells) store.save(cell);
  }
  function download(): void {
    const href = URL.createObjectURL(
      new Blob(source.bytes(), { type: "application/octet-stream" }),
    );
    html("a", { href, download: packed.fileName }).click();
    isUnsaved = false;
  }

  for (const cell of source.cells) {
    source.edit(cell, store.textOf(cell));
    if (cell.text !== cell.written) void views.get(cell)!.open();
  }
  // An edit that is shown, or has become part of the notebook, needs no offer.
  const known = new Set(source.cells.flatMap(({ text, written }) => [text.trimEnd(), written]));
  for (const stored of store.all) if (!known.has(stored.text.trimEnd())) offer(stored);
  // Another tab may have discarded what this one shows.
  addEventListener("pagehide", saveAll);
  addEventListener("beforeunload", (event) => {
    if (isUnsaved && source.isEdited()) event.preventDefault();
  });
  document.querySelector("main")!.append(bar);
  report("");
  return { report };
}
