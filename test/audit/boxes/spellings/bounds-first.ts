export class Vector2 {
  readonly x: number;
  readonly y: number;
  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }
  plus(o: Vector2) {
    return new Vector2(this.x + o.x, this.y + o.y);
  }
  minus(o: Vector2) {
    return new Vector2(this.x - o.x, this.y - o.y);
  }
  times(s: number) {
    return new Vector2(this.x * s, this.y * s);
  }
  dot(o: Vector2) {
    return this.x * o.x + this.y * o.y;
  }
}
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
export function handleIntersection(bounds: Bounds, start: Vector2, end: Vector2, radius: number) {
  const d = end.minus(start),
    { left, top, right, bottom } = bounds;
  const pts = [
    new Vector2(left, top),
    new Vector2(right, top),
    new Vector2(right, bottom),
    new Vector2(left, bottom),
  ];
  const normals = [new Vector2(0, -1), new Vector2(1, 0), new Vector2(0, 1), new Vector2(-1, 0)];
  const found: { time: number; normal: Vector2; point: Vector2 }[] = [];
  pts.forEach((p, i) => {
    const edge = pts[(i + 1) % 4].minus(p),
      n = normals[i],
      m = start.minus(p);
    if (d.dot(n) < 0) {
      const time = (radius - m.dot(n)) / d.dot(n),
        u = m.plus(d.times(time)).dot(edge) / edge.dot(edge);
      if (u >= 0 && u <= 1) found.push({ time, normal: n, point: p.plus(edge.times(u)) });
    }
    const b = m.dot(d),
      disc = b * b - d.dot(d) * (m.dot(m) - radius ** 2);
    if (b < 0 && disc >= 0) {
      const time = (-b - Math.sqrt(disc)) / d.dot(d);
      found.push({ time, normal: m.plus(d.times(time)).times(1 / radius), point: p });
    }
  });
  return found
    .filter((f) => f.time >= 0 && f.time <= 1)
    .sort((a, b) => a.time - b.time)
    .at(0);
}
