import { expect, test } from "vitest";
import { collides, explain2004, fourStage } from "sweptlab";
import * as lab from "sweptlab/lab";

const { ball, linear, polar, sweep, traceBorders } = lab;
const aimed = {
  axes: { bearing: linear(0, 360, 361), heading: linear(0, 360, 361) },
  pair: ({ bearing, heading }) => {
    const { x: vx, y: vy } = polar(40, heading);
    return [ball({ vx, vy, r: 5 }), ball({ ...polar(30, bearing), r: 5 })];
  },
};
const alongHeading = async (detector) =>
  traceBorders(await sweep({ ...aimed, detector }), { along: "heading" });
const degrees = (radians) => (radians * 180) / Math.PI;

test("3.14 leaves strips of 2π − 6.28, where the grid finds no error", async () => {
  const detector = (a, b) => explain2004(a, b, { fold: false, reversedVelocity: false }).hit;
  const result = await sweep({ ...aimed, detector });
  expect(result.tally).toMatchObject({ missed: 0, phantom: 0 });
  const { slivers } = await traceBorders(result, { along: "heading" });
  // An edge lies 19.47° from the bearing. It is moved if 0° or 180° lies between the two.
  expect(slivers.filter((strip) => strip.class === "missed")).toHaveLength(20 + 20);
  expect(slivers.filter((strip) => strip.class === "phantom")).toHaveLength(20 + 19);
  for (const { width } of slivers) expect(width).toBeCloseTo(degrees(2 * Math.PI - 6.28), 5);
  const svg = lab.toSvg(lab.outcomeMap(result, { title: "t", slivers }));
  expect(svg).toContain("40 missed strips between cells, up to 0.1825 wide");
  expect(svg.match(/<circle/g)).toHaveLength(79 + 2);
});

test("a radius that is 1e-5 short moves both edges of every line", async () => {
  const { slivers } = await alongHeading((a, b) => collides({ ...a, r: a.r - 1e-5 }, b));
  expect(slivers).toHaveLength(2 * 361);
  const onPaper = degrees(Math.asin(10 / 30) - Math.asin((10 - 1e-5) / 30));
  for (const { width } of slivers) expect(width).toBeCloseTo(onPaper, 6);
});

test("the repaired test has its borders where geometry puts them, and no strip", async () => {
  const { borders, slivers } = await alongHeading(fourStage);
  expect(slivers).toEqual([]);
  const edge = degrees(Math.asin(10 / 30));
  expect(borders.filter(({ bearing }) => bearing === 90)).toEqual([
    { bearing: 90, heading: expect.closeTo(90 - edge, 6), before: "clear", after: "hit" },
    { bearing: 90, heading: expect.closeTo(90 + edge, 6), before: "hit", after: "clear" },
  ]);
});

const bands = (x) =>
  lab.classify({
    axes: { x, y: [0] },
    pair: ({ x, y }) => [ball({ r: 1 }), ball({ x, y, r: 1 })],
    classes: ["p", "q", "r", "s"],
    by: (_, b) => (b.x < 0.1 ? "p" : b.x < 0.2 ? "q" : b.x < 0.6 ? "r" : "s"),
  });

test("several strips in one gap come in the order in which the axis runs", async () => {
  const { slivers } = await traceBorders(await bands([1, 0]), { along: "x" });
  expect(slivers).toEqual([
    { x: expect.closeTo(0.4, 8), y: 0, class: "r", width: expect.closeTo(0.4, 8) },
    { x: expect.closeTo(0.15, 8), y: 0, class: "q", width: expect.closeTo(0.1, 8) },
  ]);
});

test("what cannot be traced is refused, with the cause", async () => {
  const result = await bands([0, 1]);
  await expect(traceBorders(result, { along: "X" })).rejects.toThrow('no axis "X"');
  await expect(traceBorders(result, { along: "x", tolerance: 0 })).rejects.toThrow("tolerance");
  await expect(traceBorders(await bands([0, 2, 1]), { along: "x" })).rejects.toThrow("in order");
  const places = [1, 5];
  const listed = await sweep({
    axes: { at: [0, 1] },
    pair: ({ at }) => [ball({ r: 1 }), { ...ball({ r: 1 }), x: places[at] }],
    detector: collides,
  });
  await expect(traceBorders(listed, { along: "at" })).rejects.toThrow("`pair` must take them");
});

test("a detector that answers by chance is refused, and does not run for ever", async () => {
  let calls = 0;
  const result = await lab.classify({
    axes: { x: [0, 1] },
    pair: ({ x }) => [ball({ r: 1 }), ball({ x, r: 1 })],
    classes: lab.integers(0, 250).map(String),
    by: () => String(calls++ % 251),
  });
  await expect(traceBorders(result, { along: "x" })).rejects.toThrow("borders to trace");
});

test("the small end of a logarithmic axis is traced as finely as it is swept", async () => {
  const result = await sweep({
    axes: { y: lab.logarithmic(1e-6, 1e6, 13), vx: [20] },
    pair: ({ y, vx }) => [ball({ vx, r: 1.1e-4 }), ball({ x: 10, y, r: 1e-4 })],
    detector: (a, b) => collides({ ...a, r: 0.5e-4 }, b),
  });
  const traced = traceBorders(result, { along: "y" });
  const { borders, slivers } = await traced;
  expect(slivers).toMatchObject([{ class: "missed", width: expect.closeTo(0.6e-4, 9) }]);
  expect(() => lab.outcomeMap(result, { title: "t", slivers: borders })).toThrow("not its borders");
  expect(() => lab.outcomeMap(result, { title: "t", slivers: traced })).toThrow("await");
});
