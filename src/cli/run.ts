import { BUNDLED_FOLDER, OWN_FOLDER, notebooksIn } from "../load/find-notebooks.ts";
import type { PublishOptions } from "../site/publish.ts";
import { findNotebooks, runEach } from "./notebooks.ts";

export default async function run(
  words: string[],
  { watch, jobs, ...publish }: PublishOptions & { watch?: boolean; jobs?: number },
): Promise<number> {
  const files = words.length > 0 ? findNotebooks(words) : allNotebooks();
  if (!watch) return runEach(files, { publish }, jobs);
  const { watchNotebooks } = await import("./watch.ts");
  return watchNotebooks(files, publish);
}

function allNotebooks(): string[] {
  const own = notebooksIn(OWN_FOLDER);
  return own.length > 0 ? own : notebooksIn(BUNDLED_FOLDER);
}
