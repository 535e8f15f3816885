// A notebook's live report, in a tab of its own.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as vscode from "vscode";
import { escapeHtml } from "../text/escape.ts";

/** A page compiles its notebook and runs it in a worker, and needs nothing from the network. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
  "worker-src blob: data:",
  "style-src 'unsafe-inline'",
  "img-src blob: data:",
].join("; ");

const tabs = new Map<string, vscode.WebviewPanel>();

export function showPage({ uri }: vscode.NotebookDocument, page: string): void {
  const tab = tabs.get(String(uri)) ?? newTab(String(uri), `Report: ${basename(dirname(page))}`);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    // All reports have one address in a webview, so this keeps their stored edits apart.
    `<meta name="sweptlab-notebook" content="${escapeHtml(String(uri))}">`,
  ];
  tab.webview.html = readFileSync(page, "utf8")
    .replace("<head>", (tag) => tag + head.join(""))
    // A webview loads no script from disk by a relative address.
    .replace(
      /(?<=<script id="own-code" [^>]*) src="([^"]*)">/,
      (_, source: string) =>
        `>${readFileSync(join(dirname(page), decodeURIComponent(source)), "utf8")}`,
    );
  tab.reveal();
}

function newTab(notebook: string, title: string): vscode.WebviewPanel {
  const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
  const tab = vscode.window.createWebviewPanel(
    "sweptlab.report",
    title,
    vscode.ViewColumn.Beside,
    options,
  );
  tabs.set(notebook, tab);
  tab.onDidDispose(() => tabs.delete(notebook));
  return tab;
}
