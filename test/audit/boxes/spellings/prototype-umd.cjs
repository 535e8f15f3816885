(function (root, factory) {
  if (typeof module === "object" && module.exports) module.exports = factory();
  else root.Hitbox = factory();
})(this, function () {
  function Hitbox(x1, y1, x2, y2) {
    this.x1 = x1;
    this.y1 = y1;
    this.x2 = x2;
    this.y2 = y2;
  }
  Hitbox.prototype.sweep = function (vel, other) {
    var ix = 1 / vel.x,
      iy = 1 / vel.y;
    var a = (other.x1 - this.x2) * ix,
      b = (other.x2 - this.x1) * ix;
    var c = (other.y1 - this.y2) * iy,
      d = (other.y2 - this.y1) * iy;
    var tx = Math.min(a, b),
      ty = Math.min(c, d),
      t = Math.max(tx, ty);
    if (!(t >= 0 && t <= 1 && t <= Math.min(Math.max(a, b), Math.max(c, d))))
      return { h: 1, nx: 0, ny: 0 };
    return { h: t, nx: tx > ty ? -Math.sign(vel.x) : 0, ny: tx > ty ? 0 : -Math.sign(vel.y) };
  };
  return Hitbox;
});
