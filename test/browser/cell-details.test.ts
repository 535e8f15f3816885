import { expect, test } from "vitest";
import { collides, explain2004, fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { fromAddress } from "../../src/browser/explorer/state.ts";
import { detailsOf } from "../../src/browser/live/cell-details.ts";
import { QUIRKS, withOnly } from "../../src/four-stage/original-2004.ts";
import { ball } from "../support/ball.ts";

// So coarse that a rounded π changes no cell.
const pairs = {
  axes: { vx: [-20, 1, 20], vy: [-9, 1, 9] },
  pair: ({ vx, vy }) => [ball(0, 0, vx, vy, 1), ball(10, 0.5, 0, 0, 1)],
};
const HEAD_ON = { panel: 0, column: 2, row: 1 };
const chosen = (maps, place = HEAD_ON, draw = lab.outcomeMap) =>
  detailsOf(draw(maps, { title: "" }).cellAt(place));
const quirksIn = ({ address }) => address && fromAddress(address).quirks;

test("the link has the panel's quirks, whatever the panel is called", async () => {
  for (let bits = 0; bits < 8; bits++) {
    const quirks = QUIRKS.filter((_, at) => bits & (1 << at));
    const explained = (a, b) => explain2004(a, b, withOnly(quirks));
    const other = await lab.sweep({ ...pairs, detector: original2004 });
    const fold = await lab.sweep({ ...pairs, detector: (a, b) => explained(a, b).hit });
    const details = chosen({ other, fold }, { ...HEAD_ON, panel: 1 });
    expect(quirksIn(details)).toEqual(quirks);
    expect(details.picture.title).toMatch(/^fold: \w+, at vx = 20, vy = 1$/);

    const by = (a, b) => (explained(a, b).hit ? "0" : String(explained(a, b).stage));
    const stages = await lab.classify({ ...pairs, classes: ["0", "1", "2", "3", "4"], by });
    expect(quirksIn(chosen(stages))).toEqual(quirks);
  }
  expect(quirksIn(chosen(await lab.sweep({ ...pairs, detector: fourStage })))).toEqual([]);
});

test.each([
  ["the exact test, which agrees on every cell", { detector: collides }],
  ["another test", { detector: lab.endOfFrame }],
  ["another step", { detector: (a, b) => original2004(a, b), dt: 2 }],
  [
    "a reference that the explorer would contradict",
    { detector: fourStage, reference: () => false },
  ],
])("there is no link for %s", async (_, more) => {
  expect(chosen(await lab.sweep({ ...pairs, ...more })).address).toBeUndefined();
});

test("a reference of one's own is quoted, apart from the exact answer", async () => {
  const { truth } = chosen(
    await lab.sweep({ ...pairs, detector: collides, reference: () => false }),
  );
  expect(truth).toMatch(
    /own reference says that they do not touch\. .* straight paths: these balls touch/,
  );
});

test("a rate's cell says of how many pairs it shows one, and what became of that one", async () => {
  const result = await lab.sweep({
    axes: { ...pairs.axes, x: [-30, 10, 11, 20] },
    pair: ({ vx, vy, x }) => [ball(0, 0, vx, vy, 1), ball(x, 0.5, 0, 0, 1)],
    detector: lab.endOfFrame,
  });
  const truthOf = (of) => {
    const rate = lab.rate(result, { keep: ["vx", "vy"], of, among: ["hit", "missed", "phantom"] });
    return chosen(rate, HEAD_ON, lab.valueMap).truth;
  };
  expect(truthOf("hit")).toMatch(/cell's 3 pairs .* with 1 "hit"\. This one is "hit"/);
  expect(truthOf("phantom")).toMatch(/with 0 "phantom"\. This one is "missed"/);
});

test("a wall's cell has its own code and truth, and no link", async () => {
  const pair = ({ vx, vy }) => [ball(0, 0, vx, vy, 1), { x1: 11, y1: -5, x2: 11, y2: 5 }];
  const details = chosen(await lab.sweep({ ...pairs, pair, detector: lab.endOfFrame }));
  expect(details.truth).toBe("The truth: the ball and the wall touch, at t = 0.5.");
  expect(details.code).toContain("const wall = { x1: 11, y1: -5, x2: 11, y2: 5 };");
  expect(details.address).toBeUndefined();
  expect(lab.toSvg(details.picture)).toContain(">end 2<");
});
