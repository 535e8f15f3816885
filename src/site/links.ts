import { readFileSync, statSync } from "node:fs";
import { basename, extname, relative, resolve, sep } from "node:path";
import { type Files, nameOf } from "../files/files.ts";
import { portableName } from "../text/portable-name.ts";
import { link } from "../document/link.ts";
import { type Links, targetsIn } from "../document/prose.ts";
import { isNotebook } from "../load/find-notebooks.ts";

export interface Places {
  /** The folder of the file that holds the prose. */
  beside: string;
  /** The folder that is being written, and what is to be in it. Pictures are added to `files`. */
  folder: string;
  files: Files;
  /** The gallery's folder. */
  out: string;
  /** The reports that there are. A link to any other notebook is dropped. All, unless given. */
  reports?: string[];
}

const PICTURES: Record<string, string> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".gif": "gif",
  ".webp": "webp",
  ".avif": "avif",
  ".svg": "svg+xml",
};
const LARGEST_PICTURE = 20e6;

/**
 * Finds what the relative links in some prose mean: a notebook leads to its report, a picture comes
 * along, and any other file is linked where it is. `missing` lists the pictures that cannot come.
 */
export function resolveLinks(prose: string[], places: Places): { links: Links; missing: string[] } {
  const { beside, folder, files, out, reports } = places;
  const links = new Map<string, Links[string]>();
  const missing: string[] = [];
  const from = (path: string): string => link(...relative(folder, path).split(sep)) || ".";
  const isInOut = (path: string): boolean => !relative(out, path).startsWith("..");

  for (const { target, isImage } of prose.flatMap(targetsIn)) {
    const [, name, rest = ""] = /^<?([^#?<>]+)([#?][^>]*)?>?$/.exec(target) ?? [];
    if (!name || links.has(target) || /^([a-z][\w+.-]+:|\/\/)/i.test(name)) continue;
    const wanted = decoded(name);
    const own =
      Object.hasOwn(files, wanted) && sizeOf(resolve(beside, wanted)) === undefined
        ? files[wanted]
        : undefined;
    const path =
      [beside, folder]
        .map((base) => resolve(base, wanted))
        .find((each) => sizeOf(each) !== undefined) ??
      resolve(isInOut(beside) ? beside : folder, wanted);
    const type = PICTURES[extname(wanted).toLowerCase()];

    if (type && (own ?? (sizeOf(path) ?? Infinity) <= LARGEST_PICTURE)) {
      const bytes = own ? Buffer.from(own as string) : readFileSync(path);
      const isInPlace =
        !!own || (isInOut(path) && isInOut(beside)) || path === resolve(folder, wanted);
      const markdown = isInPlace
        ? from(own ? resolve(folder, wanted) : path)
        : link(copy(basename(path), bytes, files));
      links.set(target, {
        markdown,
        html: isImage ? `data:image/${type};base64,${bytes.toString("base64")}` : markdown,
      });
    } else if (isImage) {
      missing.push(wanted);
    } else if (path === resolve(beside, "index.md")) {
      links.set(target, {
        markdown: from(resolve(out, "README.md")),
        html: from(resolve(out, "index.html")),
      });
    } else if (isNotebook(path)) {
      const report = (file: string): string =>
        from(resolve(out, portableName(nameOf(path)), file)) + rest;
      const isThere = reports?.includes(portableName(nameOf(path))) ?? true;
      links.set(
        target,
        isThere ? { markdown: report("README.md"), html: report("index.html") } : null,
      );
    } else if (!name.startsWith("/")) {
      const page =
        isInOut(path) && relative(out, path) !== "README.md"
          ? path.replace(/README\.md$/, "index.html")
          : path;
      links.set(target, { markdown: from(path) + rest, html: from(page) + rest });
    }
  }
  return { links: Object.fromEntries(links), missing };
}

function copy(name: string, bytes: Uint8Array, files: Files): string {
  let free = portableName(name);
  const isTaken = (): boolean =>
    Object.keys(files).some((taken) => taken.toLowerCase() === free.toLowerCase());
  for (let count = 2; isTaken(); count++) free = `${count}-${portableName(name)}`;
  files[free] = bytes;
  return free;
}

function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    return undefined;
  }
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
