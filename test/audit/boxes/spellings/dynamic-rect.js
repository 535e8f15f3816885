// oxlint-disable no-unused-vars -- A page's script, which exports nothing.
class Vec2 {
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }
  add(v) {
    return new Vec2(this.x + v.x, this.y + v.y);
  }
  sub(v) {
    return new Vec2(this.x - v.x, this.y - v.y);
  }
  mul(s) {
    return new Vec2(this.x * s, this.y * s);
  }
  div(v) {
    return new Vec2(this.x / v.x, this.y / v.y);
  }
}
function RayVsRect(origin, dir, target, out) {
  const near = target.pos.sub(origin).div(dir),
    far = target.pos.add(target.size).sub(origin).div(dir);
  if ([near.x, near.y, far.x, far.y].some(Number.isNaN)) return false;
  if (near.x > far.x) [near.x, far.x] = [far.x, near.x];
  if (near.y > far.y) [near.y, far.y] = [far.y, near.y];
  if (near.x > far.y || near.y > far.x || Math.min(far.x, far.y) < 0) return false;
  out.contactTime = Math.max(near.x, near.y);
  out.contactPoint = origin.add(dir.mul(out.contactTime));
  out.contactNormal =
    near.x > near.y ? new Vec2(-Math.sign(dir.x), 0) : new Vec2(0, -Math.sign(dir.y));
  return true;
}
function DynamicRectVsRect(rDynamic, fTimeStep, rStatic, out) {
  if (rDynamic.vel.x === 0 && rDynamic.vel.y === 0) return false;
  const half = rDynamic.size.mul(0.5);
  const expanded = { pos: rStatic.pos.sub(half), size: rStatic.size.add(rDynamic.size) };
  return (
    RayVsRect(rDynamic.pos.add(half), rDynamic.vel.mul(fTimeStep), expanded, out) &&
    out.contactTime >= 0 &&
    out.contactTime <= 1
  );
}
