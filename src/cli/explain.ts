import { PAIR_FIELDS, type Pair, pairFrom } from "../geometry/ball.ts";
import { blame } from "../four-stage/blame.ts";
import { pairLines } from "../text/pair.ts";
import { contact } from "../geometry/contact.ts";
import { fourStage } from "../four-stage/repaired.ts";
import { type Explanation, explain2004, withOnly } from "../four-stage/original-2004.ts";
import { shown, writeMarked } from "../host/files.ts";
import { parseDecimal, rounded } from "../text/format.ts";
import { describeStages } from "../four-stage/stages.ts";

export default async function explain(words: string[], { svg }: { svg?: string }): Promise<number> {
  const [a, b] = parsePair(words);
  const touch = contact(a, b);
  const published = explain2004(a, b);
  const truth = touch ? `hit, at t = ${touch.time}` : "no hit";
  const lines = [
    ...pairLines(a, b),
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
  if (svg !== undefined) await draw([a, b], svg, touch !== null);
  return 0;
}

/** Takes the numbers apart or together, and also as a failed test prints them. */
function parsePair(words: string[]): Pair {
  const usage = "Give x,y,vx,vy,r for each ball, as in: sweptlab explain 0,0,0,-10,5 0,-15,0,0,5";
  const parts = words.join(" ").match(/[^\s,{}]+/g) ?? [];
  const labels = parts.filter((part) => part.endsWith(":")).join("");
  const numbers = parts
    .filter((part) => !(labels === "x:y:vx:vy:r:".repeat(2) && /^(\w+:|a|b|=)$/.test(part)))
    .map((part) => {
      const value = parseDecimal(part);
      if (value === undefined) throw new Error(`"${part}" is not a number. ${usage}`);
      return value;
    });
  if (numbers.length !== PAIR_FIELDS.length) {
    throw new Error(`A pair is ${PAIR_FIELDS.length} numbers, not ${numbers.length}. ${usage}`);
  }
  return pairFrom(numbers);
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
  const [{ construction }, { SVG_MARK }, { toSvg }] = await Promise.all([
    import("../charts/construction.ts"),
    import("../charts/chart.ts"),
    import("../host/to-svg.ts"),
  ]);
  const title = `The construction: these balls ${touches ? "touch" : "do not touch"} in this step`;
  writeMarked(path, toSvg(construction(pair, { title })), SVG_MARK);
  console.log(`Wrote ${shown(path)}`);
}
