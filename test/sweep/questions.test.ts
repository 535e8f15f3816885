import { expect, test } from "vitest";
import * as lab from "sweptlab/lab";

const { ball, compare, measure, summarise, sweep } = lab;
const pair = ({ x, y = 0 }) => [ball({ r: 1 }), ball({ x, y, r: 1 })];
const sayingYesAt = (yes, x = [3, 4, 8, 9]) =>
  sweep({
    axes: { x },
    pair: ({ x }) => [ball({ vx: 4, r: 1 }), ball({ x, r: 1 })],
    detector: (_, b) => yes.includes(b.x),
  });

test("a comparison says which detector is wrong", async () => {
  const map = compare({ old: await sayingYesAt([3, 9]), new: await sayingYesAt([3, 4, 8, 9]) });
  expect([0, 1, 2, 3].map((cell) => map.classAt(cell))).toEqual([
    "both right",
    "only old wrong",
    "only new wrong",
    "both wrong",
  ]);
  const [mine, theirs] = [await sayingYesAt([]), await sayingYesAt([], [3, 4, 8, 10])];
  expect(() => compare({ mine, theirs })).toThrow("other axes");
  const slower = await sweep({ ...mine.spec, dt: 0.99 });
  expect(() => compare({ mine, slower })).toThrow("other pairs");
});

test.each([
  ["mean", 4],
  ["median", 2.5],
  ["min", 1],
  ["max", 10],
  [0.75, 4.75],
])("the %s of 1, 2, 3, 10 and no value is %s", async (by, value) => {
  const numbers = await measure({
    axes: { x: [10, 1, 0, 3, 2], y: [1, 2] },
    pair,
    by: (_, b) => b.x * b.y || null,
  });
  expect(summarise(numbers, { keep: ["y"], by }).rows()).toEqual([
    { y: 1, value },
    { y: 2, value: 2 * value },
  ]);
});

const drawn = (shared) =>
  measure({
    axes: { y: [0, 1] },
    random: { count: 2000, seed: 3, ranges: { x: [0, 4] }, shared },
    pair,
    by: (_, b) => b.x,
  });

test("shared draws are the same all along an axis", async () => {
  const meansOf = async (shared) => [...summarise(await drawn(shared), { keep: ["y"] }).numbers];
  expect(new Set(await meansOf(true)).size).toBe(1);
  expect(new Set(await meansOf(false)).size).toBe(2);
});

test("a random measurement is sent to summarise, which cuts it into bins", async () => {
  const numbers = await drawn(false);
  expect(() => lab.valueMap(numbers, { title: "t" })).toThrow("summarise");
  expect(() => lab.rate(numbers, { keep: [], of: "hit" })).toThrow("summarise");
  expect([...summarise(numbers, { keep: ["x"], bins: 2 }).numbers]).toEqual([
    expect.closeTo(1, 1),
    expect.closeTo(3, 1),
  ]);
});

test("a detector that gives { hit, t } is told to use the field", async () => {
  const detector = () => ({ hit: false, t: 0 });
  await expect(sweep({ axes: { x: [3] }, pair, detector })).rejects.toThrow(".hit");
});

test("panels are lettered, and their pictures start level", async () => {
  const result = await sweep({
    axes: { x: [0, 3], y: [0, 1, 2, 4, 6] },
    pair,
    detector: lab.endOfFrame,
  });
  const charts = ["Short", "A title that is far too long to fit on one line of half a figure"].map(
    (title) => lab.outcomeMap(result, { title }),
  );
  const svg = lab.toSvg(lab.panels(charts, { title: "Figure" }));
  expect(svg).toMatch(/\(a\) Short[^]*\(b\) A title[^]*not to scale/);
  const { JSDOM } = await import("jsdom");
  const cards = [...new JSDOM(svg).window.document.querySelector("svg").lastElementChild.children];
  const [first, second] = cards.map((card) => card.lastElementChild.getAttribute("y"));
  expect(Number(first)).toBeGreaterThan(0);
  expect(first).toBe(second);
});
