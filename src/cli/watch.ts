import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { type Plugin, build } from "esbuild";

/** An editor may write a file several times in one save. */
const SETTLE_MILLISECONDS = 100;

/** Runs the notebooks, then again each one whose files are saved, until interrupted. */
export async function watchNotebooks(
  notebooks: string[],
  run: (notebooks: string[]) => Promise<unknown>,
): Promise<never> {
  const sources = new Map(notebooks.map((file) => [file, new Set([file])]));
  const due = new Set(notebooks);
  const watcher = watch(notebooks, { ignoreInitial: true }).on("all", (_, path) => {
    for (const [notebook, files] of sources) if (files.has(path)) due.add(notebook);
  });
  await once(watcher, "ready");

  for (;;) {
    const batch = [...due];
    due.clear();
    for (const notebook of batch) {
      for (const path of await importsOf(notebook)) sources.get(notebook)!.add(path);
      watcher.add([...sources.get(notebook)!]);
    }
    await run(batch);
    console.error("Watching for changes. Ctrl-C stops.");
    while (due.size === 0) await once(watcher, "all");
    await setTimeout(SETTLE_MILLISECONDS);
  }
}

/** The user's own files that a notebook imports, as far as they can be followed. */
async function importsOf(notebook: string): Promise<string[]> {
  const found: string[] = [];
  const recorder: Plugin = {
    name: "recorder",
    setup: (bundler) => bundler.onLoad({ filter: /./ }, ({ path }) => void found.push(path)),
  };
  await build({
    entryPoints: [notebook],
    bundle: true,
    write: false,
    format: "esm",
    packages: "external",
    logLevel: "silent",
    plugins: [recorder],
    // The run itself reports a broken file.
  }).catch(() => {});
  return found;
}
