import * as box2d from "@box2d/core";
import rapier from "@dimforge/rapier2d-compat";
import * as planck from "planck";
import { hullOf } from "../../dist/geometry/hull.js";
import { collides, contact, timeOfImpact } from "../../dist/shapes.js";
import { uniform } from "../../dist/sweep/random.js";
import { judgeShapes } from "../support/judge-shapes.ts";
import { loopsOver, target, timesOn, unlearnable } from "./timing.ts";

const COUNT = 2000;
await rapier.init();

/** As people paste it, with a still axis done rightly. */
function slabTest(a, b) {
  const vx = a.vx - b.vx;
  const vy = a.vy - b.vy;
  let entry = 0;
  let exit = 1;
  if (vx === 0) {
    if (a.x + a.w < b.x || b.x + b.w < a.x) return null;
  } else {
    const first = (b.x - a.x - a.w) / vx;
    const second = (b.x + b.w - a.x) / vx;
    entry = Math.max(entry, Math.min(first, second));
    exit = Math.min(exit, Math.max(first, second));
  }
  if (vy === 0) {
    if (a.y + a.h < b.y || b.y + b.h < a.y) return null;
  } else {
    const first = (b.y - a.y - a.h) / vy;
    const second = (b.y + b.h - a.y) / vy;
    entry = Math.max(entry, Math.min(first, second));
    exit = Math.min(exit, Math.max(first, second));
  }
  return entry <= exit ? entry : null;
}

/** The engines get their corners ready made, as they would have them in a game. */
function prepared(shape) {
  const { corners, r } = hullOf(shape);
  const flat = new Float32Array(corners.flatMap(({ x, y }) => [x, y]));
  const forRapier = r
    ? new rapier.Ball(r)
    : "w" in shape
      ? new rapier.Cuboid(shape.w / 2, shape.h / 2)
      : new rapier.ConvexPolygon(flat, true);
  const centre = { x: shape.x + (shape.w ?? 0) / 2, y: shape.y + (shape.h ?? 0) / 2 };
  shape.ready = {
    corners: corners.map(({ x, y }) => new box2d.b2Vec2(x, y)),
    r,
    forRapier,
    centre,
  };
  return shape;
}

function engine(input, output, setCorners, run, isTouch) {
  input.tMax = 1;
  const place = (proxy, { c0, c }, { x, y, vx, vy, ready }) => {
    proxy[setCorners](ready.corners, ready.corners.length, ready.r);
    c0.x = x;
    c0.y = y;
    c.x = x + vx;
    c.y = y + vy;
  };
  return (a, b) => {
    place(input.proxyA, input.sweepA, a);
    place(input.proxyB, input.sweepB, b);
    run(output, input);
    return output.state === isTouch.e_touching || output.state === isTouch.e_overlapped;
  };
}

const ORIGIN = { x: 0, y: 0 };
const ENGINES = {
  planck: engine(
    new planck.TOIInput(),
    new planck.TOIOutput(),
    "setVertices",
    planck.TimeOfImpact,
    planck.TOIOutputState,
  ),
  "@box2d/core": engine(
    new box2d.b2TOIInput(),
    new box2d.b2TOIOutput(),
    "SetVerticesRadius",
    box2d.b2TimeOfImpact,
    box2d.b2TOIOutputState,
  ),
  rapier({ ready: a, vx, vy }, { ready: b, ...other }) {
    const place = { x: b.centre.x - a.centre.x, y: b.centre.y - a.centre.y };
    const velocity = { x: vx - other.vx, y: vy - other.vy };
    return (
      a.forRapier.castShape(ORIGIN, 0, velocity, b.forRapier, place, 0, ORIGIN, 0, 1, true) !== null
    );
  },
};

const SIZES = {
  box: (between) => ({ w: between(20, 60), h: between(20, 60) }),
  ball: (between) => ({ r: between(10, 30) }),
  hexagon(between) {
    const [r, turn] = [between(10, 30), between(0, 7)];
    const angles = [0, 1, 2, 3, 4, 5].map((at) => turn + at + between(0, 0.8));
    return { corners: angles.map((angle) => ({ x: r * Math.cos(angle), y: r * Math.sin(angle) })) };
  },
};

function family(make) {
  return Array.from({ length: COUNT }, (_, index) => {
    let slot = 0;
    return make((from, to) => from + (to - from) * uniform(2004, index, slot++)).map(prepared);
  });
}

const scattered = (kinds, width, height) =>
  family((between) =>
    kinds.map((kind) => {
      const [x, y, vx, vy] = [
        between(0, width),
        between(0, height),
        between(-10, 10),
        between(-10, 10),
      ];
      return { x, y, vx, vy, ...SIZES[kind](between) };
    }),
  );

/** A player on a floor of tiles, against the tile below or a neighbour. */
const tiles = family((between) => {
  const whole = (from, to) => Math.floor(between(from, to + 1));
  return [
    { x: whole(-16, 16), y: 16, vx: whole(-4, 4), vy: 0, w: 12, h: 24 },
    { x: 0, y: 0, vx: 0, vy: 0, w: 16, h: 16 },
  ];
});

const GROUPS = {
  boxes: {
    game: scattered(["box", "box"], 550, 400),
    near: scattered(["box", "box"], 90, 90),
    tiles,
  },
  "ball and box": {
    game: scattered(["ball", "box"], 550, 400),
    near: scattered(["ball", "box"], 80, 80),
  },
  hexagons: {
    game: scattered(["hexagon", "hexagon"], 550, 400),
    near: scattered(["hexagon", "hexagon"], 75, 75),
  },
};

const table = {};
for (const [group, families] of Object.entries(GROUPS)) {
  const ours = {
    collides,
    timeOfImpact,
    contact,
    ...(group === "boxes" && { "slab test": slabTest }),
  };
  const [quick, slow] = [loopsOver(ours), loopsOver(ENGINES)];
  for (const [name, pairs] of Object.entries(families)) {
    const order = unlearnable(pairs).slice(0, 40_000);
    const time = {
      ...(await timesOn(quick, order, 7)),
      ...(await timesOn(slow, order.slice(0, 4000), 7)),
    };
    const truths = pairs.map((pair) => judgeShapes(...pair).touches());
    const [hits, clears] = [true, false].map((truth) =>
      pairs.filter((_, at) => truths[at] === truth),
    );
    const row = (table[`${group}, ${name}`] = {
      touch: `${Math.round((100 * hits.length) / COUNT)}%`,
    });
    for (const [each, loop] of [...quick, ...slow]) {
      row[each] = `${Math.round(time[each])} (${hits.length - loop(hits, 1)}/${loop(clears, 1)})`;
    }
    const fastest = Math.min(...Object.keys(ENGINES).map((each) => time[each]));
    for (const query of ["collides", "timeOfImpact"]) {
      if (group === "hexagons")
        target(
          `${query} against the fastest engine, ${name} hexagons`,
          fastest / time[query],
          "≥",
          3,
        );
      if (group === "boxes" && name === "game")
        target(`${query}, time over the slab test's`, time[query] / time["slab test"], "≤", 1.5);
    }
  }
}
console.log(`Nanoseconds a pair (missed/phantom in ${COUNT} pairs, by the rational judge)`);
console.table(table);
