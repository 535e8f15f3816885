// Box {x,y,w,h,vx,vy} by its least corner; the block is still; time 1 means no hit; starts apart or touching; normal points out of the block (fixed)
function axis(low, size, v, otherLow, otherSize) {
  const ahead = otherLow - (low + size),
    behind = otherLow + otherSize - low;
  if (v === 0)
    return ahead < 0 && behind > 0 ? { enter: -Infinity, leave: Infinity, face: 0 } : null;
  const [near, far] = v > 0 ? [ahead, behind] : [behind, ahead];
  return { enter: near / v, leave: far / v, face: -Math.sign(v) };
}
export default function sweptAABB(mover, block) {
  const none = { time: 1, nx: 0, ny: 0 };
  const x = axis(mover.x, mover.w, mover.vx, block.x, block.w),
    y = axis(mover.y, mover.h, mover.vy, block.y, block.h);
  if (!x || !y) return none;
  const enter = Math.max(x.enter, y.enter),
    leave = Math.min(x.leave, y.leave);
  if (enter >= leave || enter < 0 || enter >= 1) return none;
  return x.enter > y.enter
    ? { time: enter, nx: x.face, ny: 0 }
    : { time: enter, nx: 0, ny: y.face };
}
