// Builds the explorer's page: for the 2004 test, or for a user's function.
import type { AuditedFault, UserFunction } from "../browser/explorer/protocol.ts";
import type { Spheres } from "../browser/explorer/spheres.ts";
import { isWithinLimits, stateOf, toAddress } from "../browser/explorer/state.ts";
import { anchorOf } from "../document/prose.ts";
import { type Call, wordsOf } from "../judge/call.ts";
import type { Settings } from "../judge/settings.ts";
import { type DetectorSource, bundleDetector } from "../load/detector.ts";
import { inputsStyle, ownScript } from "../load/own-scripts.ts";
import { caseOf, kindOfCase } from "../shapes/ask.ts";
import { BALLS } from "../shapes/ball/ball.ts";
import type { Example, PairExample } from "../shapes/case.ts";
import { messageOf } from "../text/format.ts";
import { explorerPage } from "./explorer-page.ts";
import { type OwnCode, type PlacedCode, placeOwnCode } from "./own-code.ts";

/** A user's function, as the audit found it. */
export interface Explored {
  source: DetectorSource;
  title: string;
  call: Call;
  /** The names of its file's default export. */
  aliases: string[];
  settings: Settings;
  /** For the page beside an audit's report: that report's path, and its faults. */
  audit?: {
    page: string;
    faults: (Omit<AuditedFault, "address" | "link"> & { example: Example })[];
  };
}

export interface ExplorerOptions {
  out: string;
  embed?: boolean;
  /** The pages of the course that stand beside this one. */
  course?: string[];
}

/** The page for `folder`. `write` is for the user's code, once the page is written. */
export async function explorerIn(
  folder: string,
  explored: Explored | undefined,
  options: ExplorerOptions,
): Promise<{ html: string } & Pick<PlacedCode, "write">> {
  const [script, own, code] = await Promise.all([
    ownScript("explorer/main"),
    explored && dataOf(explored),
    explored && codeOf(explored, options),
  ]);
  const { markup: ownCode, write } = placeOwnCode(code, folder, options);
  const { course = [] } = options;
  return {
    html: explorerPage({ script, inputsStyle: inputsStyle(), course, own, ownCode }),
    write,
  };
}

/** The explorer shows two balls or two spheres, in a step of some length. */
export function isExplorable(example: Example): example is PairExample {
  return kindOfCase(caseOf(example)) === BALLS && example.dt < Infinity;
}

/** The part from "#" that opens an audit's example, if the explorer can show that. */
export function exampleAddress(example: Example): string | undefined {
  if (!isExplorable(example)) return undefined;
  const { a, b, dt } = example;
  const spheres = a.z === undefined ? undefined : ([a, b] as Spheres);
  const state = stateOf([a, b], { dt, spheres, isOwn: true });
  return isWithinLimits(state.pair, dt) ? toAddress(state) : undefined;
}

function codeOf({ source, call }: Explored, { embed }: ExplorerOptions): Promise<OwnCode> {
  const place = embed ? "inside" : "beside";
  return bundleDetector(source, { names: wordsOf(`${call.expression} ${call.hit}`), place }).catch(
    (cause: unknown) => {
      throw new Error(`It cannot be put in a page: ${messageOf(cause)}`, { cause });
    },
  );
}

async function dataOf({ title, call, aliases, settings, audit }: Explored): Promise<UserFunction> {
  const faults = audit?.faults.flatMap(({ example, ...fault }) => {
    const address = exampleAddress(example);
    return address ? { ...fault, address, link: `${audit.page}#${anchorOf(fault.title)}` } : [];
  });
  return { title, call, aliases, settings, faults, worker: await ownScript("explorer/worker") };
}
