// Where a ray first touches a rounded polygon: see difference.ts. Each decision is the sign of a polynomial.
import { type Point, cross, dot, minus, times } from "./arithmetic.ts";
import { around } from "./corners.ts";
import type { Difference, Vertex } from "./difference.ts";
import type { Arithmetic } from "./numbers.ts";
import { type Start, startAt } from "./start.ts";

export interface Touch<N> {
  start: Start;
  /** The faces that it may be said to touch: two at a sharp corner, and none at a rounded one. */
  faces: Vertex<N>[];
  /** The rounded corner, if there are no faces. */
  corner: Vertex<N>;
}

export function firstTouch<N>(
  m: Arithmetic<N>,
  shape: Difference<N>,
  dt: number,
): Touch<N> | undefined {
  const nearest = nearestAtStart(m, shape);
  return nearest.start === "apart" ? entryOf(m, shape, dt) : nearest;
}

/** The part of the polygon that is nearest to the origin, and how the two stand. */
function nearestAtStart<N>(m: Arithmetic<N>, shape: Difference<N>): Touch<N> {
  const { vertices, reach } = shape;
  let endsAhead = m.sign(dot(m, vertices[0]!.place, around(vertices, -1).face)) > 0;
  for (let at = 0; at < vertices.length; at++) {
    const corner = vertices[at]!;
    const { place, face } = corner;
    const startsBehind = m.sign(dot(m, place, face)) < 0;
    if (!endsAhead && !startsBehind) {
      const square = dot(m, place, place);
      const start = startAt(m.sign(m.subtract(square, m.multiply(reach, reach))));
      const isOnCorner = start !== "apart" && m.sign(square) === 0 && vertices.length > 1;
      return { start, corner, faces: isOnCorner ? [around(vertices, at - 1), corner] : [] };
    }
    endsAhead = m.sign(dot(m, around(vertices, at + 1).place, face)) > 0;
    if (!startsBehind || !endsAhead) continue;
    const height = cross(m, face, place);
    const side = m.sign(height);
    if (side >= 0) {
      const start = startAt(beyondReach(m, shape, face, height));
      // A flat polygon has the origin on both of its faces, or on neither.
      return { start, corner, faces: side === 0 && vertices.length === 2 ? vertices : [corner] };
    }
  }
  const faces = shallowestFaces(m, vertices);
  return { start: "overlapping", corner: faces[0]!, faces };
}

/** With the origin inside: the faces that give the shortest way out. */
function shallowestFaces<N>(m: Arithmetic<N>, vertices: Vertex<N>[]): Vertex<N>[] {
  const depths = vertices.map((vertex) => {
    const depth = cross(m, vertex.place, vertex.face);
    return { vertex, square: m.multiply(depth, depth), per: dot(m, vertex.face, vertex.face) };
  });
  let shallowest = [depths[0]!];
  for (const each of depths.slice(1)) {
    const { square, per } = shallowest[0]!;
    const order = m.sign(m.subtract(m.multiply(each.square, per), m.multiply(square, each.per)));
    if (order < 0) shallowest = [each];
    else if (order === 0) shallowest.push(each);
  }
  return shallowest.map(({ vertex }) => vertex);
}

/** Walks the faces that look towards the ray, from its left to its right, until it passes the ray. */
function entryOf<N>(m: Arithmetic<N>, shape: Difference<N>, dt: number): Touch<N> | undefined {
  const { vertices, ray, isSharp } = shape;
  const isFront = vertices.map(({ face }) => m.sign(cross(m, face, ray)) > 0);
  let at = isFront.findIndex((front, each) => front && !around(isFront, each - 1));
  if (at < 0) {
    // A point, a segment end on, or no motion.
    const nearer = vertices.find(({ face }) => m.sign(dot(m, face, ray)) >= 0) ?? vertices[0]!;
    return roundCorner(m, shape, nearer, dt);
  }
  for (; around(isFront, at); at++) {
    const [from, to] = [around(vertices, at), around(vertices, at + 1)];
    const first = sideOfRay(m, shape, from.place, from.face);
    if (first < 0) break;
    const last = sideOfRay(m, shape, to.place, from.face);
    if (last > 0) continue;
    if (!reachesFace(m, shape, from, dt)) return undefined;
    if (!isSharp || (first > 0 && last < 0)) return { start: "apart", corner: from, faces: [from] };
    const other = first === 0 ? around(vertices, at - 1) : to;
    return { start: "apart", corner: from, faces: [from, other] };
  }
  return roundCorner(m, shape, around(vertices, at), dt);
}

/** Whether an end of a face, pushed out by the reach, is left of the ray (1), on it (0) or right of it. */
function sideOfRay<N>(
  m: Arithmetic<N>,
  shape: Difference<N>,
  end: Point<N>,
  face: Point<N>,
): number {
  const side = cross(m, shape.ray, end);
  if (shape.isSharp) return m.sign(side);
  const drift = m.multiply(shape.reach, dot(m, shape.ray, face));
  return compareWithRoot(m, side, dot(m, face, face), drift);
}

function reachesFace<N>(
  m: Arithmetic<N>,
  shape: Difference<N>,
  { place, face }: Vertex<N>,
  dt: number,
): boolean {
  if (beyondReach(m, shape, face, cross(m, face, place)) <= 0) return false;
  return (
    dt === Infinity || beyondReach(m, shape, face, cross(m, face, after(m, shape, place, dt))) <= 0
  );
}

function roundCorner<N>(
  m: Arithmetic<N>,
  shape: Difference<N>,
  corner: Vertex<N>,
  dt: number,
): Touch<N> | undefined {
  const { ray, reach } = shape;
  if (m.sign(discriminantOf(m, shape, corner)) < 0) return undefined;
  if (m.sign(dot(m, corner.place, ray)) <= 0) return undefined;
  if (dt < Infinity) {
    const end = after(m, shape, corner.place, dt);
    const isShort = m.sign(m.subtract(dot(m, end, end), m.multiply(reach, reach))) > 0;
    if (isShort && m.sign(dot(m, end, ray)) > 0) return undefined;
  }
  return { start: "apart", corner, faces: [] };
}

/** Positive if the ray's line cuts the circle about that corner, and 0 if it is a tangent. */
export function discriminantOf<N>(
  m: Arithmetic<N>,
  { ray, reach }: Difference<N>,
  { place }: Vertex<N>,
): N {
  const side = cross(m, ray, place);
  return m.subtract(m.multiply(dot(m, ray, ray), m.multiply(reach, reach)), m.multiply(side, side));
}

/** Where a place is, as seen from the ray's end. */
function after<N>(m: Arithmetic<N>, { ray }: Difference<N>, place: Point<N>, dt: number): Point<N> {
  return minus(m, place, times(m, ray, m.of(dt)));
}

/** Compares a height above a face with the reach. The height comes multiplied by the face's length. */
function beyondReach<N>(m: Arithmetic<N>, shape: Difference<N>, face: Point<N>, height: N): number {
  if (shape.isSharp) return m.sign(height);
  return -compareWithRoot(m, shape.reach, dot(m, face, face), height);
}

/** The sign of factor · √square − limit, for a positive square. */
function compareWithRoot<N>(m: Arithmetic<N>, factor: N, square: N, limit: N): number {
  const [left, right] = [m.sign(factor), m.sign(limit)];
  if (left !== right) return Math.sign(left - right);
  const squares = m.subtract(
    m.multiply(m.multiply(factor, factor), square),
    m.multiply(limit, limit),
  );
  return left * m.sign(squares);
}
