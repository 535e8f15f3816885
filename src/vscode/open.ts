// Opens a file as a notebook, or makes a new one.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { installedFor } from "./installed.ts";
import { TYPE } from "./serializer.ts";

const { commands, window, workspace } = vscode;

export async function open(
  uri: vscode.Uri | undefined = window.activeTextEditor?.document.uri,
): Promise<void> {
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

export async function create(): Promise<void> {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length === 0) throw new Error("First open the folder of your project.");
  const folder = folders.length > 1 ? await window.showWorkspaceFolderPick() : folders[0];
  if (!folder) return;
  const { node, main } = await installedFor(folder.uri);
  const typed = await window.showInputBox({ title: "The new notebook's name", value: "mine" });
  if (!typed) return;
  const name = typed.trim().replace(/\.ts$/, "");
  await promisify(execFile)(node, [main, "new", "--", name], { cwd: folder.uri.fsPath }).catch(
    ({ stderr }: { stderr: string }) => Promise.reject(new Error(stderr)),
  );
  await open(vscode.Uri.joinPath(folder.uri, "notebooks", `${name}.ts`));
}
