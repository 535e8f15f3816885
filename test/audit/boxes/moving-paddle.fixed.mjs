// Ball {x,y,vx,vy,r} and box {x,y,hw,hh,vx,vy} (centre, half sizes); gives {time, normal} or null; normal points from the box to the ball (fixed)
export default function ballHitsBox(ball, box) {
  const px = ball.x - box.x,
    py = ball.y - box.y,
    ux = ball.vx - box.vx,
    uy = ball.vy - box.vy;
  const gx = Math.max(0, Math.abs(px) - box.hw),
    gy = Math.max(0, Math.abs(py) - box.hh),
    gap = Math.hypot(gx, gy);
  if (gap < ball.r)
    return {
      time: 0,
      normal: gap
        ? { x: (Math.sign(px) * gx) / gap, y: (Math.sign(py) * gy) / gap }
        : { x: px < 0 ? -1 : 1, y: 0 },
    };
  let best = null;
  const offer = (time, x, y) => {
    if (time >= 0 && time <= 1 && (!best || time < best.time)) best = { time, normal: { x, y } };
  };
  const extra = 0;
  const sx = -Math.sign(ux),
    sy = -Math.sign(uy);
  const tx = (sx * (box.hw + ball.r) - px) / ux,
    ty = (sy * (box.hh + ball.r) - py) / uy;
  if (sx && Math.abs(py + uy * tx) <= box.hh + extra) offer(tx, sx, 0);
  if (sy && Math.abs(px + ux * ty) <= box.hw + extra) offer(ty, 0, sy);
  for (const cx of [-box.hw, box.hw])
    for (const cy of [-box.hh, box.hh]) {
      const qx = px - cx,
        qy = py - cy,
        uu = ux * ux + uy * uy,
        qu = qx * ux + qy * uy;
      const under = qu * qu - uu * (qx * qx + qy * qy - ball.r ** 2);
      if (qu >= 0 || under <= 0) continue;
      const t = Math.max(0, (-qu - Math.sqrt(under)) / uu);
      offer(t, (qx + ux * t) / ball.r, (qy + uy * t) / ball.r);
    }
  return best;
}
