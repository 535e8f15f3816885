// Completion, hover, signatures and type errors across cells. Lines are shifted between a cell and the whole file.
import * as vscode from "vscode";
import { createConverter } from "vscode-languageclient/lib/common/protocolConverter.js";
import type * as lsp from "vscode-languageserver-protocol";
import { messageOf } from "../text/format.ts";
import { LANGUAGE } from "./serializer.ts";
import type { TypeServer } from "./type-server.ts";
import { typeServers } from "./type-servers.ts";

const { languages, workspace } = vscode;
const convert = createConverter(undefined, false, false);
const PAUSE_MILLISECONDS = 300;

/**
 * TypeScript's codes for what is no error in a notebook. sweptlab runs one as a module under Node,
 * whatever its package.json and tsconfig.json say, and whether or not Node's types are installed.
 */
const HARMLESS = new Set([
  1286, 1287, 1295, 1309, 1343, 1375, 1378, 1470, 1479, 1541, 1542, 2580, 2591, 5097,
]);

export function registerTypes(log: vscode.OutputChannel): vscode.Disposable[] {
  const errors = languages.createDiagnosticCollection("sweptlab");
  const shown = new Map<vscode.NotebookDocument, vscode.Uri[]>();
  const timers = new WeakMap<vscode.NotebookDocument, NodeJS.Timeout>();
  const servers = typeServers(log, (notebook) => {
    clearTimeout(timers.get(notebook));
    const show = (): unknown =>
      showErrors(notebook).catch((error: unknown) => log.appendLine(messageOf(error)));
    timers.set(notebook, setTimeout(show, PAUSE_MILLISECONDS));
  });

  async function showErrors(notebook: vscode.NotebookDocument): Promise<void> {
    const server = await servers.of(notebook);
    const found = server ? await errorsIn(notebook, server) : [];
    for (const uri of shown.get(notebook) ?? []) errors.delete(uri);
    errors.set(found);
    if (server)
      shown.set(
        notebook,
        found.map(([uri]) => uri),
      );
    else shown.delete(notebook);
  }

  async function askAt<Result>(
    method: string,
    document: vscode.TextDocument,
    { line, character }: vscode.Position,
  ): Promise<Result | undefined> {
    const cell = workspace.notebookDocuments
      .flatMap((each) => each.getCells())
      .find((each) => each.document === document);
    const server = cell && (await servers.of(cell.notebook));
    if (!server) return undefined;
    const { result, textLines } = await server.ask<Result>(`textDocument/${method}`, (starts) => ({
      textDocument: { uri: String(cell.notebook.uri) },
      position: { line: starts[cell.index]! + line, character },
    }));
    asked = server;
    return shifted(result, -textLines[cell.index]!);
  }

  /** The server that gave the latest completions, and its own form of each. */
  let asked: TypeServer | undefined;
  const items = new WeakMap<vscode.CompletionItem, lsp.CompletionItem>();
  const completion: vscode.CompletionItemProvider = {
    async provideCompletionItems(document, position) {
      const list = await askAt<lsp.CompletionList | null>("completion", document, position);
      const converted = list ? await convert.asCompletionResult(list) : undefined;
      converted?.items.forEach((item, at) => items.set(item, list!.items[at]!));
      return converted;
    },
    async resolveCompletionItem(item) {
      const { result } = await asked!.ask<lsp.CompletionItem>("completionItem/resolve", () =>
        items.get(item)!,
      );
      const { detail, documentation } = convert.asCompletionItem(result);
      return Object.assign(item, { detail, documentation });
    },
  };
  const hover: vscode.HoverProvider = {
    provideHover: async (document, position) =>
      convert.asHover(await askAt<lsp.Hover>("hover", document, position)),
  };
  const signatures: vscode.SignatureHelpProvider = {
    provideSignatureHelp: async (document, position) =>
      convert.asSignatureHelp(await askAt<lsp.SignatureHelp>("signatureHelp", document, position)),
  };
  return [
    errors,
    servers,
    languages.registerCompletionItemProvider(LANGUAGE, completion, "."),
    languages.registerHoverProvider(LANGUAGE, hover),
    languages.registerSignatureHelpProvider(LANGUAGE, signatures, "(", ","),
  ];
}

async function errorsIn(
  notebook: vscode.NotebookDocument,
  { ask }: TypeServer,
): Promise<[vscode.Uri, vscode.Diagnostic[]][]> {
  const cells = notebook.getCells();
  const { result, textLines } = await ask<lsp.FullDocumentDiagnosticReport>(
    "textDocument/diagnostic",
    () => ({
      textDocument: { uri: String(notebook.uri) },
    }),
  );
  const real = result.items.filter(({ code }) => !HARMLESS.has(Number(code)));
  const cellOf = ({ range }: lsp.Diagnostic): number =>
    textLines.findLastIndex((line) => line <= range.start.line);
  return cells.map(({ document }, at) => [
    document.uri,
    real
      .filter((each) => cellOf(each) === at)
      .map((each) => convert.asDiagnostic(shifted(each, -textLines[at]!))),
  ]);
}

/** With every position in it moved by that many lines. An item's `data` goes back to the server, and stays. */
function shifted<Value>(value: Value, lines: number): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((each: unknown) => shifted(each, lines)) as Value;
  if ("line" in value && "character" in value)
    return { ...value, line: Math.max(0, Number(value.line) + lines) };
  const entries = Object.entries(value as Record<string, unknown>);
  return Object.fromEntries(
    entries.map(([name, each]) => [name, name === "data" ? each : shifted(each, lines)]),
  ) as Value;
}
