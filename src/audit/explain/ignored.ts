// Finds an input that matters to the truth, but never to the answer.
import type { Trial, Try } from "../../judge/judge.ts";
import { type Settings, keepsStill } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import type { AuditTable } from "../kinds/table.ts";

export interface IgnoredFact {
  kind: "ignored";
  input: string;
  /** On how many pairs changing it changed nothing. */
  tried: number;
}

const SAMPLE_SIZE = 300;
/** Of each verdict, so that code which always says the same is not said to ignore one thing. */
const FEWEST = 20;

export function ignoredInput(
  telling: Trial[],
  tryAll: Try,
  settings: Settings,
  table: AuditTable,
): IgnoredFact[] {
  const answered = telling.filter(({ answer }) => !answer.crash);
  const sides = [true, false].map((hit) =>
    spread(
      answered.filter(({ answer }) => answer.hit === hit),
      SAMPLE_SIZE / 2,
    ),
  );
  if (sides.some(({ length }) => length < FEWEST) || answered.length < telling.length) return [];
  const sample = sides.flat();
  const changes = { ...table.inputs };
  if (settings.dt) changes.dt = (pair) => ({ ...pair, dt: pair.dt * 3 });
  // The fields of a flat case are not those of its spheres.
  const inputs = Object.keys(changes)
    .filter((input) => !(sample[0]!.pair.plane && input.includes(".")))
    .filter((input) => keepsStill(changes[input]!(sample[0]!.pair), settings));
  const trials = tryAll(inputs.flatMap((input) => sample.map(({ pair }) => changes[input]!(pair))));
  const input = inputs.find((_, which) =>
    sample.every(({ answer }, at) => {
      const other = trials[which * sample.length + at]?.answer;
      return other?.hit === answer.hit && Object.is(other.time, answer.time);
    }),
  );
  return input ? [{ kind: "ignored", input, tried: sample.length }] : [];
}
