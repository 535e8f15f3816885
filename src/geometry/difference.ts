// Two moving hulls become one ray, from the origin, against one convex polygon rounded by their summed
// radius. That polygon is their Minkowski difference: every point of b, less every point of a.
import { type Point, cross, minus, plus, pointOf } from "./arithmetic.ts";
import type { Vector } from "./ball.ts";
import { around, precedes } from "./corners.ts";
import type { Hull } from "./hull.ts";
import type { Arithmetic } from "./numbers.ts";

/** A corner of the difference, and the face that runs on from it, anticlockwise. */
export interface Vertex<N> {
  place: Point<N>;
  face: Point<N>;
  /** The corner of b that it comes from. */
  ofB: Point<N>;
  /** The part of the face that is a face of b. The rest is a face of a. */
  faceOfB: Point<N>;
}

export interface Difference<N> {
  /** A lone vertex has no face. */
  vertices: Vertex<N>[];
  /** a's velocity relative to b. */
  ray: Point<N>;
  reach: N;
  /** Whether the reach is 0. */
  isSharp: boolean;
}

/** The corners of each hull must be `inOrder`. Their faces are merged by direction. */
export function differenceOf<N>(m: Arithmetic<N>, a: Hull, b: Hull): Difference<N> {
  const [sidesOfA, sidesOfB] = [sidesOf(m, opposite(a.corners)), sidesOf(m, b.corners)];
  const [facesOfA, facesOfB] = [facesIn(a), facesIn(b)];
  const offset = minus(m, pointOf(m, b), pointOf(m, a));
  const none = { x: m.zero, y: m.zero };
  const vertices: Vertex<N>[] = [];
  let [atA, atB] = [0, 0];
  do {
    const [ofA, ofB] = [around(sidesOfA, atA), around(sidesOfB, atB)];
    // Positive if a's face comes first, and 0 if the two are parallel and make one.
    const order =
      atA === facesOfA
        ? -1
        : atB === facesOfB
          ? 1
          : ofB.half - ofA.half || m.sign(cross(m, ofA.face, ofB.face));
    vertices.push({
      place: plus(m, offset, plus(m, ofB.corner, ofA.corner)),
      face: order > 0 ? ofA.face : order < 0 ? ofB.face : plus(m, ofA.face, ofB.face),
      ofB: ofB.corner,
      faceOfB: order > 0 ? none : ofB.face,
    });
    if (order >= 0) atA++;
    if (order <= 0) atB++;
  } while (atA < facesOfA || atB < facesOfB);

  return {
    vertices,
    ray: { x: m.subtract(m.of(a.vx), m.of(b.vx)), y: m.subtract(m.of(a.vy), m.of(b.vy)) },
    reach: m.add(m.of(a.r), m.of(b.r)),
    isSharp: a.r === 0 && b.r === 0,
  };
}

interface Side<N> {
  corner: Point<N>;
  face: Point<N>;
  /** 0 on the way out from the least corner, and 1 on the way back. */
  half: number;
}

function sidesOf<N>(m: Arithmetic<N>, corners: readonly Vector[]): Side<N>[] {
  const points = corners.map((corner) => pointOf(m, corner));
  return points.map((corner, at) => ({
    corner,
    face: minus(m, around(points, at + 1), corner),
    half: precedes(corners[at]!, around(corners, at + 1)) ? 0 : 1,
  }));
}

function facesIn({ corners }: Hull): number {
  return corners.length > 1 ? corners.length : 0;
}

/** Turned half round, and still starting from the least. */
function opposite(corners: readonly Vector[]): Vector[] {
  const greatest = corners.findIndex((corner, at) => !precedes(corner, around(corners, at + 1)));
  return corners.map((_, at) => {
    const { x, y } = around(corners, greatest + at);
    return { x: -x, y: -y };
  });
}
