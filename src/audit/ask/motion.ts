// Code that ignores the other shape's velocity is right for tiles, and lets things through a paddle. So that must be declared.
import { type Answer, type Ask, areAlike } from "../../judge/answer.ts";
import type { Settings } from "../../judge/settings.ts";
import { reachOf, relativeStep } from "../../shapes/ask.ts";
import { type Case, spanOf } from "../../shapes/case.ts";
import { pairKindNamed } from "../../shapes/kinds.ts";
import { inItsNumbers } from "../generate/hard-cases.ts";
import { tableOf } from "../kinds/tables.ts";

const PROBES = 60;

/** Throws the question, if b's velocity along an axis changes no answer. In the `easy` cases b is at rest. */
export function checkMotion(easy: Case[], ask: Ask, settings: Settings): void {
  const { stillAlong, shapes } = settings;
  if (stillAlong && stillAlong.length < 2 && !pairKindNamed(shapes).b.fields.includes("vx"))
    throw new TypeError(
      "The audit's walls are at rest, so leave out --moving. A sweep can check a wall that moves.",
    );
  if (stillAlong || !tableOf(settings).mayBeStill) return;

  const still = easy.slice(0, PROBES);
  const movingAlong = (axis: string): Case[] =>
    still.map((pair) => {
      const speed = Math.max(relativeStep(pair), reachOf(pair)) / spanOf(pair.dt);
      return inItsNumbers({ ...pair, b: { ...pair.b, [`v${axis}`]: speed } }, settings);
    });
  const answers = ask([...still, ...movingAlong("x"), ...movingAlong("y")]);
  const atRest = answers.slice(0, still.length);
  // Code that crashes, or always says the same, is wrong in any case.
  if (answers.length < 3 * still.length || new Set(atRest.map(({ hit }) => hit)).size < 2) return;
  const isHeeded = (others: Answer[]): boolean =>
    atRest.some((answer, at) => !areAlike(answer, others[at]!, still[at]!.dt));
  const heeded = ["x", "y"].filter((_, at) => isHeeded(answers.slice((at + 1) * still.length)));
  if (heeded.length === 2) return;

  const [axis] = heeded;
  throw new TypeError(
    [
      `Its answers never depend on the ${axis ? `v${axis === "x" ? "y" : "x"}` : "velocity"} of b, the box that is hit. How does that box move in your game?`,
      "  --still  if it is always at rest, as a tile is",
      "  --moving  if it may move any way",
      ...(axis
        ? [`  --moving-along ${axis}  if it moves along ${axis} alone, as a paddle does`]
        : []),
    ].join("\n"),
  );
}
