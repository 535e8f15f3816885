// Report, Check and Text. Each acts on the notebook whose button was pressed, wherever the focus is.
import { basename } from "node:path";
import * as vscode from "vscode";
import type { Ended, Request } from "../cli/editor.ts";
import { withoutLinks } from "./notice.ts";
import { askSweptlab } from "./project.ts";
import { showPage } from "./report-tab.ts";
import { TYPE } from "./serializer.ts";

const { commands, window, workspace } = vscode;

/** What a toolbar gives its command. The palette gives nothing. */
type Pressed = { notebookEditor?: { notebookUri: vscode.Uri } } | undefined;

const OUTCOMES: Record<NonNullable<Ended["outcome"]>, string> = {
  done: "the results are as pinned.",
  difference: "the results differ from its baseline. The Output panel says how.",
  "no baseline": "it has no baseline yet. The Output panel has the command that writes one.",
  "no pins": "it pins nothing, so there is nothing to check. Give a result to nb.pin.",
  failure: "it did not run to its end. The Output panel says why.",
  refusal: "it ran, but sweptlab could not finish the job. The Output panel says why.",
};

export function registerToolbar(log: vscode.OutputChannel): vscode.Disposable[] {
  const button = (
    name: string,
    act: (notebook: vscode.NotebookDocument) => unknown,
  ): vscode.Disposable =>
    commands.registerCommand(`sweptlab.${name}`, (pressed: Pressed) => act(notebookOf(pressed)));
  return [
    button("text", showAsText),
    button("report", async (notebook) => {
      const ended = await withNotice(notebook, "report", "writing the report");
      if (ended?.status === 0) showPage(notebook, ended.page);
      else if (ended) showVerdict(notebook, ended, log);
    }),
    button("test", async (notebook) => {
      const ended = await withNotice(notebook, "test", "checking against the baseline");
      if (ended) showVerdict(notebook, ended, log);
    }),
  ];
}

function notebookOf(pressed: Pressed): vscode.NotebookDocument {
  const wanted = pressed?.notebookEditor?.notebookUri ?? window.activeNotebookEditor?.notebook.uri;
  const notebook = workspace.notebookDocuments.find(
    ({ uri, notebookType }) => notebookType === TYPE && String(uri) === String(wanted),
  );
  if (!notebook) throw new Error("First click into the notebook that you mean.");
  return notebook;
}

async function showAsText(notebook: vscode.NotebookDocument): Promise<void> {
  const editor = window.visibleNotebookEditors.find((each) => each.notebook === notebook);
  // The second command acts on whatever has the focus.
  await window.showNotebookDocument(notebook, { viewColumn: editor?.viewColumn });
  await commands.executeCommand("workbench.action.reopenTextEditor");
}

function labelOf({ uri }: vscode.NotebookDocument): string {
  const name = workspace.getWorkspaceFolder(uri)
    ? workspace.asRelativePath(uri)
    : basename(uri.fsPath);
  return withoutLinks(name);
}

async function withNotice(
  notebook: vscode.NotebookDocument,
  action: Request["action"],
  doing: string,
): Promise<Ended | undefined> {
  const title = `${labelOf(notebook)}: ${doing}`;
  const notice = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  const ended = await window.withProgress(notice, (_, stop) => askSweptlab(notebook, action, stop));
  return ended?.page ? (ended as Ended) : undefined;
}

function showVerdict(
  notebook: vscode.NotebookDocument,
  { status, outcome, message }: Ended,
  log: vscode.OutputChannel,
): void {
  log.replace(`${message}\n`);
  const notice = `${labelOf(notebook)}: ${outcome ? OUTCOMES[outcome] : "see the Output panel."}`;
  if (outcome !== "done") log.show(true);
  void (status === 0 ? window.showInformationMessage(notice) : window.showErrorMessage(notice));
}
