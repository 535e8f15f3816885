// oxlint-disable no-unused-vars -- A page's script, which exports nothing.
function colisionBarrido(caja, bola, dt) {
  var r = bola.radio,
    vx = bola.vx * dt,
    vy = bola.vy * dt,
    mejor = 2;
  var x0 = caja.x - bola.x,
    y0 = caja.y - bola.y,
    x1 = x0 + caja.ancho,
    y1 = y0 + caja.alto,
    t;
  if (vx !== 0) {
    t = (vx > 0 ? x0 - r : x1 + r) / vx;
    if (t >= 0 && vy * t >= y0 && vy * t <= y1) mejor = Math.min(mejor, t);
  }
  if (vy !== 0) {
    t = (vy > 0 ? y0 - r : y1 + r) / vy;
    if (t >= 0 && vx * t >= x0 && vx * t <= x1) mejor = Math.min(mejor, t);
  }
  [
    [x0, y0],
    [x1, y0],
    [x0, y1],
    [x1, y1],
  ].forEach(function (e) {
    var a = vx * vx + vy * vy,
      b = e[0] * vx + e[1] * vy,
      d = b * b - a * (e[0] * e[0] + e[1] * e[1] - r * r);
    if (b > 0 && d >= 0) mejor = Math.min(mejor, (b - Math.sqrt(d)) / a);
  });
  if (mejor > 1) return null;
  return { tiempo: mejor, x: bola.x + vx * mejor, y: bola.y + vy * mejor };
}
