// Sucrase, which strips types and rewrites imports, and keeps every line where it is.
import { transform } from "sucrase";

/** A fault that was found before the notebook ran, and so has no stack to tell its line. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export interface TransformOptions {
  /** Its ending tells the language. */
  fileName: string;
  /** Where the text starts in the file. */
  firstLine: number;
  keepUnusedImports: boolean;
  assignsFields?: boolean;
}

/** From the end of an arrow function's parameters, past any return type, to the start of its body. */
const ARROW = /^\s*(?::[^=]*)?=>/;

export function toCommonJs(text: string, options: TransformOptions): string {
  const { code, fault } = attempt(text, options);
  if (!fault) return code;
  const lineOf = (offset: number): number => options.firstLine - 1 + lineAt(text, offset);
  const { pos } = fault;
  if (pos === undefined) {
    // Sucrase gives no place for a stray bracket in a template's `${…}`. Switching each off in turn finds it.
    const culprit = [...text.matchAll(/\$\{/g)].find(
      ({ index }) => !attempt(text.slice(0, index) + text.slice(index + 1), options).fault,
    );
    throw new SourceError("Syntax error: the brackets do not match.", lineOf(culprit?.index ?? 0));
  }
  // It blames an arrow for any fault in the function's body. Read alone, the body throws the true one.
  const body = pos + (ARROW.exec(text.slice(pos))?.[0].length ?? 0);
  if (body > pos) toCommonJs(text.slice(body), { ...options, firstLine: lineOf(body) });
  throw new SourceError(`Syntax error: ${fault.message.replace(/ \(\d+:\d+\)$/, "")}`, lineOf(pos));
}

function attempt(
  text: string,
  { fileName, keepUnusedImports, assignsFields }: TransformOptions,
): { code: string; fault?: Error & { pos?: number } } {
  try {
    return transform(text, {
      transforms: fileName.endsWith("js") ? ["imports"] : ["typescript", "imports"],
      // Only with these transforms does Sucrase move class fields into the constructor.
      disableESTransforms: !assignsFields,
      keepUnusedImports,
    });
  } catch (error) {
    return { code: "", fault: error as Error };
  }
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
