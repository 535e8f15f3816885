import * as vscode from "vscode";
import { type CellFile, type Original, readCells, writeCells } from "./cell-file.ts";

export const TYPE = "sweptlab";

/**
 * TypeScript's colours, without its service. That takes each cell for a file of its own, and so
 * would remove on save an import that only a later cell uses. See types.ts.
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
      metadata: { original, sweptlab: true },
    }));
    return { cells: shown, metadata };
  },
  serializeNotebook: (data) => written(data).bytes,
};

function originalOf({ metadata }: Pick<vscode.NotebookCellData, "metadata">): Original | undefined {
  return metadata?.original as Original | undefined;
}

/** That of a code cell, or of one that was code. */
export function titleOf(cell: Pick<vscode.NotebookCellData, "metadata">): string {
  const original = originalOf(cell);
  return (
    (cell.metadata?.title as string | undefined) ??
    (original?.kind === "code" ? original.title : "")
  );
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
  return writeCells({
    ...readCells(new Uint8Array()),
    ...(metadata as Partial<CellFile> | undefined),
    cells: cells.map((cell) => ({
      kind: cell.kind === Code ? "code" : "markdown",
      text: cell.value,
      title: titleOf(cell),
      original: originalOf(cell),
    })),
  });
}
