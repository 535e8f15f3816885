// The exact queries for any two shapes. Each pair goes to the quickest test that is sure of it.
import { exactly } from "./arithmetic.ts";
import type { Ball } from "./ball.ts";
import { checkStep } from "./check.ts";
import { collides } from "./collides.ts";
import { type Contact, contact } from "./contact.ts";
import { inOrder } from "./corners.ts";
import { differenceOf } from "./difference.ts";
import { firstTouch } from "./first-touch.ts";
import { contactOf } from "./hull-contact.ts";
import { type Hull, hullOf } from "./hull.ts";
import { ballTouchesBox, boxesTime, boxesTouch } from "./quick-boxes.ts";
import { hullsTouch } from "./quick-hulls.ts";
import { type Box, type Capsule, type Shape, checkShape, formOf, isPlainWall } from "./shape.ts";
import { timeOfImpact } from "./time-of-impact.ts";
import { wallContact } from "./wall.ts";

/**
 * Whether two shapes touch at some time in [0, dt]. Each is a ball, a box, a wall or a convex polygon.
 * Exact for every finite input. A dt of Infinity means "ever".
 */
export function shapesCollide(a: Shape, b: Shape, dt: number = 1): boolean {
  return quickVerdict(a, b, dt) ?? exactVerdict(a, b, dt);
}

/**
 * The time of first touch, in [0, dt] and within a relative 1e-12 of the truth.
 * It is 0 if the shapes touch at the start, and null exactly when `collides` is false.
 */
export function shapesTimeOfImpact(a: Shape, b: Shape, dt: number = 1): number | null {
  if (areBoth("ball", a, b)) return timeOfImpact(a as Ball, b as Ball, dt);
  if (!areBoth("box", a, b)) return shapesContact(a, b, dt)?.time ?? null;
  if (!shapesCollide(a, b, dt)) return null;
  const time = boxesTime(a as Box, b as Box);
  return Number.isNaN(time) ? exactContact(a, b, dt)!.time : Math.min(time, dt);
}

/** The first touch within [0, dt], or null exactly when `collides` is false. The normal runs from a to b. */
export function shapesContact(a: Shape, b: Shape, dt: number = 1): Contact | null {
  if (areBoth("ball", a, b)) return contact(a as Ball, b as Ball, dt);
  if (quickVerdict(a, b, dt) === false) return null;
  if (isBallAndWall(a, b)) return wallContact(a as Ball, b as Capsule, dt);
  if (isBallAndWall(b, a)) return reversed(wallContact(b as Ball, a as Capsule, dt));
  const touch = exactContact(a, b, dt);
  // So that the two queries agree to the last digit.
  if (touch && areBoth("box", a, b)) touch.time = shapesTimeOfImpact(a, b, dt)!;
  return touch;
}

/** Throws an error that names the first bad field. */
export function checkShapes(a: Shape, b: Shape, dt: number): void {
  checkShape("a", a);
  checkShape("b", b);
  checkStep(dt);
}

/** Undefined only for shapes that have passed their check. */
function quickVerdict(a: Shape, b: Shape, dt: number): boolean | undefined {
  const ofA = formOf(a);
  const ofB = formOf(b);
  let verdict: boolean | undefined;
  if (typeof dt === "number" && dt >= 0) {
    if (ofA === "box" && ofB === "box") verdict = boxesTouch(a as Box, b as Box, dt);
    else if (ofA === "ball" && ofB === "box") verdict = ballTouchesBox(a as Ball, b as Box, dt);
    else if (ofA === "box" && ofB === "ball") verdict = ballTouchesBox(b as Ball, a as Box, dt);
    else if (ofA === "ball" && ofB === "ball") verdict = collides(a as Ball, b as Ball, dt);
  }
  return verdict ?? verdictOfHulls(a, b, dt);
}

function verdictOfHulls(a: Shape, b: Shape, dt: number): boolean | undefined {
  checkShapes(a, b, dt);
  return hullsTouch(hullOf(a), hullOf(b), dt);
}

function exactVerdict(a: Shape, b: Shape, dt: number): boolean {
  const [ofA, ofB] = [orderedHullOf(a), orderedHullOf(b)];
  return exactly((m) => firstTouch(m, differenceOf(m, ofA, ofB), dt) !== undefined);
}

/** It serves every pair, and the others are only quicker. */
export function exactContact(a: Shape, b: Shape, dt: number): Contact | null {
  const [ofA, ofB] = [orderedHullOf(a), orderedHullOf(b)];
  const found = exactly((m) => {
    const difference = differenceOf(m, ofA, ofB);
    const touch = firstTouch(m, difference, dt);
    return touch ? contactOf(m, difference, touch, ofB) : null;
  });
  if (found) found.time = Math.min(found.time, dt);
  return found;
}

function orderedHullOf(shape: Shape): Hull {
  const hull = hullOf(shape);
  const { w, h } = shape as Box;
  const isInOrder = hull.corners.length === 1 || (formOf(shape) === "box" && w > 0 && h > 0);
  if (!isInOrder) hull.corners = inOrder(hull.corners);
  return hull;
}

function areBoth(form: "ball" | "box", a: Shape, b: Shape): boolean {
  return formOf(a) === form && formOf(b) === form;
}

function isBallAndWall(ball: Shape, wall: Shape): boolean {
  return formOf(ball) === "ball" && formOf(wall) === "wall" && isPlainWall(wall as Capsule);
}

function reversed(touch: Contact | null): Contact | null {
  return touch && { ...touch, normal: { x: 0 - touch.normal.x, y: 0 - touch.normal.y } };
}
