"use strict";
function rect_getDiff(x1, y1, w1, h1, x2, y2, w2, h2) {
  return [x2 - x1 - w1, y2 - y1 - h1, w1 + w2, h1 + h2];
}
exports.detectCollision = function (x1, y1, w1, h1, x2, y2, w2, h2, goalX, goalY) {
  const dx = goalX - x1,
    dy = goalY - y1;
  const [x, y, w, h] = rect_getDiff(x1, y1, w1, h1, x2, y2, w2, h2);
  let ti1 = -Infinity,
    ti2 = Infinity,
    nx = 0,
    ny = 0;
  for (const [sx, sy, p, q] of [
    [-1, 0, -dx, -x],
    [1, 0, dx, x + w],
    [0, -1, -dy, -y],
    [0, 1, dy, y + h],
  ]) {
    if (p === 0) {
      if (q <= 0) return;
      continue;
    }
    const r = q / p;
    if (p < 0) {
      if (r > ti1) {
        ti1 = r;
        nx = sx;
        ny = sy;
      }
    } else if (r < ti2) ti2 = r;
  }
  if (ti1 >= ti2 || ti1 < 0 || ti1 > 1) return;
  return {
    ti: ti1,
    move: { x: dx, y: dy },
    normal: { x: nx, y: ny },
    touch: { x: x1 + dx * ti1, y: y1 + dy * ti1 },
  };
};
