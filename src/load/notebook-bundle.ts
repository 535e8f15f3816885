// Packs what a live page needs: our scripts, the notebook's source, and a bundle of what it imports.
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Packed } from "../browser/live/protocol.ts";
import { readBytes } from "../files/files.ts";
import { toBase85 } from "../text/base85.ts";
import { listed, messageOf } from "../text/format.ts";
import { BundleError } from "./bundle.ts";
import { ownScript } from "./own-scripts.ts";
import { type PageImports, importsForPage } from "./page-imports.ts";
import { assignsFields, uncompilableIn } from "./page-syntax.ts";
import { writtenCells } from "./written-cells.ts";

/** What makes a page live, or why nothing can. `own` has the imports, if any is a file of the user's. */
export type Script = { page: string; packed: Packed; own?: PageImports } | { obstacle: string };

const VERSION_DIGITS = 16;

/** Never throws: a notebook that cannot be bundled still gets a page, which says why it is still. */
export async function scriptOf(file: string, embed: boolean = false): Promise<Script> {
  try {
    const bytes = readBytes(file);
    const uncompilable = uncompilableIn(new TextDecoder().decode(bytes), file);
    if (uncompilable.length > 0)
      return {
        obstacle: `it has ${listed(uncompilable)}, which a page can compile only in an imported file`,
      };
    const [page, imported, worker, editor] = await Promise.all([
      ownScript("live/page"),
      importsForPage(file, embed),
      ownScript("live/worker").then(compressed),
      ownScript("live/editor").then(compressed),
    ]);
    const version = createHash("sha256").update(bytes).digest("hex").slice(0, VERSION_DIGITS);
    const notebook = {
      fileName: basename(file),
      version,
      source: toBase85(bytes),
      assignsFields: assignsFields(file),
    };
    const packed = { ...notebook, cells: writtenCells(bytes, file), worker, editor };
    return imported.files.length > 0
      ? { page, packed, own: imported }
      : { page, packed: { ...packed, imports: await compressed(imported.code) } };
  } catch (error) {
    if (process.env.SWEPTLAB_DEBUG) console.error(messageOf(error));
    return { obstacle: obstacleIn(error) };
  }
}

async function compressed(script: string): Promise<string> {
  return toBase85(await promisify(gzip)(script));
}

function obstacleIn(error: unknown): string {
  const errors = error instanceof BundleError ? error.errors : [];
  const modules = new Set(
    errors.flatMap(({ detail }) => (typeof detail === "string" ? detail : [])),
  );
  const names = new Set(
    errors.flatMap(({ text, location }) =>
      location && text.includes("shared:sweptlab/lab")
        ? location.lineText.slice(location.column, location.column + location.length)
        : [],
    ),
  );
  const reasons = [
    modules.size > 0 && `it imports ${listed([...modules])}`,
    names.size > 0 &&
      `it uses ${listed([...names])}, which ${names.size > 1 ? "need" : "needs"} Node`,
  ];
  return reasons.filter(Boolean).join(", and ") || "its code could not be bundled for a browser";
}
