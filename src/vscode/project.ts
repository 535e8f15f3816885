// Has the project's own sweptlab do a job, so that the numbers are those of `sweptlab run`.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import * as vscode from "vscode";
import type { Ended, Request } from "../cli/editor.ts";
import type { News } from "../notebook/news.ts";
import { messageOf } from "../text/format.ts";
import { unsaved } from "./serializer.ts";

const HOW_TO_GET_IT =
  "Run `npm pack` in a clone of sweptlab, and then `npm install --save-dev <that tarball>` in this project. In the clone itself, run `npm ci`.";

/** Undefined if it was stopped. If nothing could run, the user is told why, and there is no `page`. */
export function askSweptlab(
  ...request: Parameters<typeof ask>
): Promise<(Omit<Ended, "kind" | "page"> & { page?: string }) | undefined> {
  return ask(...request).catch((error: unknown) => {
    void vscode.window.showErrorMessage(messageOf(error));
    return { status: 2, message: messageOf(error) };
  });
}

async function ask(
  notebook: vscode.NotebookDocument,
  action: Request["action"],
  stop: vscode.CancellationToken,
  hear: (news: News) => void = () => {},
): Promise<Ended | undefined> {
  if (!vscode.workspace.isTrusted)
    throw new Error("A notebook is code, so it runs only in a workspace that you trust.");
  const file = notebook.uri.fsPath;
  if (!existsSync(file)) throw new Error("Save the notebook in your project, and then run it.");
  const child = spawn("node", [commandFor(file), "editor"], {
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
    child.on("error", ({ message }) =>
      reject(new Error(`Node did not start (${message}). Install it, and put it on the PATH.`)),
    );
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

function commandFor(file: string): string {
  try {
    const manifest = createRequire(file).resolve("sweptlab/package.json");
    return createRequire(file).resolve(join(dirname(manifest), "dist/cli/main.js"));
  } catch {
    throw new Error(`This project has no sweptlab. ${HOW_TO_GET_IT}`);
  }
}
