// Box {x,y,hw,hh,vx,vy} (centre, half sizes); gives {time, normal} or null; a mere brush is no hit; normal points from b to a (faulty)
function slab(offset, half, v) {
  if (v === 0) return Math.abs(offset) < half ? [-Infinity, Infinity, 0] : [Infinity, -Infinity, 0];
  const side = v < 0 ? -1 : 1;
  return [(offset - side * half) * (1 / v), (offset + side * half) * (1 / v), -side];
}
export default function sweepBoxes(a, b) {
  const ux = a.vx - b.vx,
    uy = a.vy - b.vy;
  const [inX, outX] = slab(b.x - a.x, a.hw + b.hw, ux),
    [inY, outY] = slab(b.y - a.y, a.hh + b.hh, uy);
  if (inX >= outY || inY >= outX) return null;
  const enter = inX > inY ? inX : inY,
    leave = outX < outY ? outX : outY;
  if (enter >= 1 || leave <= 0) return null;
  const time = Math.max(0, enter);
  const dx = a.x + ux * time - b.x,
    dy = a.y + uy * time - b.y;
  return {
    time,
    normal: Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) },
  };
}
