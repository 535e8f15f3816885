import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../files/files.ts";

/** Rewrites the gallery if it links to something that is gone. Otherwise it loads and writes nothing. */
export async function mendGallery(out: string): Promise<void> {
  const pages = ["README.md", "index.html"].map((name) => join(out, name)).filter(existsSync);
  const ours = /(?:\]\(|href=")([^/\s")]+\/(?:README\.md|index\.html)|explorer\.html)[")]/g;
  const targets = pages.flatMap((page) =>
    Array.from(readText(page).matchAll(ours), ([, target]) => target!),
  );
  if (targets.every((target) => existsSync(join(out, decodeURIComponent(target))))) return;
  (await import("./gallery.ts")).tryGallery(out);
}
