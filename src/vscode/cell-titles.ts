// The title of a code cell, which stands under it and can be changed there.
import * as vscode from "vscode";
import { TYPE, titleOf } from "./serializer.ts";

const { Code } = vscode.NotebookCellKind;
const { Left } = vscode.NotebookCellStatusBarAlignment;

export function registerCellTitles(): vscode.Disposable[] {
  return [
    vscode.notebooks.registerNotebookCellStatusBarItemProvider(TYPE, {
      provideCellStatusBarItems: itemsOf,
    }),
    vscode.commands.registerCommand("sweptlab.title", retitle),
    vscode.workspace.onDidChangeNotebookDocument(markProse),
  ];
}

function itemsOf(cell: vscode.NotebookCell): vscode.NotebookCellStatusBarItem[] {
  const text = titleOf(cell) || "$(edit) Add a title";
  const command = { command: "sweptlab.title", title: "Change the title", arguments: [cell] };
  return cell.kind === Code ? [{ text, tooltip: command.title, command, alignment: Left }] : [];
}

async function retitle(cell: vscode.NotebookCell): Promise<void> {
  const title = await vscode.window.showInputBox({
    title: "The cell's title",
    value: titleOf(cell),
    validateInput: (text) =>
      /\[(markdown|md|open|folded)]/.test(text) ? "That tag would change the kind of cell." : "",
  });
  if (title !== undefined) await addMetadata(cell, { title: title.trim() });
}

/** prose-renderer.ts knows our notebooks by the metadata of any one cell of prose, which a new cell lacks. */
function markProse({ notebook, contentChanges }: vscode.NotebookDocumentChangeEvent): void {
  if (notebook.notebookType !== TYPE || contentChanges.length === 0) return;
  const prose = notebook.getCells().filter(({ kind }) => kind !== Code);
  if (prose[0] && !prose.some((cell) => cell.metadata.sweptlab))
    void addMetadata(prose[0], { sweptlab: true });
}

function addMetadata(
  { notebook, index, metadata }: vscode.NotebookCell,
  more: object,
): Thenable<boolean> {
  const edit = new vscode.WorkspaceEdit();
  edit.set(notebook.uri, [vscode.NotebookEdit.updateCellMetadata(index, { ...metadata, ...more })]);
  return vscode.workspace.applyEdit(edit);
}
