// Pages get committed, mailed and published, so a page holds none of the user's files but its notebook.
// The others go into a script under output/_code/, which git ignores, and which the page loads from disk.
import { createHash } from "node:crypto";
import { join, relative, sep } from "node:path";
import { link } from "../document/link.ts";
import { shown } from "../files/files.ts";
import { clearFolder, ignoreInGit, writeFolder } from "../files/owned-folder.ts";
import { listed } from "../text/format.ts";

/** What a page needs of the user's files, and the paths of those files. */
export interface OwnCode {
  code: unknown;
  files: string[];
}

export interface PlacedCode {
  /** For the page, ahead of its own script. `browser/own-code.ts` reads what it defines. */
  markup: string;
  /** Call it once the page is written. It returns lines for the user. */
  write(this: void): string[];
}

const SCRIPT = "code.js";
const DIGEST_DIGITS = 16;

/** `folder` is that of the page. With no code, an earlier run's script is removed. */
export function placeOwnCode(
  own: OwnCode | undefined,
  folder: string,
  { out, embed }: { out: string; embed?: boolean },
): PlacedCode {
  const root = join(out, "_code");
  const home = join(root, relative(out, folder));
  if (!own || embed) {
    const held = own && `The page holds ${listed(own.files)}. Share it as you would those files.`;
    return {
      markup: own ? `<script>sweptlabOwnCode = ${literalOf({ code: own.code })};</script>\n` : "",
      write: () => (clearFolder(home, out), held ? [held] : []),
    };
  }
  // It keeps a page from running the script of another run.
  const digest = createHash("sha256")
    .update(JSON.stringify(own.code))
    .digest("hex")
    .slice(0, DIGEST_DIGITS);
  const script = `// Your own files, bundled by sweptlab for a page.\nsweptlabOwnCode = ${literalOf({ digest, code: own.code })};\n`;
  const source = link(...relative(folder, home).split(sep), SCRIPT);
  return {
    markup: `<script id="own-code" data-digest="${digest}" src="${source}"></script>\n`,
    write() {
      ignoreInGit(root);
      return [
        ...writeFolder(home, { [SCRIPT]: script }, { out }),
        `The page loads ${listed(own.files)} from ${shown(join(home, SCRIPT))}, which git ignores. ` +
          "Elsewhere it is still, unless you give --embed.",
      ];
    },
  };
}

/** As JSON, but with text in template literals, where its lines stay readable. Safe in a script element. */
function literalOf(value: unknown): string {
  if (typeof value === "string")
    return `\`${value.replace(/[\\`]|\$(?=\{)|(?<=<)(?=\/script|!--)./gi, "\\$&").replaceAll("\r", "\\r")}\``;
  if (Array.isArray(value)) return `[${value.map(literalOf).join(", ")}]`;
  if (typeof value !== "object" || !value) return String(value);
  const fields = Object.entries(value).map(([name, each]) => `${name}: ${literalOf(each)}`);
  return `{ ${fields.join(", ")} }`;
}
