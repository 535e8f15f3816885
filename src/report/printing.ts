// What a notebook prints belongs under its cell, even if it was printed before `notebook()` was called.
type Hear = (text: string, line: number) => void;

const PRINTERS = ["log", "info", "debug", "warn", "error"] as const;

/**
 * Listens to the console, which still prints. `lineNow` gives the notebook's line that is running, or
 * undefined to keep a print out of the report. The function that it returns passes on all that was and will be heard.
 */
export function listenToConsole(
  lineNow: () => number | undefined,
  format: (...values: unknown[]) => string,
): (hear: Hear) => void {
  const early: Parameters<Hear>[] = [];
  let hear: Hear = (...heard) => early.push(heard);
  for (const name of PRINTERS) {
    const print = console[name].bind(console);
    console[name] = (...values: unknown[]): void => {
      print(...values);
      const line = lineNow();
      if (line !== undefined) hear(format(...values), line);
    };
  }
  return (listener) => {
    hear = listener;
    for (const heard of early.splice(0)) hear(...heard);
  };
}
