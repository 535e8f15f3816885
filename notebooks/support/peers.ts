// Other libraries' tests for two moving balls, each called as fairly and cheaply as it allows.
import { createRequire } from "node:module";
import * as box2d from "@box2d/core";
import rapier from "@dimforge/rapier2d-compat";
import { intersectLineCircle } from "check2d";
import * as planck from "planck";
import type { Ball } from "sweptlab";

/** The step is 1. */
type Peer = (a: Ball, b: Ball) => boolean;

const intersects = createRequire(import.meta.url)("intersects") as {
  lineCircle(...numbers: number[]): boolean;
};
await rapier.init();

// The engines aim three slops inside the summed radius, but never at less than one slop, and accept
// anything within a quarter of a slop of that aim.
const SLOP = box2d.b2_linearSlop;
/** By design, they pass over an overlap that is shallower than this. */
export const ENGINE_MARGIN = 3 * SLOP - SLOP / 4;
/** And they report centres that come nearer than this, however small the balls. */
export const ENGINE_LEAST_REACH = SLOP + SLOP / 4;

const ORIGIN = { x: 0, y: 0 };

const planckInput = new planck.TOIInput();
const planckOutput = new planck.TOIOutput();
const planckCentre = [ORIGIN];
planckInput.tMax = 1;

function sweepInPlanck(proxy: planck.DistanceProxy, sweep: planck.Sweep, ball: Ball): void {
  proxy.setVertices(planckCentre, 1, ball.r);
  const { c0, c } = sweep as unknown as Record<"c0" | "c", planck.Vec2Value>;
  c0.x = ball.x;
  c0.y = ball.y;
  c.x = ball.x + ball.vx;
  c.y = ball.y + ball.vy;
}

function byPlanck(a: Ball, b: Ball): boolean {
  sweepInPlanck(planckInput.proxyA, planckInput.sweepA, a);
  sweepInPlanck(planckInput.proxyB, planckInput.sweepB, b);
  planck.TimeOfImpact(planckOutput, planckInput);
  const { state } = planckOutput;
  return state === planck.TOIOutputState.e_touching || state === planck.TOIOutputState.e_overlapped;
}

const box2dInput = new box2d.b2TOIInput();
const box2dOutput = new box2d.b2TOIOutput();
const box2dCentre = [new box2d.b2Vec2()];
box2dInput.tMax = 1;

function sweepInBox2d(proxy: box2d.b2DistanceProxy, sweep: box2d.b2Sweep, ball: Ball): void {
  proxy.SetVerticesRadius(box2dCentre, 1, ball.r);
  sweep.c0.Set(ball.x, ball.y);
  sweep.c.Set(ball.x + ball.vx, ball.y + ball.vy);
}

function byBox2d(a: Ball, b: Ball): boolean {
  sweepInBox2d(box2dInput.proxyA, box2dInput.sweepA, a);
  sweepInBox2d(box2dInput.proxyB, box2dInput.sweepB, b);
  box2d.b2TimeOfImpact(box2dOutput, box2dInput);
  const { state } = box2dOutput;
  return (
    state === box2d.b2TOIOutputState.e_touching || state === box2d.b2TOIOutputState.e_overlapped
  );
}

const [rapierA, rapierB] = [new rapier.Ball(1), new rapier.Ball(1)];

/** Rapier works in float32, so the differences are taken in float64 first. */
function byRapier(a: Ball, b: Ball): boolean {
  rapierA.radius = a.r;
  rapierB.radius = b.r;
  const velocity = { x: a.vx - b.vx, y: a.vy - b.vy };
  const place = { x: b.x - a.x, y: b.y - a.y };
  return rapierA.castShape(ORIGIN, 0, velocity, rapierB, place, 0, ORIGIN, 0, 1, true) !== null;
}

function startInContact(a: Ball, b: Ball): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy <= (a.r + b.r) * (a.r + b.r);
}

function byCheck2d(a: Ball, b: Ball): boolean {
  const path = { start: a, end: { x: a.x + a.vx - b.vx, y: a.y + a.vy - b.vy } };
  return startInContact(a, b) || intersectLineCircle(path, { pos: b, r: a.r + b.r }).length > 0;
}

function byIntersects(a: Ball, b: Ball): boolean {
  return (
    startInContact(a, b) ||
    intersects.lineCircle(a.x, a.y, a.x + a.vx - b.vx, a.y + a.vy - b.vy, b.x, b.y, a.r + b.r)
  );
}

export const PEERS: Record<string, Peer> = {
  planck: byPlanck,
  "@box2d/core": byBox2d,
  rapier: byRapier,
  check2d: byCheck2d,
  intersects: byIntersects,
};
