// Ball {x,y,vx,vy,r} and a still polygon {points: [{x,y}]}; the ball starts outside; gives {time, normal} or null; normal points from the polygon to the ball (faulty)
export default function ballHitsPolygon(ball, polygon) {
  const { points } = polygon;
  let best = null;
  const offer = (time, x, y) => {
    if (time >= 0 && time <= 1 && (!best || time < best.time)) best = { time, normal: { x, y } };
  };
  for (const p of points) {
    const qx = ball.x - p.x,
      qy = ball.y - p.y,
      vv = ball.vx ** 2 + ball.vy ** 2,
      qv = qx * ball.vx + qy * ball.vy;
    const under = qv * qv - vv * (qx * qx + qy * qy - ball.r ** 2),
      t = (-qv - Math.sqrt(under)) / vv;
    if (qv < 0 && under > 0) offer(t, (qx + ball.vx * t) / ball.r, (qy + ball.vy * t) / ball.r);
  }
  for (let i = 0; i < points.length - 1; i++) {
    const p = points[i],
      q = points[(i + 1) % points.length],
      length = Math.hypot(q.x - p.x, q.y - p.y);
    const ex = (q.x - p.x) / length,
      ey = (q.y - p.y) / length,
      off = (ball.y - p.y) * ex - (ball.x - p.x) * ey;
    const nx = -ey * Math.sign(off),
      ny = ex * Math.sign(off),
      sink = -(ball.vx * nx + ball.vy * ny);
    if (!(sink > 0)) continue;
    const t = (Math.abs(off) - ball.r) / sink,
      foot = (ball.x + ball.vx * t - p.x) * ex + (ball.y + ball.vy * t - p.y) * ey;
    if (foot >= 0 && foot <= length) offer(t, nx, ny);
  }
  return best;
}
