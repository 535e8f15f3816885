// Faulty on purpose: it tests the first end twice, and takes times in the past.
type Point = [number, number];
export interface CastResult {
  fraction: number;
  normalX: number;
  normalY: number;
}

const cross = (ax: number, ay: number, bx: number, by: number): number => ax * by - ay * bx;

export class Physics {
  private static rayCircle(o: Point, d: Point, c: Point, r: number): number {
    const fx = o[0] - c[0],
      fy = o[1] - c[1];
    const dd = d[0] * d[0] + d[1] * d[1];
    const fd = fx * d[0] + fy * d[1];
    const h = dd * r * r - cross(fx, fy, d[0], d[1]) ** 2;
    return fd < 0 && h >= 0 ? (-fd - Math.sqrt(h)) / dd : Infinity;
  }

  private static closest(p: Point, a: Point, b: Point): Point {
    const ex = b[0] - a[0],
      ey = b[1] - a[1];
    let u = ((p[0] - a[0]) * ex + (p[1] - a[1]) * ey) / (ex * ex + ey * ey);
    u = u < 0 ? 0 : u > 1 ? 1 : u;
    return [a[0] + ex * u, a[1] + ey * u];
  }

  static circleCastSegment(
    from: Point,
    to: Point,
    radius: number,
    p1: Point,
    p2: Point,
    result: CastResult,
  ): boolean {
    const d: Point = [to[0] - from[0], to[1] - from[1]];
    const near = Physics.closest(from, p1, p2);
    let best = 0;
    if (Math.hypot(from[0] - near[0], from[1] - near[1]) > radius) {
      best = Math.min(
        Physics.rayCircle(from, d, p1, radius),
        Physics.rayCircle(from, d, p1, radius),
      );
      const ex = p2[0] - p1[0],
        ey = p2[1] - p1[1];
      const k = radius / Math.hypot(ex, ey);
      const denom = cross(d[0], d[1], ex, ey);
      for (const sign of [1, -1]) {
        if (denom === 0) break;
        const qx = p1[0] - ey * k * sign - from[0];
        const qy = p1[1] + ex * k * sign - from[1];
        const t = cross(qx, qy, ex, ey) / denom;
        const u = cross(qx, qy, d[0], d[1]) / denom;
        if (t < best && u >= 0 && u <= 1) best = t;
      }
      if (best > 1) return false;
    }
    const at: Point = [from[0] + d[0] * best, from[1] + d[1] * best];
    const on = Physics.closest(at, p1, p2);
    result.fraction = best;
    result.normalX = (at[0] - on[0]) / radius;
    result.normalY = (at[1] - on[1]) / radius;
    return true;
  }
}
