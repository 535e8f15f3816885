import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { verdictOn } from "../audit/report/wording.ts";
import { shown } from "../files/files.ts";
import { MANIFEST } from "../files/manifest.ts";
import { writeAlone } from "../files/owned-folder.ts";
import type { Call } from "../judge/call.ts";
import { settingsOf } from "../judge/settings.ts";
import { COURSE, EXPLORER } from "../site/explorer-page.ts";
import { type Explored, explorerIn } from "../site/explorer.ts";
import { messageOf } from "../text/format.ts";
import { sourceAt, titleOf } from "./detector-file.ts";

interface Options {
  call?: string;
  hit?: string;
  export?: string;
  with?: string[];
  dt?: boolean;
  step?: number;
  grid?: number;
  float32?: boolean;
  flat?: boolean;
  spheres?: boolean;
  embed?: boolean;
  out: string;
}

export default async function explore(file: string | undefined, options: Options): Promise<number> {
  const { out } = options;
  if (file === undefined && Object.keys(options).some((name) => name !== "out"))
    throw new Error("That option is for a detector of your own. Give its file too.");
  const found = Object.keys(COURSE).filter((page) => existsSync(join(out, page)));
  // An index without either lesson is a user's own gallery.
  const course = String(found) === "index.html" ? [] : found;
  const page =
    file === undefined
      ? await explorerIn(out, undefined, { out, course })
      : await detectorIn(file, options)
          .then((own) => explorerIn(out, own, { ...options, course }))
          .catch((cause: unknown) => {
            throw new Error(`${file}: ${messageOf(cause)}`, { cause });
          });
  const path = join(out, EXPLORER);
  const notes = [...writeAlone(path, page.html, out), ...page.write()];
  console.log(`Wrote ${shown(path)}. Open it in a browser.`);
  if (existsSync(join(out, MANIFEST)))
    notes.push(...(await import("../site/gallery.ts")).writeGallery(out));
  for (const note of notes) console.error(note);
  return 0;
}

async function detectorIn(path: string, options: Options): Promise<Explored> {
  const { supervise } = await import("../audit/supervise.ts");
  const source = sourceAt(path, options.with);
  const job = {
    source,
    name: options.export,
    call: options.call,
    hit: options.hit,
    settings: settingsOf(options),
  };
  // With no cases, an audit only settles the reading.
  const result = await supervise({ ...job, count: 0 });
  if ("error" in result) throw new Error(result.error);
  const { report, name, file } = result;
  if (!file) throw new Error(report.wear ? verdictOn(report) : report.readAs);
  const [call, { settings }] = [report.call as Call, report];
  if (settings.shapes !== "ball,ball" || settings.step === Infinity)
    throw new Error(
      "The explorer shows only two balls, in a step of some length. Use `sweptlab audit`.",
    );
  console.log(`${basename(path)} is called as ${call.expression}.`);
  return { source, title: titleOf(path, name), call, aliases: file.aliases, settings };
}
