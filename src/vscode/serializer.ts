import * as vscode from "vscode";
import { type CellFile, type Original, readCells, writeCells } from "./cell-file.ts";

/**
 * TypeScript's colours, without its service. That takes each cell for a file of its own, and so
 * would remove on save an import that only a later cell uses.
 */
export const LANGUAGE = "sweptlab-typescript";

const { Code, Markup } = vscode.NotebookCellKind;

export const serializer: vscode.NotebookSerializer = {
  deserializeNotebook(bytes) {
    const { cells, ...metadata } = readCells(bytes);
    const shown = cells.map(({ kind, text, original }) => ({
      ...(kind === "code"
        ? { kind: Code, languageId: LANGUAGE }
        : { kind: Markup, languageId: "markdown" }),
      value: text,
      metadata: { original },
    }));
    return { cells: shown, metadata };
  },
  serializeNotebook: (data) => written(data).bytes,
};

export function originalOf({
  metadata,
}: Pick<vscode.NotebookCellData, "metadata">): Original | undefined {
  return metadata?.original as Original | undefined;
}

/** The file as a save would write it now. */
export function unsaved(notebook: vscode.NotebookDocument): ReturnType<typeof writeCells> {
  const cells = notebook.getCells().map(({ kind, metadata, document }) => ({
    kind,
    metadata,
    value: document.getText(),
    languageId: "",
  }));
  return written({ cells, metadata: notebook.metadata });
}

function written({ cells, metadata }: vscode.NotebookData): ReturnType<typeof writeCells> {
  const { start = "", lineEnd = "\n" } = (metadata ?? {}) as Partial<CellFile>;
  return writeCells({
    start,
    lineEnd,
    cells: cells.map((cell) => ({
      kind: cell.kind === Code ? "code" : "markdown",
      text: cell.value,
      original: originalOf(cell),
    })),
  });
}
