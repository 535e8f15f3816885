// Builds the explorer's page: for the 2004 test, or for a user's function.
import { createRequire } from "node:module";
import { explorerAddress } from "../browser/explorer/cell.ts";
import type { UserFunction } from "../browser/explorer/protocol.ts";
import { readText } from "../files/files.ts";
import { type Call, wordsOf } from "../judge/call.ts";
import type { Example } from "../judge/case.ts";
import { flattened } from "../judge/obstacle.ts";
import type { Settings } from "../judge/settings.ts";
import { type DetectorSource, bundleDetector } from "../load/detector.ts";
import { ownScript } from "../load/own-scripts.ts";
import { messageOf } from "../text/format.ts";
import { explorerPage } from "./explorer-page.ts";

/** A user's function, as the audit found it. */
export interface Explored {
  source: DetectorSource;
  title: string;
  call: Call;
  /** The names of its file's default export. */
  aliases: string[];
  settings: Settings;
  /** Its first presets, by their labels. */
  examples?: Record<string, Example>;
}

/** `course` lists the pages of the course that stand beside this one. */
export async function explorerHtml(own?: Explored, course: string[] = []): Promise<string> {
  const style = createRequire(import.meta.url).resolve("@observablehq/inputs/dist/index.css");
  const [script, data] = await Promise.all([ownScript("explorer/main"), own && dataOf(own)]);
  return explorerPage({ script, inputsStyle: readText(style), course, own: data });
}

/** The part from "#" that opens an audit's example, unless its numbers are out of range. */
export function exampleAddress(example: Example): string | undefined {
  const { a, b, dt, plane } = flattened(example);
  return explorerAddress([a, b], dt, plane);
}

async function dataOf({ source, examples = {}, ...known }: Explored): Promise<UserFunction> {
  const [worker, { code }] = await Promise.all([
    ownScript("explorer/worker"),
    bundleDetector(source, wordsOf(known.call.expression)).catch((cause: unknown) => {
      throw new Error(`It cannot be put in a page: ${messageOf(cause)}`, { cause });
    }),
  ]);
  const addresses = Object.entries(examples).flatMap(([label, example]) => {
    const address = exampleAddress(example);
    return address ? [[label, address] as const] : [];
  });
  return { ...known, examples: Object.fromEntries(addresses), worker, code };
}
