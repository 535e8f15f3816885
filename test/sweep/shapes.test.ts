import { describe, expect, test } from "vitest";
import { readCasesSync } from "../../src/cases/read.ts";
import { cellsCsv } from "../../src/site/cells-csv.ts";
import { detailsOf } from "../../src/browser/live/cell-details.ts";
import { collides as ballsCollide, wallContact } from "../../src/index.ts";
import * as lab from "../../src/lab.ts";
import { collides, timeOfImpact } from "../../src/shapes.ts";
import { FORMS, diceFor, shapeOf } from "../support/any-shapes.ts";

const { ball, box, linear, polygon, sweep } = lab;
const BRICK = box({ x: 10, y: -2, w: 4, h: 4 });
const TRIANGLE = [
  { x: 0, y: 0 },
  { x: 4, y: 0 },
  { x: 0, y: 3 },
];

describe.each(FORMS)("a %s against every form", (first) => {
  test.each(FORMS)("%s", async (second) => {
    const result = await sweep({
      axes: { index: lab.integers(0, 99) },
      pair: ({ index }) => {
        const draw = diceFor(9, index)[index % 2 ? "real" : "whole"];
        return [shapeOf(first, draw), shapeOf(second, draw)];
      },
      detector: lab.substeps(3),
    });
    expect(result.tally.phantom).toBe(0);
    const [{ confirmed, contradicted }] = await lab.checkBySampling({ result }, 64);
    expect([contradicted, confirmed > 80]).toEqual([0, true]);

    const [a, b] = result.pairAt(1);
    const { code, picture } = detailsOf({
      pair: [a, b],
      dt: 1,
      panel: "",
      result,
      index: 1,
      values: {},
      content: "",
      panelIndices: () => [1],
    });
    const printed = [...code.matchAll(/const \w+ = (.*);/g)].map(([, text]) =>
      JSON.parse(text.replaceAll(/(\w+):/g, '"$1":')),
    );
    expect(timeOfImpact(...printed, 99)).toBe(timeOfImpact(a, b, 99));
    expect(lab.toSvg(picture)).not.toContain("NaN");
  });
});

test("a wall's velocity and thickness are honoured, even where they are 0", async () => {
  const { cells } = await sweep({
    axes: { r: [0, 2], vx: [0, -8] },
    pair: ({ vx, r }) => [ball({ r: 1 }), { x1: 10, y1: -5, x2: 10, y2: 5, vx, r }],
    detector: () => true,
  });
  expect([...cells].map((code) => code === 1)).toEqual([false, false, false, true]);
});

test.each([
  [{ pair: () => [ball({ r: 1 }), { ...BRICK, angle: 30 }] }, "b.angle would turn a box"],
  [{ pair: () => [ball({ r: 1 }), { ...BRICK, angle: 30 }], reference: () => true }, "b.angle"],
  [{ pair: () => [ball({ r: 1 }), { x: 0, y: 0, width: 1, height: 1 }] }, "a box { x, y, w, h }"],
  [{ pair: () => [ball({ r: 1 }), box({ w: 1, h: 1, r: 2 })] }, 'A box has no field "r"'],
  [{ pair: () => [ball({ r: 1 }), box({ w: -1, h: 1, angle: 3 })] }, "box.w must be 0 or more"],
  [{ pair: () => [lab.sphere({ r: 1 }), BRICK] }, "cannot have z and vz"],
  [
    {
      pair: ({ at }) => [
        ball({ r: 1 }),
        at < 150 ? ball({ r: 1 }) : polygon({ corners: TRIANGLE }),
      ],
    },
    "gives a polygon here",
  ],
  [
    {
      pair: ({ at }) => [
        ball({ r: 1 }),
        { x1: 0, y1: 0, x2: 1, y2: 1, ...(at > 150 && { vx: 1 }) },
      ],
    },
    "gives a capsule here",
  ],
  [{ reference: ballsCollide }, 'from "sweptlab/shapes"'],
  [
    { pair: () => [ball({ r: 1 }), { x1: 0, y1: 0, x2: 1, y2: 1, vx: 1 }], reference: wallContact },
    'from "sweptlab/shapes"',
  ],
  [{ margin: -1 }, "`margin` is a share"],
  [{ margin: 1e-6, reference: () => true }, "a reference of your own"],
])("a spec is refused: %#", async (change, message) => {
  const spec = {
    axes: { at: lab.integers(0, 199) },
    pair: ({ at }) => [ball({ vx: at, r: 1 }), BRICK],
    detector: () => true,
  };
  await expect(sweep({ ...spec, ...change })).rejects.toThrow(message);
});

test("a turned box turns about its centre, and keeps its fields", () => {
  const turned = box({ x: 1, y: 1, w: 6, h: 2, angle: 90 });
  expect(turned).toMatchObject({ x: 1, y: 1, w: 6, h: 2, angle: 90 });
  expect(timeOfImpact(ball({ x: 4, y: 15, vy: -20, r: 0 }), turned)).toBe(0.5);
});

test("corners that cells share are put back, however many", async () => {
  const corners = linear(0, 350, 36).map((degrees) => lab.polar(2, degrees));
  const before = structuredClone(corners);
  await sweep({
    axes: { vx: [1, 2] },
    pair: ({ vx }) => [ball({ vx, r: 1 }), polygon({ x: 5, corners })],
    detector: (_, b) => b.corners.map((corner) => (corner.x += b.x)).length > 0,
  });
  expect(corners).toEqual(before);
});

