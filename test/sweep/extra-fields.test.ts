import { expect, test } from "vitest";
import { collides } from "sweptlab";
import * as lab from "sweptlab/lab";

const { ball } = lab;
const axes = { vy: lab.linear(-9, 9, 150) };
const target = () => ball({ x: 10, r: 1 });

class Falling {
  #state;
  constructor(vy) {
    this.#state = { ...ball({ vx: 20, vy, r: 1 }), g: 30 };
  }
  // prettier-ignore
  get x() { return this.#state.x; }
  // prettier-ignore
  get y() { return this.#state.y; }
  // prettier-ignore
  get vx() { return this.#state.vx; }
  // prettier-ignore
  get vy() { return this.#state.vy; }
  // prettier-ignore
  get r() { return this.#state.r; }
  // prettier-ignore
  get g() { return this.#state.g; }
  // prettier-ignore
  set g(g) { this.#state.g = g; }
  spoil() {
    Object.assign(this.#state, { x: 99, g: 0 });
  }
}

/** Whether the falling ball is within 2 of the target as it passes, at t = 0.5. */
const lands = (a) => Math.abs(a.vy / 2 - a.g / 8) <= 2;
const falling = (vy) => ({ ...ball({ vx: 20, vy, r: 1 }), g: 30 });
const spoiling = (ask) => (a, b) => {
  const answer = ask(a, b);
  if (a.spoil) a.spoil();
  else Object.assign(a, { x: 99, g: 0 });
  return answer;
};

test.each([
  ["a field", falling],
  ["a frozen ball's field", (vy) => Object.freeze(falling(vy))],
  ["a private field", (vy) => new Falling(vy)],
])("%s reaches every function of a sweep, though each overwrites it", async (_, make) => {
  const hits = axes.vy.filter((vy) => lands({ vy, g: 30 })).length;
  const spec = { axes, pair: ({ vy }) => [make(vy), target()], detector: spoiling(lands) };
  const result = await lab.sweep({ ...spec, reference: spoiling(lands) });
  expect(result.counts).toMatchObject({ hit: hits, clear: 150 - hits });
  expect(await lab.countOutcomes(result.spec)).toEqual(result.counts);
  const classes = ["true", "false"];
  const sorted = await lab.classify({ ...spec, classes, by: spoiling((a) => `${lands(a)}`) });
  expect(sorted.tally.true).toBe(hits);
  const measured = await lab.measure({ ...spec, by: spoiling((a) => a.g) });
  expect(new Set(measured.numbers)).toEqual(new Set([30]));
  const [{ contradicted }] = await lab.checkBySampling({ straight: await lab.sweep(spec) });
  expect(contradicted).toBe(0);
});

test.each([
  ["plain", () => ({})],
  ["with fields of its own", () => ({ lives: 1, spin: { rate: 2 }, trail: [] })],
])("a shared ball is put back after each call: %s", async (_, extras) => {
  const shared = { ...target(), ...extras() };
  function spoil(a, b) {
    expect(b).toEqual({ ...target(), ...extras() });
    b.x++;
    if (b.lives) b.trail.push((b.isHit = b.lives-- + b.spin.rate++));
    return true;
  }
  const pair = ({ vy }) => [ball({ vy, r: 1 }), shared];
  const { tally } = await lab.sweep({ axes, pair, detector: spoil, reference: spoil });
  expect(tally.hit).toBe(150);
});

test("a field that is left on a shared plain ball late in a sweep reaches no other cell", async () => {
  const shared = target();
  const pair = ({ vy }) => [ball({ vy, r: 1 }), shared];
  const { numbers } = await lab.measure({
    axes,
    pair,
    by: (a, b) => (a.vy > 0 ? (b.seen ??= a.vy) : a.vy),
  });
  expect([[...numbers], shared]).toEqual([axes.vy, target()]);
});

test("a shared ball is put back through its setters, or else stops the sweep", async () => {
  const shared = new Falling(0);
  const pair = ({ vy }) => [shared, ball({ vy, r: 1 })];
  expect((await lab.measure({ axes, pair, by: (a) => a.g-- })).numberAt(149)).toBe(30);
  await expect(lab.sweep({ axes, pair, detector: spoiling(lands) })).rejects.toThrow(
    "Make it inside `pair`",
  );
});

test("a large sweep, which compiles its own loop, gives a plain loop's cells", async () => {
  const vs = lab.linear(-30, 30, 640);
  const shared = ball({ x: 6, y: 18, r: 5 });
  const pair = ({ vx, vy }) => [
    vx === vy && vx > -30 ? { ...ball({ vx, vy, r: 5 }), g: 1 } : ball({ vx, vy, r: 5 }),
    shared,
  ];
  const detector = (a, b) => (b.x += 1) === 7 && a.g === 1;
  const { tally } = await lab.sweep({ axes: { vx: vs, vy: vs }, pair, detector });
  const hits = vs.filter((v) => collides(...pair({ vx: v, vy: v }))).length;
  expect([tally.hit, tally.phantom]).toEqual([hits, 639 - hits]);
});
