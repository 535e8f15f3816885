// The time, the normal and the point of a first touch.
import { type Point, cross, dot, leftOf, minus, over, plus, pointOf, times } from "./arithmetic.ts";
import type { Contact } from "./contact.ts";
import type { Difference, Vertex } from "./difference.ts";
import { type Touch, discriminantOf } from "./first-touch.ts";
import type { Hull } from "./hull.ts";
import type { Arithmetic } from "./numbers.ts";

/** A normal may be this many times less accurate than a time: to 4.7e-10. */
const NORMAL_SCALE = 2 ** 10;

interface Meeting<N> {
  time: N;
  normal: Point<N>;
  closing: boolean;
  /** The face that is met. A rounded corner counts as a face of no length. */
  part: Vertex<N>;
}

export function contactOf<N>(
  m: Arithmetic<N>,
  shape: Difference<N>,
  touch: Touch<N>,
  b: Hull,
): Contact {
  const meeting = touch.faces.length > 0 ? onFace(m, shape, touch) : onCorner(m, shape, touch);
  const { time, normal, closing } = meeting;
  const [point, scale] = [pointOfMeeting(m, shape, meeting, touch, b), m.of(NORMAL_SCALE)];
  return {
    time: m.toNumber(time, time),
    point: { x: m.toNumber(point.x), y: m.toNumber(point.y) },
    normal: { x: m.toNumber(normal.x, scale), y: m.toNumber(normal.y, scale) },
    start: touch.start,
    closing,
  };
}

function onFace<N>(
  m: Arithmetic<N>,
  { vertices, ray, reach, isSharp }: Difference<N>,
  { start, faces }: Touch<N>,
): Meeting<N> {
  const approached = faces.filter(({ face }) => m.sign(cross(m, face, ray)) > 0);
  const part = approached[0] ?? faces[0]!;
  // It closes in only if it crosses all the faces that it is on. A flat polygon has no inside, and closes when crossed.
  const closing =
    vertices.length === 2 && start === "apart" ? true : approached.length === faces.length;

  const square = dot(m, part.face, part.face);
  const length = m.root(square);
  let time = m.zero;
  if (start === "apart") {
    const height = cross(m, part.face, part.place);
    // height − reach · length, in the form whose only subtraction is exact.
    const squares = m.subtract(
      m.multiply(height, height),
      m.multiply(m.multiply(reach, reach), square),
    );
    const gap = isSharp ? height : m.divide(squares, m.add(height, m.multiply(reach, length)));
    time = m.divide(gap, cross(m, part.face, ray));
  }
  return { time, normal: over(m, leftOf(m, part.face), length), closing, part };
}

function onCorner<N>(
  m: Arithmetic<N>,
  shape: Difference<N>,
  { start, corner }: Touch<N>,
): Meeting<N> {
  const { ray, reach } = shape;
  const { place } = corner;
  const none = { x: m.zero, y: m.zero };
  const part = { ...corner, face: none, faceOfB: none };
  const approach = dot(m, place, ray);
  if (start !== "apart") {
    const normal = unit(m, place) ?? unit(m, ray) ?? { x: m.of(1), y: m.zero };
    return { time: m.zero, normal, closing: m.sign(approach) > 0, part };
  }
  const discriminant = discriminantOf(m, shape, corner);
  const root = m.root(discriminant);
  const gap = m.subtract(dot(m, place, place), m.multiply(reach, reach));
  // Across the ray and along it, which needs no time.
  const offset = plus(m, times(m, leftOf(m, ray), cross(m, ray, place)), times(m, ray, root));
  return {
    time: m.divide(gap, m.add(approach, root)),
    normal: unit(m, offset) ?? unit(m, ray) ?? none,
    closing: m.sign(discriminant) > 0,
    part,
  };
}

function unit<N>(m: Arithmetic<N>, vector: Point<N>): Point<N> | undefined {
  const square = dot(m, vector, vector);
  return m.sign(square) > 0 ? over(m, vector, m.root(square)) : undefined;
}

/** From b's corner: along its face to the middle of the stretch that a shares, and then out to its rim. */
function pointOfMeeting<N>(
  m: Arithmetic<N>,
  shape: Difference<N>,
  { time, normal, part }: Meeting<N>,
  { start }: Touch<N>,
  b: Hull,
): Point<N> {
  const [tangent, half] = [{ x: normal.y, y: m.subtract(m.zero, normal.x) }, m.of(0.5)];
  const fromA = minus(m, part.place, times(m, shape.ray, time));
  const lengthOfB = dot(m, tangent, part.faceOfB);
  const lengthOfA = dot(m, tangent, minus(m, part.face, part.faceOfB));
  // Along the tangent, b's face runs from 0 to its length, and a's ends at `end`.
  const end = m.subtract(m.zero, dot(m, tangent, fromA));
  const low = m.least(m.subtract(end, m.least(end, lengthOfA)), lengthOfB);
  const high = m.least(m.subtract(end, m.least(end, m.zero)), lengthOfB);

  // In an overlap the rims have passed each other, and the point divides the gap as the radii do.
  const share = shape.isSharp ? half : m.divide(m.of(b.r), shape.reach);
  const out = start === "overlapping" ? m.multiply(dot(m, normal, fromA), share) : m.of(b.r);
  const along = times(m, tangent, m.multiply(m.add(low, high), half));
  const moved = times(m, { x: m.of(b.vx), y: m.of(b.vy) }, time);
  return plus(
    m,
    pointOf(m, b),
    plus(m, plus(m, part.ofB, moved), minus(m, along, times(m, normal, out))),
  );
}
