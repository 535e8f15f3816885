// Tests of a ball against a wall, as people write them. Each gives a time, or null.

function toEnd({ x, y, vx, vy, r }, ex, ey) {
  const [dx, dy] = [x - ex, y - ey];
  const [A, B, C] = [vx * vx + vy * vy, dx * vx + dy * vy, dx * dx + dy * dy - r * r];
  if (C <= 0) return 0;
  return B < 0 && B * B >= A * C ? (-B - Math.sqrt(B * B - A * C)) / A : Infinity;
}

/** The soonest of the face and the ends, with switches for doing otherwise. */
export const capsule =
  ({
    ends = [0, 1],
    face = true,
    endless = false,
    atStart = false,
    solid = 0,
    leastRate = 0,
  } = {}) =>
  (ball, { x1, y1, x2, y2 }, dt) => {
    const length = Math.hypot(x2 - x1, y2 - y1);
    const [tx, ty] = [(x2 - x1) / length, (y2 - y1) / length];
    const height = (ball.y - y1) * tx - (ball.x - x1) * ty;
    if (height * solid < 0) return null;
    const rate = -Math.sign(height) * (ball.vy * tx - ball.vx * ty);
    const gap = Math.abs(height) - ball.r;
    let time = gap <= 0 ? 0 : rate > leastRate ? gap / rate : Infinity;
    const when = atStart ? 0 : time;
    const along = (ball.x + ball.vx * when - x1) * tx + (ball.y + ball.vy * when - y1) * ty;
    if (!face || !(endless || (along >= 0 && along <= length))) time = Infinity;
    for (const end of ends) time = Math.min(time, end ? toEnd(ball, x2, y2) : toEnd(ball, x1, y1));
    return time <= dt ? time : null;
  };

function toSegment(px, py, x1, y1, x2, y2) {
  const [ex, ey] = [x2 - x1, y2 - y1];
  const share = Math.max(
    0,
    Math.min(1, ((px - x1) * ex + (py - y1) * ey) / (ex * ex + ey * ey) || 0),
  );
  return Math.hypot(px - x1 - share * ex, py - y1 - share * ey);
}

/** Another method: the distance between the path and the wall. It gives only a verdict. */
export function byDistance({ x, y, vx, vy, r }, { x1, y1, x2, y2 }, dt) {
  const [ex, ey] = [x + vx * dt, y + vy * dt];
  const across = (ex - x) * (y2 - y1) - (ey - y) * (x2 - x1);
  const [t, s] = [
    (x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1),
    (x1 - x) * (ey - y) - (y1 - y) * (ex - x),
  ];
  const isParallel =
    Math.abs(across) <= 1e-9 * Math.hypot(ex - x, ey - y) * Math.hypot(x2 - x1, y2 - y1);
  if (!isParallel && [t, s].every((each) => each / across >= 0 && each / across <= 1)) return true;
  const toWall = [toSegment(x, y, x1, y1, x2, y2), toSegment(ex, ey, x1, y1, x2, y2)];
  return Math.min(...toWall, toSegment(x1, y1, x, y, ex, ey), toSegment(x2, y2, x, y, ex, ey)) <= r;
}

/** It leaves starts in contact to other code, and takes the first crossing of any rim that lies ahead. */
export function byCrossings({ x, y, vx, vy, r }, { x1, y1, x2, y2 }, dt) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [tx, ty] = [(x2 - x1) / length, (y2 - y1) / length];
  const times = [r, -r].flatMap((level) => {
    const time = (level - ((y - y1) * tx - (x - x1) * ty)) / (vy * tx - vx * ty);
    const along = (x + vx * time - x1) * tx + (y + vy * time - y1) * ty;
    return along > 0 && along < length ? time : [];
  });
  for (const [dx, dy] of [
    [x - x1, y - y1],
    [x - x2, y - y2],
  ]) {
    const [A, B] = [vx * vx + vy * vy, dx * vx + dy * vy];
    times.push((-B - Math.sqrt(B * B - A * (dx * dx + dy * dy - r * r))) / A);
  }
  const time = Math.min(...times.filter((each) => each >= 0));
  return time <= dt ? time : null;
}
