import { once } from "node:events";
import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { nameOf, replaceFile } from "../files/files.ts";
import { scratchFolder } from "../files/owned-folder.ts";
import { importsOf } from "../load/imports.ts";
import type { PublishOptions } from "../site/publish.ts";
import { readyRunner } from "../notebook/run.ts";
import { type Status, statusScript } from "../site/watch-status.ts";

/** An editor may write a file several times in one save. */
const SETTLE_MILLISECONDS = 20;

/** Runs the notebooks, then again each one whose files are saved, until interrupted. */
export async function watchNotebooks(notebooks: string[], publish: PublishOptions): Promise<never> {
  const sources = new Map(notebooks.map((file) => [file, new Set([file])]));
  const stamps = new Map<string, number>();
  const due = new Set(notebooks);
  let current: { file: string; stop: () => void } | undefined;
  // A missing file is watched through a folder above it, so all else in that folder is ignored.
  const isOnTheWay = (path: string): boolean =>
    [...sources.values()].some((files) =>
      [...files].some((file) => file === path || file.startsWith(join(path, sep))),
    );
  const options = { ignoreInitial: true, ignored: (path: string) => !isOnTheWay(resolve(path)) };
  const watcher = watch(notebooks, options).on("all", (_, path) => {
    for (const [notebook, files] of sources) if (files.has(path)) due.add(notebook);
    // A run of old code may never end.
    if (current && due.has(current.file)) current.stop();
  });
  await once(watcher, "ready");

  // The same path in every watch, so that a page that is still open follows the next one too.
  const statusPath = (file: string): string =>
    scratchFolder(publish.out, "watch", `${nameOf(file)}.js`);
  const tell = (file: string, status: Status): void =>
    replaceFile(statusPath(file), statusScript(status));

  for (let runner = readyRunner(); ;) {
    if (due.size === 0)
      console.error("Watching for changes. An open report follows them. Ctrl-C stops.");
    while (due.size === 0) await once(watcher, "all");
    await setTimeout(SETTLE_MILLISECONDS);
    const [file] = [...due] as [string];
    due.delete(file);
    if (!stamps.has(file)) tell(file, { stamp: 0 });

    const stamp = Date.now();
    current = { file, stop: runner.stop };
    const imports = importsOf(file).then(({ paths }) => {
      for (const path of [...paths, join(dirname(file), "index.md")]) {
        sources.get(file)!.add(path);
        watcher.add(nearestExisting(path));
      }
    });
    const { kind, message } = await runner.run({
      file,
      publish: { ...publish, watched: { status: statusPath(file), stamp } },
    });
    current = undefined;
    stamps.set(file, kind === "done" ? stamp : (stamps.get(file) ?? 0));
    if (!due.has(file)) {
      tell(file, { stamp: stamps.get(file)!, error: kind === "done" ? undefined : message });
      console[kind === "done" ? "log" : "error"](message);
    }
    await imports;
    runner = readyRunner();
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
