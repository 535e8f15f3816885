// Has the project's own sweptlab do a job, so that the numbers are those of `sweptlab run`.
import { spawn } from "node:child_process";
import { dirname } from "node:path";
import * as vscode from "vscode";
import type { Ended, Request } from "../cli/editor.ts";
import type { News } from "../notebook/news.ts";
import { messageOf } from "../text/format.ts";
import { HOW_TO_GET_IT, folderOf, installedFor } from "./installed.ts";
import { showError } from "./notice.ts";
import { unsaved } from "./serializer.ts";

/** Undefined if it was stopped. If nothing could run, the user is told why, and there is no `page`. */
export function askSweptlab(
  ...request: Parameters<typeof ask>
): Promise<(Omit<Ended, "kind" | "page"> & { page?: string }) | undefined> {
  return ask(...request).catch((error: unknown) => {
    showError(messageOf(error));
    return { status: 2, message: messageOf(error) };
  });
}

async function ask(
  notebook: vscode.NotebookDocument,
  action: Request["action"],
  stop: vscode.CancellationToken,
  hear: (news: News) => void = () => {},
): Promise<Ended | undefined> {
  const { node, main } = await installedFor(folderOf(notebook));
  if (stop.isCancellationRequested) return undefined;
  const file = notebook.uri.fsPath;
  const child = spawn(node, [main, "editor"], {
    cwd: vscode.workspace.getWorkspaceFolder(notebook.uri)?.uri.fsPath ?? dirname(file),
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  // It ends when the channel closes, and so with this window too.
  function letGo(): void {
    if (child.connected) child.disconnect();
  }
  const listeners = [
    stop.onCancellationRequested(letGo),
    vscode.workspace.onDidCloseNotebookDocument((closed) => closed === notebook && letGo()),
  ];
  let complaint = "";
  child.stderr!.on("data", (text) => (complaint += text));
  return new Promise<Ended | undefined>((resolve, reject) => {
    child.on("error", reject);
    child.on("message", (news: News | Ended) =>
      news.kind === "ended" ? resolve(news) : hear(news),
    );
    child.stderr!.on("close", () => {
      if (stop.isCancellationRequested || notebook.isClosed) resolve(undefined);
      else
        reject(
          new Error(
            `${complaint}\nThis project's sweptlab may be older than the extension. ${HOW_TO_GET_IT}`,
          ),
        );
    });
    child.send(
      { action, file, bytes: unsaved(notebook).bytes.toString("base64") } satisfies Request,
      () => {},
    );
  }).finally(() => {
    letGo();
    for (const listener of listeners) listener.dispose();
  });
}
