import { OWN_FOLDER, notebooksIn } from "../load/find-notebooks.ts";
import type { RegressOptions } from "../baseline/regress.ts";
import { findNotebooks, runEach } from "./notebooks.ts";

export default function test(
  words: string[],
  { jobs, ...regress }: RegressOptions & { jobs?: number },
): Promise<number> {
  const files = words.length > 0 ? findNotebooks(words) : notebooksIn(OWN_FOLDER);
  if (files.length === 0) {
    throw new Error(`There is no notebook in ${OWN_FOLDER}/. Write one with: sweptlab new <name>`);
  }
  return runEach(files, { regress }, jobs);
}
