import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { shown } from "../files/files.ts";
import { MANIFEST } from "../files/manifest.ts";
import { writeAlone } from "../files/owned-folder.ts";
import { settingsOf } from "../judge/settings.ts";
import { COURSE, EXPLORER } from "../site/explorer-page.ts";
import { type Explored, explorerHtml } from "../site/explorer.ts";
import { messageOf } from "../text/format.ts";
import { sourceAt, titleOf } from "./detector-file.ts";

interface Options {
  call?: string;
  export?: string;
  dt?: boolean;
  float32?: boolean;
  out: string;
}

export default async function explore(file: string | undefined, options: Options): Promise<number> {
  const { out } = options;
  if (
    file === undefined &&
    (options.call ?? options.export ?? options.dt ?? options.float32) !== undefined
  )
    throw new Error("That option is for a detector of your own. Give its file too.");
  const found = Object.keys(COURSE).filter((page) => existsSync(join(out, page)));
  // An index without either lesson is a user's own gallery.
  const course = String(found) === "index.html" ? [] : found;
  const page =
    file === undefined
      ? await explorerHtml(undefined, course)
      : await detectorIn(file, options)
          .then((own) => explorerHtml(own, course))
          .catch((cause: unknown) => {
            throw new Error(`${file}: ${messageOf(cause)}`, { cause });
          });
  const path = join(out, EXPLORER);
  const notes = writeAlone(path, page, out);
  console.log(`Wrote ${shown(path)}. Open it in a browser.`);
  if (existsSync(join(out, MANIFEST)))
    notes.push(...(await import("../site/gallery.ts")).writeGallery(out));
  for (const note of notes) console.error(note);
  return 0;
}

async function detectorIn(path: string, options: Options): Promise<Explored> {
  const source = sourceAt(path);
  const { callIn } = await import("../audit/supervise.ts");
  const { call, name, aliases } = await callIn(source, options);
  console.log(`${basename(path)} is called as ${call.expression}. The page holds its code.`);
  return { source, title: titleOf(path, name), call, aliases, settings: settingsOf(options) };
}
