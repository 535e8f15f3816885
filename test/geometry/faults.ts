// Each function names the first promise of docs/detectors.md that an answer breaks, if any.
import { wallContact } from "sweptlab";
import { ball } from "../support/ball.ts";
import { judge, judgeWall } from "../support/judge.ts";

const NORMAL_ERROR = 1e-9;
const TIME_ERROR = 1e-12;
const ROUNDINGS = 4 * Number.EPSILON;

const isWithin = (vector, expected, error) =>
  Object.values(vector).length === expected.length &&
  Object.values(vector).every((each, axis) => Math.abs(each - expected[axis]) <= error);

function faultOfTouch(found, truth, dt, closing) {
  const { time, normal, point } = found;
  if (!(time >= 0 && time <= dt && truth.firstTouchIsNear(time))) return "time";
  if (found.start !== truth.start) return "start";
  if (found.closing !== closing) return "closing";
  if (!(Math.abs(Math.hypot(...Object.values(normal)) - 1) < ROUNDINGS)) return "normal's length";
  return Object.values(point).some(Number.isNaN) ? "point is NaN" : undefined;
}

export function faultOfPair({ collides, timeOfImpact, contact }, { a, b, dt }, axes) {
  const truth = judge(a, b, axes);
  const [touches, time, found] = [truth.touches(dt), timeOfImpact(a, b, dt), contact(a, b, dt)];
  if ([collides(a, b, dt), time !== null, found !== null].includes(!touches)) return "verdict";
  if (!touches) return undefined;
  if (found.time !== time) return "two times";
  const fault = faultOfTouch(found, truth, dt, truth.closingAtContact);
  if (fault) return fault;
  const normal = truth.normal();
  if (!isWithin(found.normal, normal, NORMAL_ERROR)) return "normal";

  // Worked out in doubles, so only where they hold the time and the distances.
  const apart = truth.start === "apart";
  const each = (of) => axes.split("").map(of);
  const distance = Math.hypot(...each((axis) => b[axis] - a[axis]));
  const moved = Math.hypot(...each((axis) => a[`v${axis}`] * time));
  const toRim = apart ? a.r : distance * (a.r / (a.r + b.r) || 0);
  const point = each((axis, at) => a[axis] + a[`v${axis}`] * time + toRim * normal[at]);
  const size = Math.hypot(...each((axis) => a[axis]));
  const error = 2 * TIME_ERROR * (distance + moved) + ROUNDINGS * size + 2 * Number.MIN_VALUE;
  const checkable = (time > 1e-300 || !apart) && size + distance + moved + a.r + b.r < 1e308;
  return checkable && !isWithin(found.point, point, error) ? "point" : undefined;
}

export function faultOfWall({ a, b: wall, dt }) {
  const truth = judgeWall(a, wall);
  const found = wallContact(a, wall, dt);
  if ((found !== null) !== truth.touches(dt)) return "verdict";
  if (!found) return undefined;
  const fault = faultOfTouch(found, truth, dt, truth.closingAtContact());
  if (fault) return fault;

  const { time, point, normal } = found;
  const { x1, y1, x2, y2 } = wall;
  const isEnd = (point.x === x1 && point.y === y1) || (point.x === x2 && point.y === y2);
  const end = isEnd && judge(a, ball(point.x, point.y, 0, 0, 0));
  const asAnEnd = end && end.touches(dt) && isWithin(normal, end.normal(), NORMAL_ERROR);
  if (!asAnEnd && !isWithin(normal, truth.faceNormal(), NORMAL_ERROR)) return "normal";

  const size = Math.hypot(a.x - x1, a.y - y1) + Math.hypot(a.vx, a.vy) * time;
  const error = 2 * TIME_ERROR * size + ROUNDINGS * Math.hypot(x1, y1) + Number.MIN_VALUE;
  if (!(error < Infinity && (time > 1e-300 || truth.start !== "apart"))) return undefined;
  if (!isWithin(point, truth.pointAt(time), error)) return "point";
  // The normal must lead from the centre to the point, which tells an end from the face.
  const centre = [a.x + a.vx * time, a.y + a.vy * time];
  const aside = normal.x * (point.y - centre[1]) - normal.y * (point.x - centre[0]);
  return Math.abs(aside) > 4 * error + NORMAL_ERROR * a.r ? "normal and point" : undefined;
}
