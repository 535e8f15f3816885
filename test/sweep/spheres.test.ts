import { expect, test } from "vitest";
import { collides } from "sweptlab";
import * as lab from "sweptlab/lab";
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
