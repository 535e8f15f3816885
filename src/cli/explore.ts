import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Call } from "../judge/call.ts";
import type { Origin } from "../audit/ask/scope.ts";
import type { Example } from "../judge/case.ts";
import type { AuditReport } from "../audit/report/report.ts";
import { type Settings, settingsOf } from "../judge/settings.ts";
import { flattened } from "../judge/space.ts";
import { explorerAddress } from "../browser/explorer/cell.ts";
import { COURSE, explorerPage } from "../site/explorer-page.ts";
import type { Own } from "../browser/explorer/protocol.ts";
import { sibling } from "../process/child.ts";
import { type Files, readText, shown, writeMarked } from "../files/files.ts";
import { MANIFEST } from "../files/manifest.ts";
import { messageOf } from "../text/format.ts";
import { PAGE_MARK } from "../document/page.ts";
import { bundleDetector } from "./bundle-detector.ts";

interface Options {
  call?: string;
  export?: string;
  dt?: boolean;
  float32?: boolean;
  out: string;
}

/** A user's function, as the audit found it. */
interface Detector {
  file: string;
  title: string;
  call: Call;
  origins: Record<string, Origin>;
  settings: Settings;
  /** Its first presets, by their labels. */
  examples?: Record<string, Example>;
}

const NAME = "explorer.html";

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
      ? await explorerHtml({ course })
      : await detectorIn(file, options)
          .then((own) => explorerHtml({ own, course }))
          .catch((cause: unknown) => {
            throw new Error(`${file}: ${messageOf(cause)}`, { cause });
          });
  const path = join(out, NAME);
  writeMarked(path, page, PAGE_MARK);
  console.log(`Wrote ${shown(path)}. Open it in a browser.`);
  if (existsSync(join(out, MANIFEST))) {
    const problem = (await import("../site/gallery.ts")).tryGallery(out);
    if (problem) console.error(problem);
  }
  return 0;
}

async function detectorIn(path: string, options: Options): Promise<Detector> {
  if (!/\.([cm]?[jt]s|[jt]sx)$/.test(path))
    throw new Error("It is not a .ts, .js, .mjs or .cjs file.");
  const [file, short] = [resolve(path), basename(path)];
  readText(file);
  const { callIn } = await import("../audit/supervise.ts");
  const { call, name, origins = {} } = await callIn(file, options);
  console.log(`${short} is called as ${call.expression}. The page holds its code.`);
  const title = name && name !== "detect" ? `${name} in ${short}` : short;
  return { file, title, call, origins, settings: settingsOf(options) };
}

/** `course` lists the pages of the course that stand beside this one. */
export async function explorerHtml({
  own,
  course = [],
}: {
  own?: Detector;
  course?: string[];
}): Promise<string> {
  const style = createRequire(import.meta.url).resolve("@observablehq/inputs/dist/index.css");
  const [script, data] = await Promise.all([bundled("main"), own && dataOf(own)]);
  return explorerPage({ script, inputsStyle: readText(style), course, own: data });
}

/** The page to stand beside an audit's report, with its faults as presets. It never fails an audit. */
export async function explorerOfAudit(
  file: string,
  title: string,
  { call, settings, faults }: AuditReport,
  origins: Record<string, Origin>,
): Promise<{ files: Files; linkTo: (example: Example) => string | undefined } | undefined> {
  const examples = Object.fromEntries(
    faults.map(({ description, example }, at) => [`Fault ${at + 1}: ${description}`, example]),
  );
  const linkTo = (example: Example): string | undefined =>
    exampleAddress(example)?.replace("#", `${NAME}#`);
  try {
    const own = { file, title, call: call as Call, origins, settings, examples };
    return { files: { [NAME]: await explorerHtml({ own }) }, linkTo };
  } catch (error) {
    console.error(`${basename(file)}: ${messageOf(error)}. So the report has no explorer.`);
    return undefined;
  }
}

/** The part from "#" that opens an audit's example, unless its numbers are out of range. */
export function exampleAddress(example: Example): string | undefined {
  const { a, b, dt, plane } = flattened(example);
  return explorerAddress([a, b], dt, plane);
}

async function dataOf({
  file,
  title,
  call,
  origins,
  settings,
  examples = {},
}: Detector): Promise<Own> {
  const [worker, code] = await Promise.all([
    bundled("worker"),
    bundleDetector(file, call.expression, origins),
  ]);
  const addresses = Object.entries(examples).flatMap(([label, example]) => {
    const address = exampleAddress(example);
    return address ? [[label, address] as const] : [];
  });
  return { title, call, settings, examples: Object.fromEntries(addresses), worker, ...code };
}

async function bundled(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(sibling(import.meta.url, `../browser/explorer/${entry}`))],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    // The user's own tsconfig.json has no say here.
    tsconfigRaw: {},
    logLevel: "silent",
  });
  return outputFiles[0]!.text;
}
