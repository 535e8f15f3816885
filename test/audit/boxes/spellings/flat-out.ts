type Bounds = [minX: number, minY: number, maxX: number, maxY: number];
type vec2 = [number, number];
export const sweep = (outNormal: vec2, a: Bounds, b: Bounds, motion: vec2): number => {
  let enter = -Infinity,
    leave = Infinity,
    axis = 0;
  for (let i = 0; i < 2; ++i) {
    const lo = b[i] - a[i + 2],
      hi = b[i + 2] - a[i],
      d = motion[i];
    if (d === 0) {
      if (lo >= 0 || hi <= 0) return -1;
      continue;
    }
    const t = (d > 0 ? lo : hi) / d;
    if (t > enter) {
      enter = t;
      axis = i;
    }
    leave = Math.min(leave, (d > 0 ? hi : lo) / d);
  }
  if (enter > leave || enter < 0 || enter > 1) return -1;
  outNormal[axis] = motion[axis] > 0 ? -1 : 1;
  outNormal[1 - axis] = 0;
  return enter;
};
