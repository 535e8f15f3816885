import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { baselinePath, baselinesIn } from "../baseline/folder.ts";
import type { RegressOptions } from "../baseline/regress.ts";
import { nameOf, shown } from "../files/files.ts";
import { OWN_FOLDER, notebooksIn } from "../load/find-notebooks.ts";
import { printable } from "../text/escape.ts";
import { findNotebooks, runEach } from "./notebooks.ts";

export default async function test(
  words: string[],
  { jobs, ...regress }: RegressOptions & { jobs?: number },
): Promise<number> {
  if (words.length > 0) return runEach(findNotebooks(words), { regress }, jobs);
  // With no notebook named, every baseline counts, wherever its notebook lies.
  const own = notebooksIn(OWN_FOLDER);
  const others = baselinesIn(
    regress.baselines,
    own.map((file) => baselinePath(regress.baselines, nameOf(file))),
  );
  if (own.length + others.length === 0)
    throw new Error(`There is no notebook in ${OWN_FOLDER}/. Write one with: sweptlab new <name>`);
  const files = [...own, ...others.flatMap(({ notebook }) => (notebook ? resolve(notebook) : []))];
  const status = await runEach([...new Set(files)], { regress }, jobs);
  // An update has removed the baselines of notebooks that were only renamed.
  const orphans = others.filter(({ notebook, path }) => !notebook && existsSync(path));
  for (const { path, baseline } of orphans) {
    console.log(
      `${shown(path)} pins ${printable(baseline.source ?? "a notebook")}, which is gone. ` +
        "Delete the baseline if its results are pinned under another name, or are no longer wanted. " +
        "If the notebook lies elsewhere, test it by its path.",
    );
  }
  return Math.max(status, Number(orphans.length > 0));
}
