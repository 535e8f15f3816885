import { expect, test } from "vitest";
import { collides } from "sweptlab";
import * as flat from "sweptlab";
import * as lab from "sweptlab/lab";
import { pairLines } from "../../src/shapes/printed.ts";
import * as spheres from "sweptlab/spheres";
import { cellsCsv } from "../../src/site/cells-csv.ts";

const { ball, sphere, sweep } = lab;
const classesOf = (result) => Array.from(result.cells, (_, at) => result.classAt(at));
// a flies along z. It grazes b at an offset of 2, and ends inside it at a speed of 4.
const spec = {
  axes: { x: [0, 2, 3], vz: [1, 4, 8] },
  pair: ({ x, vz }) => [sphere({ vz, r: 1 }), sphere({ x, z: 4, r: 1 })],
  detector: lab.endOfFrame,
};

test("spheres are judged in space, and sampling agrees", async () => {
  const result = await sweep(spec);
  // prettier-ignore
  expect(classesOf(result)).toEqual([
    "clear", "hit", "missed",
    "clear", "hit", "convention",
    "clear", "clear", "clear",
  ]);
  expect(classesOf(await sweep({ ...spec, reference: spheres.collides }))).toEqual(
    classesOf(result),
  );
  const exact = await sweep({ ...spec, detector: spheres.collides });
  expect(exact.tally).toMatchObject({ hit: 4, clear: 5 });
  expect(await lab.checkBySampling({ result })).toMatchObject([{ confirmed: 7, contradicted: 0 }]);
  expect([...cellsCsv(result)].join("").split("\n")[0]).toContain("az");
});

test("z alone is a drawing order", async () => {
  const pair = ({ z }) => [
    { ...ball({ vx: 8, r: 1 }), z: 0 },
    { ...ball({ x: 4, r: 1 }), z },
  ];
  expect((await sweep({ axes: { z: [0, 9] }, pair, detector: collides })).tally.hit).toBe(2);
});

test("a scene of spheres gives their own places, and the true time", () => {
  const pair = [sphere({ vx: 4, vy: 4, vz: 2, r: 1 }), sphere({ x: 4, y: 4, z: 2, r: 2 })];
  expect(() => lab.construction(pair, { title: "t" })).toThrow("only flat balls");
  const svg = lab.toSvg(lab.scene(pair, { title: "t" }));
  for (const text of ["b: at (4, 4, 2)", "t = 0.5", "along the line from a to b"])
    expect(svg).toContain(text);
});

test("our ties excuse nothing under another reference, and the chart names it", async () => {
  const falling = () => true;
  const result = await sweep({
    axes: { y: [2], vx: [20] },
    pair: ({ y, vx }) => [ball({ y, vx, r: 1 }), ball({ x: 10, r: 1 })],
    detector: () => false,
    reference: falling,
  });
  expect(classesOf(result)).toEqual(["missed"]);
  expect(lab.toSvg(lab.outcomeMap(result, { title: "t" }))).toContain("falling");
  const exact = await sweep({ ...result.spec, reference: collides });
  expect(classesOf(exact)).toEqual(["convention"]);
  expect(lab.toSvg(lab.outcomeMap(exact, { title: "t" }))).not.toContain("collides");
});

const apartInZ = ({ vx }) => [lab.sphere({ vx, r: 1 }), lab.sphere({ x: 5, z: 50, r: 1 })];

test("spheres are refused after any number of flat cells", async () => {
  const balls = [lab.ball({ r: 1 }), lab.ball({ r: 1 })];
  const pair = ({ n }) => (n < 100 ? balls : apartInZ({ vx: 9 }));
  await expect(
    lab.sweep({ axes: { n: lab.integers(0, 199) }, pair, detector: () => true }),
  ).rejects.toThrow("n = 100: `pair` gives a sphere here, but a ball in the first cell");
});

test("our own flat functions take spheres, or name the one that does", async () => {
  const spec = { axes: { vx: [0, 12] }, pair: apartInZ, detector: lab.plainQuadratic };
  expect((await lab.sweep(spec)).tally.clear).toBe(2);
  const instead = 'from "sweptlab/spheres"';
  await expect(lab.sweep({ ...spec, reference: flat.collides })).rejects.toThrow(instead);
  await expect(lab.measure({ ...spec, by: flat.timeOfImpact })).rejects.toThrow(instead);
});

test("a pair is printed with the fields of its kind alone", () => {
  const drawn = { ...lab.ball({ r: 1 }), z: 3 };
  expect(pairLines(drawn, drawn)[0]).toBe("a = { x: 0, y: 0, vx: 0, vy: 0, r: 1 }");
  expect(pairLines(drawn, { x1: 0, y1: 1, x2: 2, y2: 3, r: 0.5 })[1]).toBe(
    "b = { x1: 0, y1: 1, x2: 2, y2: 3, vx: 0, vy: 0, r: 0.5 }",
  );
});
