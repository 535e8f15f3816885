// Unlike Jupyter, a notebook does not show a cell's last value, so a chart that is only made would be lost without a word.

type Chart = { title: string; draw: unknown };
type Made = { title: string; line: number | undefined };

/** The key is a chart's `draw`, which its copies share. Undefined outside a notebook. */
let unused: Map<unknown, Made> | undefined;
let lineNow: () => number | undefined;

/** Gives the function to call at the notebook's end. It warns of each chart that was made and never used. */
export function watchCharts(
  line: () => number | undefined,
  warn: (text: string, line?: number) => void,
): () => void {
  const watched = (unused = new Map<unknown, Made>());
  lineNow = line;
  return () => {
    for (const chart of watched.values())
      warn(
        `The chart "${chart.title}" was made, but never shown. To see it, write nb.show(…) around it.`,
        chart.line,
      );
  };
}

export function noteMade({ draw, title }: Chart): void {
  unused?.set(draw, { title, line: lineNow() });
}

export function noteUsed({ draw }: Chart): void {
  unused?.delete(draw);
}
