import { shown } from "../files/files.ts";
import { blame } from "../four-stage/blame.ts";
import { type Explanation, explain2004, withOnly } from "../four-stage/original-2004.ts";
import { fourStage } from "../four-stage/repaired.ts";
import { describeStages } from "../four-stage/stages.ts";
import { type Body, PAIR_FIELDS, type Pair, checkPair, pairFrom } from "../geometry/ball.ts";
import { exampleLines } from "../judge/wording.ts";
import { caseOf, truthOf } from "../shapes/ask.ts";
import type { BallCase } from "../shapes/ball/ball.ts";
import type { Example } from "../shapes/case.ts";
import { withStep } from "../shapes/moves.ts";
import { parseDecimal, rounded } from "../text/format.ts";

const USAGE = "Give x,y,vx,vy,r for each ball, as in: sweptlab explain 0,0,0,-10,5 0,-15,0,0,5";

export default async function explain(
  words: string[],
  { svg, dt }: { svg?: string; dt?: number },
): Promise<number> {
  const given = parsePair(words.join(" "), dt);
  const pair = caseOf(given) as BallCase;
  const time = truthOf(pair);
  // The four stages know only a plane, and a step of 1.
  const { a, b } = pair.dt === 1 ? pair : withStep(pair, 1);
  const published = explain2004(a, b);
  const truth = time === null ? "no hit" : `hit, at t = ${time}`;
  const isRecast = pair.dt !== 1 || pair.plane !== undefined;
  const lines = [
    ...exampleLines(given),
    ...(isRecast
      ? ["", "The same paths, in a plane and a step of 1", ...exampleLines({ a, b, dt: 1 })]
      : []),
    "",
    "The 2004 test, as published",
    ...stageLines(published),
    "With its three quirks switched off",
    ...stageLines(explain2004(a, b, withOnly([]))),
    "",
    `2004      ${published.hit ? "hit" : `no hit, at stage ${published.stage}`}`,
    `repaired  ${fourStage(a, b) ? "hit" : "no hit"}`,
    `exact     ${truth}`,
    "",
    blame(a, b),
  ];
  console.log(lines.join("\n"));
  if (svg !== undefined) await draw([a, b], svg, time !== null);
  return 0;
}

/** Takes ten numbers, apart or together, or a pair as an audit or a failed test prints it. */
function parsePair(text: string, dtOption: number | undefined): Example {
  const [, balls = text, step] = /^(.*)\bdt\s*[=:]\s*([^\s,;}]+)[\s,;}]*$/s.exec(text) ?? [];
  if (/\b(w|x1|corners)"?\s*:/.test(balls))
    throw new Error(
      "The four stages are for two balls. To see other shapes, draw them with `scene`.",
    );
  const dt = step === undefined ? (dtOption ?? 1) : numberIn(step);
  if (dt !== (dtOption ?? dt))
    throw new Error(`The pair has dt = ${dt}, but --dt is ${dtOption}. Give one of them.`);
  const [a, b]: readonly [Body, Body] = balls.includes(":") ? labelledPair(balls) : barePair(balls);
  checkPair(a, b, dt, a.z === undefined && b.z === undefined ? 2 : 3);
  if (dt === Infinity) throw new Error("The four stages need a step of finite length.");
  return { a, b, dt };
}

function barePair(text: string): Pair {
  const numbers = (text.match(/[^\s,{}]+/g) ?? []).map(numberIn);
  if (numbers.length === PAIR_FIELDS.length) return pairFrom(numbers);
  throw new Error(`A pair is ${PAIR_FIELDS.length} numbers, not ${numbers.length}. ${USAGE}`);
}

function labelledPair(text: string): [Body, Body] {
  const fields = Array.from(
    text.matchAll(/"?\b(v?[xyz]|r)"?\s*:\s*([^\s,{}]+)/g),
    ([, name, value]) => [name!, numberIn(value!)] as const,
  );
  const half = fields.length / 2;
  if (half !== 5 && half !== 7)
    throw new Error(`A pair is ${PAIR_FIELDS.length} numbers, not ${fields.length}. ${USAGE}`);
  return [fields.slice(0, half), fields.slice(half)].map((each): unknown =>
    Object.fromEntries(each),
  ) as [Body, Body];
}

function numberIn(text: string): number {
  const value = text === "Infinity" ? Infinity : parseDecimal(text);
  if (value === undefined) throw new Error(`"${text}" is not a number. ${USAGE}`);
  return value;
}

function stageLines(values: Explanation): string[] {
  const { angleD, angleU } = values;
  const degrees = (radians: number): string => `${rounded((radians * 180) / Math.PI, 5)}°`;
  const angles =
    angleD === undefined || angleU === undefined
      ? ""
      : ` (angles: d ${degrees(angleD)}, u ${degrees(angleU)})`;
  return describeStages(values).map(({ name, rule, numbers, verdict }, index) => {
    const comparison = numbers && `${numbers} is ${verdict === "no"}: `;
    return `  ${name.padEnd(13)}no if ${rule.padEnd(11)}${comparison}${verdict}${index === 1 ? angles : ""}`;
  });
}

async function draw(pair: Pair, path: string, touches: boolean): Promise<void> {
  const [{ construction }, { writeChart }] = await Promise.all([
    import("../charts/construction.ts"),
    import("../render/write-chart.ts"),
  ]);
  const title = `The construction: these balls ${touches ? "touch" : "do not touch"} in this step`;
  for (const note of writeChart(path, construction(pair, { title }))) console.log(note);
  console.log(`Wrote ${shown(path)}`);
}
