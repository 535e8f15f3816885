export class Point {
  x: number;
  y: number;
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }
}
export class Sweep {
  hit: { normal: Point } | null = null;
  pos = new Point();
  time = 1;
}
export class AABB {
  pos: Point;
  half: Point;
  constructor(pos: Point, half: Point) {
    this.pos = pos;
    this.half = half;
  }
  public sweepAABB(box: AABB, delta: Point): Sweep {
    const sweep = new Sweep();
    sweep.pos = new Point(box.pos.x + delta.x, box.pos.y + delta.y);
    let near = -Infinity,
      far = Infinity,
      normal = new Point();
    for (const k of ["x", "y"] as const) {
      const reach = this.half[k] + box.half[k],
        gap = this.pos[k] - box.pos[k];
      if (!delta[k]) {
        if (Math.abs(gap) >= reach) return sweep;
        continue;
      }
      const s = Math.sign(delta[k]),
        t = (gap - s * reach) / delta[k];
      if (t > near) {
        near = t;
        normal = new Point();
        normal[k] = -s;
      }
      far = Math.min(far, (gap + s * reach) / delta[k]);
    }
    if (near > far || near > 1 || far <= 0) return sweep;
    sweep.time = Math.max(0, near);
    sweep.hit = { normal };
    sweep.pos = new Point(box.pos.x + delta.x * sweep.time, box.pos.y + delta.y * sweep.time);
    return sweep;
  }
}
