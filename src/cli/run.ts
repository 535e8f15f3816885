import { existsSync } from "node:fs";
import { BUNDLED_FOLDER, OWN_FOLDER, notebooksIn } from "../load/find-notebooks.ts";
import type { PublishOptions } from "../site/publish.ts";
import { findNotebooks, runEach } from "./notebooks.ts";

export default async function run(
  words: string[],
  { watch, jobs, ...publish }: PublishOptions & { watch?: boolean; jobs?: number },
): Promise<number> {
  const files = words.length > 0 ? findNotebooks(words) : allNotebooks();
  if (watch) return (await import("./watch.ts")).watchNotebooks(files, publish);
  if (files.length === 1 || publish.set) return runEach(files, { publish }, jobs);
  const status = await runEach(files, { publish: { ...publish, alongside: files } }, jobs);
  const { writeGallery } = await import("../site/gallery.ts");
  if (existsSync(publish.out)) for (const note of writeGallery(publish.out)) console.log(note);
  return status;
}

function allNotebooks(): string[] {
  const own = notebooksIn(OWN_FOLDER);
  return own.length > 0 ? own : notebooksIn(BUNDLED_FOLDER);
}
