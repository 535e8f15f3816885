// Runs a whole notebook, and hands each cell its outputs.
import * as vscode from "vscode";
import type { Ended } from "../cli/editor.ts";
import type { News } from "../notebook/news.ts";
import { askSweptlab } from "./project.ts";
import { unsaved } from "./serializer.ts";

interface RunningCell {
  execution: vscode.NotebookCellExecution;
  lines: { first: number; text: number };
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
  const cells = notebook
    .getCells()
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
    if (news.kind === "progress")
      latest.progress = new Output([Item.text(`Sweeping: ${Math.floor(100 * news.share)}%`)]);
    else {
      const [type, text] = Object.entries(news.data)[0]!;
      latest.outputs[news.index] = new Output([Item.text(text, type)]);
    }
  }

  const timer = setInterval(redraw, REDRAW_MILLISECONDS);
  const ended = await askSweptlab(notebook, "run", stop, hear);
  clearInterval(timer);
  turnTo(cellAt(ended?.line));
  if (!ended) latest.outputs.push(new Output([Item.text("You stopped the run.")]));
  else if (ended.status !== 0) showFailure(latest, ended);
  await redraw();
  for (const cell of cells)
    cell.execution.end(ended && (ended.status === 0 || (cell === latest ? false : undefined)));
}

function showFailure(
  { execution, lines, outputs }: RunningCell,
  { line = 0, message }: Pick<Ended, "line" | "message">,
): void {
  const { document, index, notebook } = execution.cell;
  const within = line - lines.text + 1;
  const name =
    within > 0 && within <= document.lineCount ? `Line ${within} of this cell` : "The run failed";
  outputs.push(new Output([Item.error({ name, message })]));
  const editor = vscode.window.visibleNotebookEditors.find((each) => each.notebook === notebook);
  if (index >= 0) editor?.revealRange(new vscode.NotebookRange(index, index + 1));
}
