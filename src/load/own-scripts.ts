// The scripts of our own pages. They are the same for every user.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { readText } from "../files/files.ts";
import { sibling } from "../process/child.ts";
import { type Bundling, bundle } from "./bundle.ts";

/** Entry points under src/browser/. */
export const OWN_SCRIPTS = [
  "live/page",
  "live/worker",
  "live/editor",
  "explorer/main",
  "explorer/worker",
] as const;
type Name = (typeof OWN_SCRIPTS)[number];

const NOTHING = "data:text/javascript,export default null; export const parse = null";
const OPTIONS: Partial<Record<Name, Bundling>> = {
  "live/editor": { format: "esm" },
  "live/worker": {
    // Aliases are looked up from here, and not from the user's folder.
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    // Drawing never parses a style sheet, nor uses this second serialiser. Without them a page is smaller.
    alias: { "linkedom/worker": "linkedom", "cssomnom/parse": NOTHING, "dom-serializer": NOTHING },
    // The assert package expects these of Node.
    define: { "process.env": "{}", "process.stderr": "null", "process.emitWarning": "null" },
  },
};

/** The build leaves each beside its entry point, so that an installed sweptlab need not bundle it on every run. */
export const BUILT_ENDING = ".bundle.js";
const made = new Map<Name, Promise<string>>();

export function ownScript(name: Name): Promise<string> {
  if (!made.has(name)) made.set(name, make(name));
  return made.get(name)!;
}

export const INPUTS_STYLE = "explorer/inputs.css";

/** The style sheet of Observable Inputs. The build copies it, since that package is not installed with ours. */
export function inputsStyle(): string {
  const built = fileURLToPath(new URL(`../browser/${INPUTS_STYLE}`, import.meta.url));
  return readText(
    existsSync(built)
      ? built
      : createRequire(import.meta.url).resolve("@observablehq/inputs/dist/index.css"),
  );
}

async function make(name: Name): Promise<string> {
  const built = fileURLToPath(new URL(`../browser/${name}${BUILT_ENDING}`, import.meta.url));
  if (existsSync(built)) return readText(built);
  const entry = fileURLToPath(sibling(import.meta.url, `../browser/${name}`));
  // The user's own tsconfig.json has no say here.
  return (await bundle({ entryPoints: [entry], minify: true, tsconfigRaw: {}, ...OPTIONS[name] }))
    .code;
}
