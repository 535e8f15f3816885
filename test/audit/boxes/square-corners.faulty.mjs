// Ball {x,y,vx,vy,r} and box {x,y,hw,hh,vx,vy} (centre, half sizes); gives {time, normal} or null; normal points from the box to the ball (faulty)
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
  const extra = ball.r;
  const sx = -Math.sign(ux),
    sy = -Math.sign(uy);
  const tx = (sx * (box.hw + ball.r) - px) / ux,
    ty = (sy * (box.hh + ball.r) - py) / uy;
  if (sx && Math.abs(py + uy * tx) <= box.hh + extra) offer(tx, sx, 0);
  if (sy && Math.abs(px + ux * ty) <= box.hw + extra) offer(ty, 0, sy);

  return best;
}
