import { expect, test } from "vitest";
import { audit } from "../../src/lab.ts";
import { SOUND_FOR_BOXES, compiled, mutants } from "../support/mutants.ts";
import { isPlainlyWrong } from "../support/plain-answers.ts";

function verdictOn(source) {
  try {
    return audit(compiled(source), { moving: true, count: 1000 }).verdict;
  } catch (error) {
    if (!error.message.includes("--")) throw error;
    return "asks";
  }
}

test.each(Object.keys(SOUND_FOR_BOXES))(
  "no slip that changes a plain answer passes: %s",
  (style) => {
    expect(verdictOn(SOUND_FOR_BOXES[style])).toBe("passed");
    const harmful = mutants(Infinity, 1, { [style]: SOUND_FOR_BOXES[style] }).filter(({ source }) =>
      isPlainlyWrong(compiled(source), style, 3000),
    );
    const verdicts = harmful.map(({ source }) => verdictOn(source));
    expect(harmful.length).toBeGreaterThan(30);
    expect(harmful.filter((_, at) => verdicts[at] === "passed").map(({ text }) => text)).toEqual(
      [],
    );
    expect(verdicts.filter((verdict) => verdict === "failed").length).toBeGreaterThan(
      0.8 * harmful.length,
    );
  },
);
