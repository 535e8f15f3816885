interface XY {
  x: number;
  y: number;
}
interface Query {
  from: XY;
  to: XY;
  size: XY;
  obstacle: { minX: number; minY: number; maxX: number; maxY: number };
}
export class Collision {
  static traceBox({ from, to, size, obstacle }: Query): {
    fraction: number;
    endPos: XY;
    blocked: boolean;
  } {
    const dx = to.x - from.x,
      dy = to.y - from.y;
    const planes = [
      [obstacle.minX - size.x / 2 - from.x, -dx],
      [from.x - obstacle.maxX - size.x / 2, dx],
      [obstacle.minY - size.y / 2 - from.y, -dy],
      [from.y - obstacle.maxY - size.y / 2, dy],
    ];
    const clear = { fraction: 1, endPos: { ...to }, blocked: false };
    let enter = 0,
      leave = 1;
    for (const [dist, rate] of planes) {
      if (dist >= 0 && rate >= 0) return clear;
      if (rate < 0) enter = Math.max(enter, -dist / rate);
      else if (rate > 0) leave = Math.min(leave, -dist / rate);
    }
    return enter > leave
      ? clear
      : {
          fraction: enter,
          endPos: { x: from.x + dx * enter, y: from.y + dy * enter },
          blocked: true,
        };
  }
}
