// TypeScript's language server for one notebook. It sees the file as a save would write it.
import { spawn } from "node:child_process";
import * as vscode from "vscode";
import * as lsp from "vscode-languageserver-protocol/node.js";
import { folderOf, installedFor } from "./installed.ts";
import { unsaved } from "./serializer.ts";

export interface TypeServer {
  /** Sends the notebook's present text first. `textLines` holds the line of that text at which each cell starts, from 0. */
  ask<Result>(
    this: void,
    method: string,
    params: (textLines: number[]) => object,
  ): Promise<{ result: Result; textLines: number[] }>;
  tellOfChange(this: void, file: vscode.Uri, type: lsp.FileChangeType): void;
  stop(this: void): void;
}

/** It would fetch types from npm, and offer names whose imports it cannot add to another cell. */
const PREFERENCES = {
  disableAutomaticTypeAcquisition: true,
  tsserver: { automaticTypeAcquisition: { enabled: false } },
  suggest: { autoImports: false },
};
const MARKUP = ["markdown", "plaintext"] satisfies lsp.MarkupKind[];
const CAPABILITIES: lsp.ClientCapabilities = {
  workspace: { configuration: true },
  textDocument: {
    hover: { contentFormat: MARKUP },
    completion: {
      completionItem: {
        documentationFormat: MARKUP,
        resolveSupport: { properties: ["documentation", "detail"] },
      },
    },
    signatureHelp: {
      signatureInformation: { documentationFormat: MARKUP, activeParameterSupport: true },
    },
    diagnostic: { tagSupport: { valueSet: [1, 2] } } as lsp.DiagnosticClientCapabilities,
  },
};

export async function startTypeServer(
  notebook: vscode.NotebookDocument,
  onExit: () => void,
): Promise<TypeServer> {
  const folder = folderOf(notebook);
  const { node, tsc } = await installedFor(folder);
  if (!tsc)
    throw new Error(
      "This project's sweptlab is older than the extension, and brings no TypeScript.",
    );
  // With no PATH it could not run npm, whatever it made of the preferences. It ends when its input does.
  const child = spawn(node, [tsc, "--lsp", "--stdio"], {
    env: { ...process.env, PATH: "" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const connection = lsp.createProtocolConnection(child.stdout, child.stdin);
  child.on("close", () => {
    connection.dispose();
    onExit();
  });
  connection.onRequest(lsp.ConfigurationRequest.type, ({ items }) => items.map(() => PREFERENCES));
  connection.onRequest(lsp.RegistrationRequest.type, () => {});
  connection.listen();
  // If it has ended, the next question fails too, and that is reported.
  const tell = (method: string, params: object): void =>
    void connection.sendNotification(method, params).catch(() => {});

  const root = vscode.workspace.getWorkspaceFolder(notebook.uri)?.uri ?? folder;
  const opening = { processId: process.pid, rootUri: String(root), capabilities: CAPABILITIES };
  await connection.sendRequest(lsp.InitializeRequest.type, opening);
  tell("initialized", {});
  const uri = String(notebook.uri);
  const languageId = uri.endsWith("ts") ? "typescript" : "javascript";
  let [sent, version] = ["", 0];
  tell("textDocument/didOpen", { textDocument: { uri, languageId, version, text: sent } });

  return {
    async ask<Result>(method: string, params: (textLines: number[]) => object) {
      const { bytes, lines } = unsaved(notebook);
      const text = new TextDecoder().decode(bytes);
      const textLines = lines.map((each) => each.text - 1);
      if (text !== sent)
        tell("textDocument/didChange", {
          textDocument: { uri, version: ++version },
          contentChanges: [{ text }],
        });
      sent = text;
      return { result: await connection.sendRequest<Result>(method, params(textLines)), textLines };
    },
    tellOfChange: (file, type) =>
      tell("workspace/didChangeWatchedFiles", { changes: [{ uri: String(file), type }] }),
    stop: () => void child.stdin.end(),
  };
}
