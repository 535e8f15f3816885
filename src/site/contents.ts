// The reports in an output folder, in reading order, as their manifests describe them.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { link } from "../document/link.ts";
import { targetsIn } from "../document/prose.ts";
import { nameOf, readCode, readText } from "../files/files.ts";
import { readManifest } from "../files/manifest.ts";
import { sourceName, sourcePath } from "../files/source.ts";
import { BUNDLED_FOLDER, OWN_FOLDER } from "../load/find-notebooks.ts";
import { splitCells } from "../report/cells.ts";
import { type Summary, headingIn, questionOf } from "../report/report.ts";
import { portableName } from "../text/portable-name.ts";

export interface Entry extends Summary {
  /** Of its folder. */
  name: string;
  source?: string;
  /** index.html, unless only the committed files are there. */
  page: string;
}

export interface Contents {
  /** Markdown that starts with a title, and the folder that its links are relative to. */
  introduction: { text: string; folder: string };
  entries: Entry[];
}

const TITLE = "Experiments";

/** `coming` lists notebooks whose reports are about to be written. */
export function contentsOf(out: string, coming: string[] = []): Contents {
  const written = existsSync(out) ? readdirSync(out).flatMap((name) => entryIn(out, name)) : [];
  const byName = new Map([...written, ...coming.map(entryFor)].map((each) => [each.name, each]));
  const found = [...byName.keys()].sort().map((name) => byName.get(name)!);

  const path = introductionFor(found);
  const text = path ? readText(path).replaceAll("\r\n", "\n").trim() : "";
  const order = targetsIn(text).map(({ target }) =>
    nameOf(target.replace(/\/(README\.md|index\.html)?$|^<|>$/g, "")),
  );
  const rank = ({ name }: Entry): number =>
    order.findIndex((each) => each === name || each === link(name)) + 1 || order.length + 1;
  return {
    introduction: {
      text: headingIn(text) ? text : `# ${TITLE}\n\n${text}`.trim(),
      folder: dirname(path ?? out),
    },
    entries: found.toSorted((first, second) => rank(first) - rank(second)),
  };
}

/** A report is left out if its notebook has gone, or if its manifest is damaged, as its own next run will say. */
function entryIn(out: string, name: string): Entry[] {
  try {
    const { about, source } = readManifest<Summary>(join(out, name));
    if (typeof about?.question !== "string" || (source && !existsSync(sourcePath(source))))
      return [];
    const hasPage = existsSync(join(out, name, "index.html"));
    return [{ ...about, name, source, page: link(name, hasPage ? "index.html" : "README.md") }];
  } catch {
    return [];
  }
}

function entryFor(notebook: string): Entry {
  const name = portableName(nameOf(notebook));
  const question = questionOf(nameOf(notebook), splitCells(readCode(notebook)));
  return { name, question, source: sourceName(notebook), page: link(name, "index.html") };
}

/** The index.md beside the notebooks. Ours introduces only a gallery that has nothing else. */
function introductionFor(entries: Entry[]): string | undefined {
  const folders = entries.flatMap(({ source }) => (source ? dirname(sourcePath(source)) : []));
  const areOurs = entries.every(
    ({ name, source }) => !source && existsSync(join(BUNDLED_FOLDER, `${name}.ts`)),
  );
  return [...folders, OWN_FOLDER, ...(areOurs && entries.length > 0 ? [BUNDLED_FOLDER] : [])]
    .map((folder) => join(folder, "index.md"))
    .find(existsSync);
}
