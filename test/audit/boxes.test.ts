import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCasesSync } from "../../src/cases/read.ts";
import { audit } from "../../src/lab.ts";
import { collides, contact, timeOfImpact } from "../../src/shapes.ts";
import { SOUND_FOR_BOXES, compiled } from "../support/mutants.ts";
import { auditAnswers, auditInProcess, mended, quickAudit } from "./support.ts";

const audited = (name, options) =>
  auditInProcess(join(import.meta.dirname, "boxes", name), options);
const causes = ({ faults }) => faults.map(({ kind, cause }) => `${kind}: ${cause}`);
const slab = compiled(SOUND_FOR_BOXES.tutorial);

test.each(["ball,box", "box,box"])(
  "the exact query passes as %s, with nothing wrong even by rounding",
  (shapes) => {
    const report = auditAnswers(({ a, b, dt }) => contact(a, b, dt), {
      shapes,
      strict: true,
      dt: true,
    });
    expect([report.verdict, report.precision]).toEqual(["passed", []]);
    expect(audit(collides, { shapes, count: 1000 }).verdict).toBe("passed");
  },
);

test.each([
  ["still-axis", { still: true }, "phantom: a still axis taken to overlap"],
  ["square-corners", {}, "phantom: square corners for a ball"],
  ["square-corners", {}, "wrong time: square corners for a ball"],
  ["moving-paddle", { moving: true }, "missed: the other's velocity left out"],
  ["normal-by-centre", { overlaps: false }, "wrong normal: the normal taken from the centres"],
])("%s, with %j, has the fault %s, and passes once mended", async (name, options, fault) => {
  expect(causes((await audited(`${name}.faulty.mjs`, options)).report)).toContain(fault);
  expect((await audited(`${name}.fixed.mjs`, options)).report.verdict).toBe("passed");
});

test("0 × ∞ is named, and only where it is the cause", () => {
  function byInverse(a, b) {
    const [ix, iy] = [1 / (a.vx - b.vx), 1 / (a.vy - b.vy)];
    const [x0, x1] = [(b.x - a.x - a.w) * ix, (b.x + b.w - a.x) * ix];
    const [y0, y1] = [(b.y - a.y - a.h) * iy, (b.y + b.h - a.y) * iy];
    const near = Math.max(Math.min(x0, x1), Math.min(y0, y1));
    const far = Math.min(Math.max(x0, x1), Math.max(y0, y1));
    return !(near > far || far < 0 || near > 1);
  }
  expect(causes(quickAudit(byInverse, {}, 6000))).toEqual([
    "phantom: 0 × ∞ where two edges are in line",
  ]);
});

describe("what lets things through must be declared", () => {
  const paddle = (a, b) => slab(a, { x: b.x, y: b.y, w: b.w, h: b.h, vx: b.vx, vy: 0 });

  test("code that ignores the box's velocity is asked about", async () => {
    expect((await audited("still-axis.fixed.mjs")).error).toMatch(/--still[^]*--moving/);
    expect(() => quickAudit(paddle)).toThrow(/vy of b[^]*--moving-along x/);
  });

  test("each answer is honoured", () => {
    const verdicts = [
      { still: true },
      { movingAlong: "x" },
      { movingAlong: "y" },
      { moving: true },
    ].map((options) => quickAudit(paddle, options, 1000).verdict);
    expect(verdicts).toEqual(["passed", "passed", "failed", "failed"]);
  });

  test("a velocity that was declared away is not blamed", () => {
    const narrow = (a, b) =>
      slab({ ...a, h: a.w + a.h / 9 }, { x: b.x, y: b.y, w: b.w, h: b.h, vx: 0, vy: 0 });
    const { faults } = quickAudit(narrow, { still: true, shapes: "box,box", call: "detect(a, b)" });
    expect([
      faults.length > 0,
      faults.flatMap(({ evidence }) => evidence).some(({ kind }) => kind === "ignored"),
    ]).toEqual([true, false]);
  });
});

test("a slide is a tangent, so code that catches on a seam can be found", async () => {
  const options = { still: true, require: { tangent: "miss" } };
  expect(quickAudit(slab, options).faults[0].description).toMatch(/exact tangent/);
  expect((await audited("still-axis.fixed.mjs", options)).report.verdict).toBe("passed");
  const byCentre = await audited("normal-by-centre.fixed.mjs", { ...options, overlaps: false });
  expect(byCentre.report.verdict).toBe("passed");
});

test("a ball may be placed by its corner", async () => {
  const { verdict, reading } = (await audited("ball-by-corner.js")).report;
  expect([verdict, reading.placed]).toEqual(["passed", { a: "corner", b: "corner" }]);
});

