// The VS Code extension: a thin view of a `// %%` file, which stays a script that runs as a whole.
import * as vscode from "vscode";
import { registerCellTitles } from "./cell-titles.ts";
import { create, open } from "./open.ts";
import { runWhole } from "./run.ts";
import { LANGUAGE, TYPE, serializer } from "./serializer.ts";
import { registerToolbar } from "./toolbar.ts";
import { registerTypes } from "./types.ts";

const { commands, notebooks, window, workspace } = vscode;

export function activate({ subscriptions }: vscode.ExtensionContext): void {
  const log = window.createOutputChannel("sweptlab");
  subscriptions.push(
    log,
    workspace.registerNotebookSerializer(TYPE, serializer, { transientOutputs: true }),
    newController(),
    commands.registerCommand("sweptlab.open", open),
    commands.registerCommand("sweptlab.new", create),
    ...registerToolbar(log),
    ...registerCellTitles(),
    ...registerTypes(log),
  );
}

function newController(): vscode.NotebookController {
  const controller = notebooks.createNotebookController(TYPE, TYPE, "sweptlab: runs all cells");
  const runs = new Map<vscode.NotebookDocument, vscode.CancellationTokenSource>();
  controller.supportedLanguages = [LANGUAGE];
  controller.interruptHandler = (notebook) => runs.get(notebook)?.cancel();
  controller.executeHandler = async (_cells, notebook) => {
    if (runs.has(notebook)) return;
    const stopper = new vscode.CancellationTokenSource();
    runs.set(notebook, stopper);
    await runWhole(controller, notebook, stopper.token).finally(() => runs.delete(notebook));
  };
  return controller;
}
