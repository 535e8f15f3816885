// Runs a whole notebook, and hands each cell its outputs.
import * as vscode from "vscode";
import type { News } from "../notebook/news.ts";
import { showError } from "./notice.ts";
import { askSweptlab } from "./project.ts";
import { unsaved } from "./serializer.ts";

type Lines = { first: number; text: number };

interface RunningCell {
  execution: vscode.NotebookCellExecution;
  lines: Lines;
  outputs: vscode.NotebookCellOutput[];
  progress?: vscode.NotebookCellOutput;
}

const { NotebookCellOutput: Output, NotebookCellOutputItem: Item } = vscode;
/** A loop may show things faster than the view can draw them. */
const REDRAW_MILLISECONDS = 150;

export async function runWhole(
  controller: vscode.NotebookController,
  notebook: vscode.NotebookDocument,
  stop: vscode.CancellationToken,
): Promise<void> {
  const { lines } = unsaved(notebook);
  const all = notebook.getCells();
  const cells = all
    .filter(({ kind }) => kind === vscode.NotebookCellKind.Code)
    .map((cell): RunningCell => ({
      execution: controller.createNotebookCellExecution(cell),
      lines: lines[cell.index]!,
      outputs: [],
    }));
  if (cells.length === 0) return;
  for (const { execution } of cells) execution.start();

  const changed = new Set(cells);
  let latest = cells[0]!;
  const cellAt = (line?: number): RunningCell =>
    line === undefined ? latest : (cells.findLast((cell) => cell.lines.first <= line) ?? cells[0]!);
  const redraw = (): Promise<unknown> => {
    const drawn = [...changed].map(({ execution, outputs, progress }) =>
      execution.replaceOutput(progress ? [...outputs, progress] : outputs),
    );
    changed.clear();
    // The user may have deleted a cell meanwhile.
    return Promise.allSettled(drawn);
  };
  function turnTo(cell: RunningCell): void {
    if (latest.progress) changed.add(latest);
    latest.progress = undefined;
    changed.add((latest = cell));
  }
  function hear(news: News): void {
    turnTo(cellAt(news.line));
    if (news.kind === "progress") {
      if (news.share !== undefined)
        latest.progress = new Output([Item.text(`Sweeping: ${Math.floor(100 * news.share)}%`)]);
    } else {
      const [type, text] = Object.entries(news.data)[0]!;
      latest.outputs[news.index] = new Output([Item.text(text, type)]);
    }
  }

  const timer = setInterval(redraw, REDRAW_MILLISECONDS);
  const ended = await askSweptlab(notebook, "run", stop, hear);
  clearInterval(timer);
  turnTo(cellAt(ended?.line));
  if (!ended) latest.outputs.push(new Output([Item.text("You stopped the run.")]));
  const blamed =
    ended?.line === undefined
      ? latest.execution.cell
      : all.findLast((_, at) => lines[at]!.first <= ended.line!)!;
  const isInCode = blamed === latest.execution.cell;
  if (ended && ended.status !== 0) {
    const name = placeIn(blamed, lines[all.indexOf(blamed)]!, ended.line);
    const message = ended.reason ?? ended.message;
    if (isInCode) latest.outputs.push(new Output([Item.error({ name, message })]));
    // Prose can have no outputs. The view marks a bad formula itself, where it stands.
    else showError(`In the selected cell of prose: ${message}`);
    reveal(blamed);
  }
  await redraw();
  for (const cell of cells)
    cell.execution.end(
      ended && (ended.status === 0 || (cell === latest && isInCode ? false : undefined)),
    );
}

function placeIn({ document }: vscode.NotebookCell, lines: Lines, line: number = 0): string {
  const within = line - lines.text + 1;
  return within > 0 && within <= document.lineCount
    ? `Line ${within} of this cell`
    : "The run failed";
}

function reveal({ notebook, index }: vscode.NotebookCell): void {
  const editor = vscode.window.visibleNotebookEditors.find((each) => each.notebook === notebook);
  if (!editor || index < 0) return;
  editor.selection = new vscode.NotebookRange(index, index + 1);
  editor.revealRange(editor.selection);
}