describe("leeway", () => {
  // Overlapping and closing, a plain hit, a graze either side of a tie, and a plain miss.
  const starts = [
    [9.5, 0],
    [0, 0],
    [0, 3 - 1e-9],
    [0, 3 + 1e-9],
    [0, 4],
  ];
  const spec = {
    axes: { at: [0, 1, 2, 3, 4] },
    pair: ({ at }) => [ball({ x: starts[at][0], y: starts[at][1], vx: 20, r: 1 }), BRICK],
  };
  const classes = ({ cells, classAt }) => [...cells.keys()].map(classAt).join(" ");

  test.each([
    [{}, false, "missed missed missed clear clear"],
    [{ margin: 1e-6 }, false, "missed missed convention convention clear"],
    [{ margin: 1e-6 }, true, "hit hit convention convention phantom"],
    [{ overlaps: false }, false, "convention missed missed clear clear"],
    [{ overlaps: false, reference: () => true }, true, "convention hit hit hit hit"],
    [
      { margin: 1e-6, overlaps: false, reference: lab.sampling(64) },
      true,
      "convention hit convention convention phantom",
    ],
  ])("%j, answering %s", async (options, answer, expected) => {
    expect(classes(await sweep({ ...spec, ...options, detector: () => answer }))).toBe(expected);
  });

  test("a convention is not counted as missed, and the CSV has what the detector said", async () => {
    const result = await sweep({ ...spec, margin: 1e-6, detector: collides });
    expect(result.counts).toMatchObject({ missed: 0, convention: 2 });
    const rows = [...cellsCsv(result)].join("").trim().split(/\r?\n/);
    expect(rows.map((row) => row.split(",").at(-1))).toEqual([
      "hit",
      "true",
      "true",
      "true",
      "false",
      "false",
    ]);
    const plain = await sweep({ ...spec, detector: collides });
    expect(lab.compare({ result, plain }).tally["both right"]).toBe(5);
  });
});

test.each([
  { x1: 2, y1: 0, x2: 2, y2: 1 },
  { x1: 2, y1: 0, x2: 2, y2: 1, vx: 0 },
  box({ x: 2, w: 0, h: 1 }),
  box({ x: 2, w: 1e-9, h: 1 }),
])("a margin reaches the end of %j, thin as it is", async (post) => {
  const result = await sweep({
    axes: { y: [-1e-4, -1e-12, 1e-12, 1e-4] },
    pair: ({ y }) => [ball({ y, vx: 5, r: 0 }), post],
    detector: collides,
    margin: 1e-6,
  });
  expect([0, 1, 2, 3].map((at) => result.classAt(at))).toEqual([
    "clear",
    "convention",
    "convention",
    "hit",
  ]);
});

test.each([
  ["px", "py"],
  ["nx", "ny"],
  ["x1", "x2"],
  ["bCorners", "ar"],
])("the axes %s and %s mean nothing to a reader of the CSV", async (across, up) => {
  const result = await sweep({
    axes: { [across]: [5], [up]: [1] },
    pair: (values) => [box({ x: values[across], y: values[up], w: 1, h: 1, vx: 9 }), BRICK],
    detector: collides,
  });
  const [row] = readCasesSync(Buffer.from([...cellsCsv(result)].join("")));
  expect(row).toEqual({ a: result.pairAt(0)[0], b: BRICK, dt: 1, hit: true, line: 2 });
});

describe("four substeps", () => {
  // The ball is seen at x = 10, 20, 30 and 40, and so finds the post within 2 of each.
  const spec = {
    axes: { vy: [0, 1e-9], x: [11, 33] },
    pair: ({ x, vy }) => [ball({ vx: 40, vy, r: 1 }), ball({ x, r: 1 })],
    detector: lab.substeps(4),
  };

  test("all five borders between two unlike cells are found", async () => {
    const { borders } = await lab.traceBorders(await sweep(spec), { along: "x" });
    expect(borders.slice(0, 5).map(({ x }) => Number(x.toFixed(5)))).toEqual([12, 18, 22, 28, 32]);
  });

  test("in panels, each map answers for its own cells and strips, under one legend", async () => {
    const result = await sweep(spec);
    const { slivers } = await lab.traceBorders(result, { along: "x" });
    const maps = [{}, { slivers }].map((more) =>
      lab.outcomeMap(result, { title: "A map", ...more }),
    );
    const figure = lab.panels(maps, { title: "Two" });
    const svg = lab.toSvg(figure);
    expect([...svg.matchAll(/data-panel="(\d+)"/g)].map(([, number]) => number)).toEqual([
      "0",
      "1",
    ]);
    expect(svg.match(/>phantom<\/text>/g)).toHaveLength(1);
    expect(svg).toContain('data-strip="0"');
    expect(figure.cellAt({ panel: 0, column: 0, row: 0 })).toMatchObject({
      panel: "(a)",
      content: "hit",
    });
    const { pair, stripClass } = figure.cellAt({ panel: 1, column: 0, row: 0, strip: 0 });
    expect([pair[1].x, stripClass]).toEqual([expect.closeTo(15), "missed"]);
  });
});