test.each([
  ["goal.cjs", "a.end.x, a.end.y)"],
  ["half-class.ts", "new AABB(byCentre(b).pos, b.half).sweepAABB"],
  ["dynamic-rect.js", "size: new Vec2(a.w, a.h)"],
  ["edges-yup.mjs", "(yUp(a), yUp(b), a.vx, a.vy)"],
  ["flat-out.ts", "[b.x, b.y, b.max.x, b.max.y]"],
  ["previous.js", "prevX: a.x"],
  ["options.ts", "from: byCentre(a).pos"],
  ["prototype-umd.cjs", "new Hitbox(a.min.x"],
  ["bounds-first.ts", "handleIntersection(b, "],
])("the call of %s is found", async (name, part) => {
  const { report } = await audited(`spellings/${name}`, {
    still: true,
    overlaps: false,
    count: 1000,
  });
  expect([report.verdict, report.call.expression]).toEqual([
    "passed",
    expect.stringContaining(part),
  ]);
});

test("a box whose sizes have unknown names is not passed as a point", async () => {
  expect((await audited("spellings/bola.js")).error).toContain("caja.ancho and caja.alto");
});

test("a ball with only a width and a height is asked about", () => {
  const sweep = (ball, brick) => slab(ball, brick);
  expect(() => quickAudit(sweep)).toThrow(/--shapes box,box[^]*--shapes ball,box/);
  expect(quickAudit(sweep, { shapes: "box,box" }, 1000).verdict).toBe("passed");
});

test("a given call is seen to read boxes", () => {
  const { settings } = quickAudit(
    timeOfImpact,
    { call: "detect(a, { x: b.x, y: b.y, w: b.w, h: b.h })", still: true },
    1000,
  );
  expect(settings.shapes).toBe("ball,box");
});

test("a patch puts h for w", async () => {
  const { text } = await mended({
    "slab.js": SOUND_FOR_BOXES.tutorial.replace("b.y + b.h", "b.y + b.w"),
  });
  expect(text).toBe(SOUND_FOR_BOXES.tutorial);
});

test.each([
  ["ax,ay,avx,avy,ar,bx,by,bw,bh\n0,0,9,0,1,5,-1,2,3", { x: 5, y: -1, w: 2, h: 3, vx: 0, vy: 0 }],
  [
    '[{ "a": { "x": 0, "y": 0, "vx": 9, "vy": 0, "r": 1 }, "wall": { "x1": 1, "y1": 2, "x2": 3, "y2": 4, "vx": 5 } }]',
    { x1: 1, y1: 2, x2: 3, y2: 4, vx: 5, vy: 0, r: 0 },
  ],
  [
    "ax,ay,avx,avy,ar,bx,by,bcorners\n0,0,9,0,1,5,6,[0 0 2.5 0 0 1]",
    {
      x: 5,
      y: 6,
      vx: 0,
      vy: 0,
      r: 0,
      corners: [
        { x: 0, y: 0 },
        { x: 2.5, y: 0 },
        { x: 0, y: 1 },
      ],
    },
  ],
])("a case file may hold any shapes: %s", (text, b) => {
  expect([...readCasesSync(Buffer.from(text))][0].b).toEqual(b);
});

test("a demand that could not be tested is refused, and no advice leads to one", () => {
  const options = { shapes: "box,box", call: "detect(a, b)" };
  const demand = { ...options, require: { closing: "hit" } };
  expect(() => quickAudit(slab, { ...demand, overlaps: false })).toThrow("Give only one");
  expect(() => quickAudit(slab, { ...options, require: { behind: "miss" } })).toThrow("of a wall");
  const { faults } = quickAudit((a, b) => slab(a, b) || null, demand);
  expect(faults).not.toEqual([]);
  expect(JSON.stringify(faults)).not.toContain("--no-overlaps");
});

test("a normal that points into the other box when the two are flush is a fault", () => {
  const bySignOfGap = (a, b) => {
    const touch = contact(a, b);
    const isFlush = touch?.start === "touching" && a.x === b.x + b.w;
    return isFlush ? { ...touch, normal: { x: 1, y: 0 } } : touch;
  };
  const kinds = (options) =>
    auditAnswers(({ a, b }) => bySignOfGap(a, b), { shapes: "box,box", ...options }).faults.map(
      ({ kind }) => kind,
    );
  expect([kinds({}), kinds({ overlaps: false })]).toEqual([["wrong normal"], []]);
});

test("where undefined means no, a lone flag in the record is not the verdict", () => {
  function detect(a, b) {
    const ti = slab(a, b);
    return ti === null ? undefined : { overlaps: ti === 0, ti };
  }
  const { verdict, reading } = quickAudit(
    detect,
    { shapes: "box,box", call: "detect(a, b)" },
    1000,
  );
  expect([verdict, reading.hit]).toEqual(["passed", "result"]);
});

test("a function of a column and a row gets blanks, and no ball's call", () => {
  const sweepTile = (player, col, row) =>
    slab(player, { x: col * 16, y: row * 16, w: 16, h: 16, vx: 0, vy: 0 });
  expect(() => quickAudit(sweepTile, { shapes: "box,box" })).toThrow(/<col>, <row>/);
});

test.each(["ball,ball", "ball,wall", "ball,box"])(
  "code for any shapes is simply called, as %s",
  (shapes) => {
    const { verdict, call } = audit((a, b, dt) => collides(a, b, dt), { shapes, count: 1000 });
    expect([verdict, call.expression]).toEqual([
      "passed",
      expect.stringMatching(/^\w+\(a, (b|wall), dt\)$/),
    ]);
  },
);
