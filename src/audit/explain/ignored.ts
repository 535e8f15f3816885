// Finds an input that matters to the truth, but never to the answer.
import type { Ball } from "../../geometry/ball.ts";
import { type Case, spread } from "../../judge/case.ts";
import type { Trial, Try } from "../../judge/judge.ts";
import type { Settings } from "../../judge/settings.ts";

export type Input = keyof typeof INPUTS;

export interface IgnoredFact {
  kind: "ignored";
  input: Input;
  /** On how many pairs changing it changed nothing. */
  tried: number;
}

const SAMPLE_SIZE = 300;
/** Of each verdict, so that code which always says the same is not said to ignore one thing. */
const FEWEST = 20;

type Alter = (ball: Ball) => Ball;
const resized: Alter = (ball) => ({ ...ball, r: ball.r * 3 });
const reversed: Alter = (ball) => ({ ...ball, vx: ball.r - ball.vx, vy: -ball.r - ball.vy });
const both =
  (alter: Alter) =>
  (pair: Case): Case => ({ ...pair, a: alter(pair.a), b: alter(pair.b) });
const one =
  (name: "a" | "b", alter: Alter) =>
  (pair: Case): Case => ({ ...pair, [name]: alter(pair[name]) });
const field = (name: "a" | "b", key: "x" | "y" | "vx" | "vy") =>
  one(name, (ball) => ({ ...ball, [key]: ball[key] + 3 * ball.r }));

/** The wider first. */
const INPUTS = {
  "a radius": both(resized),
  "a velocity": both(reversed),
  "a's radius": one("a", resized),
  "b's radius": one("b", resized),
  "a's velocity": one("a", reversed),
  "b's velocity": one("b", reversed),
  dt: (pair: Case): Case => ({ ...pair, dt: pair.dt * 3 }),
  "a.vx": field("a", "vx"),
  "a.vy": field("a", "vy"),
  "b.vx": field("b", "vx"),
  "b.vy": field("b", "vy"),
  "a.x": field("a", "x"),
  "a.y": field("a", "y"),
  "b.x": field("b", "x"),
  "b.y": field("b", "y"),
};

export function ignoredInput(telling: Trial[], tryAll: Try, settings: Settings): IgnoredFact[] {
  const answered = telling.filter(({ answer }) => !answer.crash);
  const sides = [true, false].map((hit) =>
    spread(
      answered.filter(({ answer }) => answer.hit === hit),
      SAMPLE_SIZE / 2,
    ),
  );
  if (sides.some(({ length }) => length < FEWEST) || answered.length < telling.length) return [];
  const sample = sides.flat();
  // The fields of a flat case are not those of its spheres.
  const inputs = (Object.keys(INPUTS) as Input[]).filter((input) =>
    input === "dt" ? settings.dt : !(settings.spheres && input.includes(".")),
  );
  const trials = tryAll(inputs.flatMap((input) => sample.map(({ pair }) => INPUTS[input](pair))));
  const input = inputs.find((_, which) =>
    sample.every(({ answer }, at) => {
      const other = trials[which * sample.length + at]?.answer;
      return other?.hit === answer.hit && Object.is(other.time, answer.time);
    }),
  );
  return input ? [{ kind: "ignored", input, tried: sample.length }] : [];
}
