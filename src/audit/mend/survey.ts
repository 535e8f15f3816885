// Runs the code as it is, to learn which of its functions matter, and how long a call may take.
import type { Example } from "../../shapes/case.ts";
import { isSource } from "../../load/bundle.ts";
import { Guard } from "../../process/guard.ts";
import { editsAt } from "./edits/edits.ts";
import { type Site, sitesIn } from "./edits/sites.ts";
import { type CodeUnderAudit, Switchboard, type Wiring } from "./switchboard.ts";

/** A candidate may take this many times the steps of the longest call, before it is taken to hang. */
const PATIENCE = 8;
const LONGEST_CALL = 200_000;

export async function survey(code: CodeUnderAudit, examples: Example[]): Promise<Wiring> {
  const sites = [...code.sources].flatMap(([path, text]) =>
    isSource(path) ? sitesIn(path, text) : [],
  );
  const plain = { sites, base: [], edits: [], ran: new Set<Site>() };
  const board = await Switchboard.of(code, { ...plain, mostSteps: LONGEST_CALL });
  const answers = new Guard().map(examples, (example) => ({
    ...board.ask(example),
    steps: board.steps,
  }));
  const steps = answers.map((each) => (each.crash || !("steps" in each) ? 0 : each.steps));
  const ran = new Set(sites.filter((_, at) => board.reached[at]));
  const owners = new Set([...ran].map(({ owner }) => owner));

  const open = sites.filter((site) => owners.has(site.owner));
  const frozen = new Set(code.frozen.map((at) => open[at]));
  const edits = editsAt(open).filter(({ tried }) => !tried.some(({ site }) => frozen.has(site)));
  const mostSteps = PATIENCE * Math.max(open.length, ...steps);
  return { sites: open, base: [], edits, mostSteps, ran };
}
