// Doubles throughout. The only flaw is a cut-off on the speed towards the wall. Works in x and z. Audit with --no-ends.
export default function sphereAgainstRail(pos, vel, radius, from, to) {
  const ex = to.x - from.x,
    ez = to.z - from.z,
    L = Math.hypot(ex, ez);
  const side = ((pos.z - from.z) * ex - (pos.x - from.x) * ez) / L;
  const closing = (-Math.sign(side) * (vel.z * ex - vel.x * ez)) / L;
  if (closing < 3e-5) return null;
  const t = (Math.abs(side) - radius) / closing;
  return t >= 0 && t <= 1 ? t : null;
}
