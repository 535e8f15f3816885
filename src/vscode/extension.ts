// The VS Code extension: a thin view of a `// %%` file, which stays a script that runs as a whole.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as vscode from "vscode";
import type { Ended, Request } from "../cli/editor.ts";
import { askSweptlab } from "./project.ts";
import { runWhole } from "./run.ts";
import { LANGUAGE, originalOf, serializer } from "./serializer.ts";

const TYPE = "sweptlab";
const { commands, notebooks, window, workspace } = vscode;

export function activate({ subscriptions }: vscode.ExtensionContext): void {
  const log = window.createOutputChannel("sweptlab");
  subscriptions.push(
    log,
    workspace.registerNotebookSerializer(TYPE, serializer, { transientOutputs: true }),
    newController(),
    notebooks.registerNotebookCellStatusBarItemProvider(TYPE, {
      provideCellStatusBarItems: titleOf,
    }),
    commands.registerCommand("sweptlab.open", open),
    commands.registerCommand("sweptlab.text", () =>
      commands.executeCommand("workbench.action.reopenTextEditor"),
    ),
    commands.registerCommand("sweptlab.report", async () => {
      const ended = await withNotice("report", "Writing the report");
      if (ended?.status === 0) showPage(ended.page);
      else if (ended) showVerdict(ended, log);
    }),
    commands.registerCommand("sweptlab.test", async () => {
      const ended = await withNotice("test", "Checking against the baseline");
      if (ended) showVerdict(ended, log);
    }),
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

function titleOf(cell: vscode.NotebookCell): vscode.NotebookCellStatusBarItem[] {
  const title = cell.kind === vscode.NotebookCellKind.Code && originalOf(cell)?.title;
  return title ? [{ text: title, alignment: vscode.NotebookCellStatusBarAlignment.Left }] : [];
}

async function open(uri = window.activeTextEditor?.document.uri): Promise<void> {
  if (!uri) throw new Error("First open the notebook's file, such as notebooks/mine.ts.");
  // The view reads the file, and so would miss what was just typed.
  await workspace.textDocuments
    .find((each) => each.isDirty && String(each.uri) === String(uri))
    ?.save();
  await commands.executeCommand("vscode.openWith", uri, TYPE);
  const isItsText = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && String(input.uri) === String(uri);
  await window.tabGroups.close(window.tabGroups.activeTabGroup.tabs.filter(isItsText));
}

async function withNotice(action: Request["action"], title: string): Promise<Ended | undefined> {
  const notice = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  const { notebook } = window.activeNotebookEditor!;
  const ended = await window.withProgress(notice, (_, stop) => askSweptlab(notebook, action, stop));
  return ended?.page ? (ended as Ended) : undefined;
}

/** A notice makes links of Markdown, so what a notebook wrote goes to the log alone. */
function showVerdict({ status, message }: Ended, log: vscode.OutputChannel): void {
  log.replace(`${message}\n`);
  if (status === 0) return void window.showInformationMessage("The results are as pinned.");
  log.show(true);
  void window.showErrorMessage(
    status === 1
      ? "The results are not as pinned. The Output panel says how."
      : "The notebook did not run to its end. The Output panel says why.",
  );
}

function showPage(page: string): void {
  const options = { enableScripts: true, retainContextWhenHidden: true };
  const panel = window.createWebviewPanel(
    "sweptlab.report",
    `Report: ${basename(dirname(page))}`,
    vscode.ViewColumn.Beside,
    options,
  );
  // A webview loads no script from disk by a relative address.
  panel.webview.html = readFileSync(page, "utf8").replace(
    /(?<=<script id="own-code" [^>]*) src="([^"]*)">/,
    (_, source: string) =>
      `>${readFileSync(join(dirname(page), decodeURIComponent(source)), "utf8")}`,
  );
}
