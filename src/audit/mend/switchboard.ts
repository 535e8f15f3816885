// Compiles the user's code once with all the edits in it, each behind a switch, as mutation testers do.
import type { Answer } from "../../judge/answer.ts";
import { type Call, detectorOf } from "../../judge/call.ts";
import type { Example } from "../../shapes/case.ts";
import { type Detector, type DetectorSource, bundleDetector } from "../../load/detector.ts";
import { runDetector } from "../../load/run-detector.ts";
import { treeOf } from "../../load/syntax.mjs";
import { type Site, isGap } from "./edits/sites.ts";
import { type Edit, type Splice, altered, spliced, splicesOf } from "./edits/splice.ts";

/** The code under audit, and how it is called. */
export interface CodeUnderAudit {
  source: DetectorSource;
  /** The text of each of the user's own files. */
  sources: ReadonlyMap<string, string>;
  call: Call;
  /** The sites to leave as they are, by their places in `Wiring.sites`. An edit there used up the memory. */
  frozen: number[];
}

export interface Wiring {
  sites: Site[];
  /** Edits that are always on. */
  base: Edit[];
  /** Edits that can be switched on. None clashes with the base. */
  edits: Edit[];
  /** A call that passes more sites than this is taken to hang. */
  mostSteps: number;
  /** The sites that the code comes to with no edit. */
  ran: ReadonlySet<Site>;
}

/** The global name under which the code finds its switches. */
const KEY = "sweptlabSwitches";
const STOPPED = new Error("The call ran too long.");
const LOADING_MILLISECONDS = 5000;

/** The site of the last edit that is switched on, or −1. Another thread reads it, if the memory runs out. */
export const LAST_SITE = new Int32Array(new SharedArrayBuffer(4)).fill(-1);

export class Switchboard {
  /** How many sites the last call passed. */
  steps = 0;
  /** For each site, 1 if any call has come to it. */
  readonly reached: Uint8Array;
  /** For each site, which of its versions is on. The first is that of the base. */
  readonly #chosen: Int32Array;
  /** For each site, the text of its versions. */
  readonly #versions: string[][];
  readonly #switches = new Map<Edit, [site: number, version: number][]>();
  #detector!: Detector;
  #detect!: (example: Example) => Answer;

