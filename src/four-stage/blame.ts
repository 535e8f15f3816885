import type { Ball } from "../geometry/ball.ts";
import { collides } from "../geometry/collides.ts";
import { type Tie, conventionOf } from "../geometry/convention.ts";
import { TIES } from "../text/ties.ts";
import {
  QUIRKS,
  QUIRK_NAMES,
  type Quirk,
  type Quirks,
  explain2004,
  withOnly,
} from "./original-2004.ts";

/** Whether the 2004 test is right about a pair, and if not, why not. */
export type Diagnosis =
  | { kind: "right" }
  /** `strayed` is a stage at which the quirks made it quit, though it would say no without them. */
  | { kind: "convention"; tie: Tie; strayed?: number }
  /** `stage` is the first that went wrong. Each cure is a smallest set of quirks to switch off. */
  | { kind: "missed" | "phantom"; stage?: number; cures: Quirk[][] };

const NO_QUIRKS = withOnly([]);
/** The stages at which each tie is decided. A "no" from another has nothing to do with the tie. */
const STAGES_OF: Record<Tie, number[]> = {
  parting: [1, 2, 3, 4],
  closing: [],
  tangent: [3],
  end: [1, 4],
};

export function diagnose(a: Ball, b: Ball, quirks: Quirks = {}): Diagnosis {
  const truth = collides(a, b);
  const [given, mended] = [explain2004(a, b, quirks), explain2004(a, b, NO_QUIRKS)];
  if (given.hit === truth) return { kind: "right" };
  const cures = curesOf(a, b, quirks, truth);
  if (!truth) return { kind: "phantom", stage: mended.hit ? undefined : mended.stage, cures };

  const tie = conventionOf(a, b, 1);
  const hasStrayed = tie && !STAGES_OF[tie].includes(given.stage) && mended.stage > given.stage;
  if (!tie || (hasStrayed && mended.hit)) return { kind: "missed", stage: given.stage, cures };
  return { kind: "convention", tie, strayed: hasStrayed ? given.stage : undefined };
}

function curesOf(a: Ball, b: Ball, quirks: Quirks, truth: boolean): Quirk[][] {
  const on = QUIRKS.filter((name) => quirks[name] ?? true);
  const subsets = on.reduce<Quirk[][]>(
    (found, name) => [...found, ...found.map((subset) => [...subset, name])],
    [[]],
  );
  const cures = subsets.filter(
    (off) => explain2004(a, b, withOnly(on.filter((name) => !off.includes(name)))).hit === truth,
  );
  const fewest = Math.min(...cures.map((cure) => cure.length));
  return cures.filter((cure) => cure.length === fewest);
}

/** The diagnosis in words. */
export function blame(a: Ball, b: Ball, quirks: Quirks = {}): string {
  const found = diagnose(a, b, quirks);
  if (found.kind === "right") return "The four stages are right about this pair.";
  if (found.kind === "convention") {
    return found.strayed
      ? `The quirks made it quit at stage ${found.strayed}. Without them it still says no, by a convention: ${TIES[found.tie]}.`
      : `Not a fault, but a convention: ${TIES[found.tie]}.`;
  }
  const [wrong, slip] =
    found.kind === "missed" ? ["A missed hit", "quit"] : ["A phantom hit", "went on"];
  if (found.cures.length === 0)
    return `${wrong}. No quirk is to blame: rounding decides this pair.`;
  const where = found.stage ? `: it wrongly ${slip} at stage ${found.stage}` : "";
  const named = found.cures.map((cure) =>
    cure.map((name) => `the ${QUIRK_NAMES[name]}`).join(" and "),
  );
  return `${wrong}${where}. Switching off ${named.join(", or else ")} cures it.`;
}