  private constructor(
    readonly code: CodeUnderAudit,
    readonly wiring: Wiring,
  ) {
    const { sites, base, edits } = wiring;
    this.reached = new Uint8Array(sites.length);
    this.#chosen = new Int32Array(sites.length);
    this.#versions = sites.map((site) => [versionOf(site, base)]);
    const indexOf = new Map(sites.map((site, index) => [site, index]));
    for (const edit of edits) {
      const switches = [...new Set(edit.tried.map(({ site }) => site))].map(
        (site): [number, number] => {
          const index = indexOf.get(site)!;
          return [index, this.#versions[index]!.push(versionOf(site, [...base, edit])) - 1];
        },
      );
      this.#switches.set(edit, switches);
    }
  }

  static async of(code: CodeUnderAudit, wiring: Wiring): Promise<Switchboard> {
    // One edit that is no valid code would spoil them all. That is too rare to check each beforehand.
    const isValid = (edit: Edit): boolean =>
      edit.tried.every(
        ({ site }) => isGap(site) || parses(versionOf(site, [...wiring.base, edit]), site),
      );
    return new Switchboard(code, wiring)
      .#compile()
      .catch(() =>
        new Switchboard(code, { ...wiring, edits: wiring.edits.filter(isValid) }).#compile(),
      );
  }

  /** Turns just these edits on. It cannot if two of them share a site. */
  choose(edits: readonly Edit[]): boolean {
    this.#chosen.fill(0);
    LAST_SITE[0] = -1;
    for (const edit of edits) {
      for (const [site, version] of this.#switches.get(edit)!) {
        if (this.#chosen[site] !== 0) return false;
        this.#chosen[site] = version;
        LAST_SITE[0] = site;
      }
    }
    return true;
  }

  ask(example: Example): Answer {
    this.steps = 0;
    try {
      return this.#detect(example);
    } catch (error) {
      return { hit: false, crash: error === STOPPED ? "hangs" : "throws" };
    }
  }

  /** Whether the calls since `reached` was cleared passed by code that used to run, and that the edits keep. */
  leavesDeadCode(edits: Edit[]): boolean {
    const { sites, ran, base } = this.wiring;
    const splices = splicesOf([...base, ...edits]);
    const isKept = ({ file, start, end }: Site): boolean =>
      !splices.some((each) => each.file === file.path && each.start <= start && end <= each.end);
    return sites.some(
      (site, at) => ran.has(site) && !this.reached[at] && !isGap(site) && isKept(site),
    );
  }

  /** Runs the code afresh, with none of the state that calls have left in it. */
  async reload(): Promise<this> {
    const { mostSteps } = this.wiring;
    const [chosen, reached] = [this.#chosen.fill(0), this.reached];
    let isLoading = true;
    const enter = (site: number): number => {
      if (!isLoading && this.steps++ > mostSteps) throw STOPPED;
      reached[site] = isLoading ? reached[site]! : 1;
      return chosen[site] ?? 0;
    };
    const globals = { [KEY]: { enter, chosen } };
    const { scope } = await runDetector(this.#detector, { timeout: LOADING_MILLISECONDS, globals });
    isLoading = false;
    this.#detect = detectorOf(this.code.call, scope);
    return this;
  }

  async #compile(): Promise<this> {
    const { sites } = this.wiring;
    const files = [...new Set(sites.map(({ file }) => file))];
    // Scripts share one scope, so each file needs names of its own.
    const preludes = files.map(({ path, tree }, at): Splice => {
      const start = tree.body[0]!.start!;
      const text = `;const { enter: $enter${at}, chosen: $chosen${at} } = ${KEY};`;
      return { file: path, start, end: start, text };
    });
    const switches = sites.map((site, index): Splice => {
      const at = files.indexOf(site.file);
      const [entry, choice] = [`$enter${at}(${index})`, `$chosen${at}[${index}]`];
      return {
        ...site,
        file: site.file.path,
        text: switchAt(site, this.#versions[index]!, entry, choice),
      };
    });
    const { source, sources } = this.code;
    this.#detector = await bundleDetector({
      ...source,
      outlined: sources,
      altered: altered(sources, [...preludes, ...switches]),
    });
    return this.reload();
  }
}

function versionOf(site: Site, edits: Edit[]): string {
  const splices = edits.flatMap(({ tried }) => tried.filter((each) => each.site === site));
  return spliced(site.file.text, splices, site.start, site.end);
}

function parses(expression: string, { file }: Site): boolean {
  return treeOf(`async function* f() { (${expression}) }`, file.path) !== undefined;
}

/** Code that runs the chosen version, which it finds by halving. */
function switchAt(site: Site, versions: string[], entry: string, choice: string): string {
  const leaf = (version: string): string => (isGap(site) ? `{${version}}` : `(${version})`);
  const fork = (test: string, yes: string, no: string): string =>
    isGap(site) ? `{if (${test}) ${yes} else ${no}}` : `(${test} ? ${yes} : ${no})`;
  const among = (from: number, to: number): string => {
    const middle = (from + to) >> 1;
    if (to - from <= 1) return leaf(versions[from] ?? (isGap(site) ? "" : "0"));
    return fork(`${choice} < ${middle}`, among(from, middle), among(middle, to));
  };
  const code = fork(`${entry} < 1`, among(0, 1), among(1, versions.length));
  if (isGap(site)) return `\n;${code}\n`;
  // In code without semicolons, a statement that starts with a bracket would continue the one before.
  const opensStatement = site.ancestors.some(
    ({ type, start }) => type === "ExpressionStatement" && start === site.start,
  );
  return opensStatement ? `0, ${code}` : code;
}
