import { uniform } from "../../dist/sweep/random.js";
import { ball, ulpsAway } from "../support/ball.ts";

export const COUNT = 20_000;

function family(make) {
  return Array.from({ length: COUNT }, (_, index) => {
    let slot = 0;
    return make((from, to) => from + (to - from) * uniform(2004, index, slot++));
  });
}

/** a moves at b, and passes it halfway through the step, `aim` summed radii to one side. */
function passing(between, { speed, r, aim }) {
  const angle = between(0, 2 * Math.PI);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [along, across] = [speed / 2, 2 * r * aim];
  const [x, y] = [along * cos - across * sin, along * sin + across * cos];
  return [ball(0, 0, speed * cos, speed * sin, r), ball(x, y, 0, 0, r)];
}

export const FAMILIES = {
  game: family((between) =>
    [0, 1].map(() =>
      ball(between(0, 550), between(0, 400), between(-10, 10), between(-10, 10), between(10, 30)),
    ),
  ),
  near: family((between) => {
    const [ar, br, bearing] = [between(10, 30), between(10, 30), between(0, 2 * Math.PI)];
    const [distance, heading] = [ar + br + between(0, 10), bearing + between(-2, 2)];
    const a = ball(between(0, 550), between(0, 400), between(-10, 10), between(-10, 10), ar);
    const [x, y] = [a.x + distance * Math.cos(bearing), a.y + distance * Math.sin(bearing)];
    const speed = between(5, 20);
    return [a, ball(x, y, a.vx - speed * Math.cos(heading), a.vy - speed * Math.sin(heading), br)];
  }),
  ties: family((between) => {
    const whole = (from, to) => Math.floor(between(from, to + 1));
    const [size, speed, x, y] = [whole(1, 10), whole(1, 5), whole(0, 550), whole(0, 400)];
    const [vx, vy, time] = [
      [-8 * speed, 6 * speed, 0.5],
      [3 * speed, 4 * speed, 1],
      [-3 * speed, -speed, 0],
    ][whole(0, 2)];
    const b = ball(x + 3 * size + vx * time, y + 4 * size + vy * time, 0, 0, 3 * size);
    return [ball(x, y, vx, vy, 2 * size), b];
  }),
  graze: family((between) => {
    const [a, b] = passing(between, { speed: between(20, 100), r: between(1, 10), aim: 1 });
    b.r = ulpsAway(b.r, Math.round(between(-4, 4)));
    return [a, b];
  }),
  bullet: family((between) => passing(between, { speed: 1e6, r: 1e-3, aim: between(0, 2) })),
};

const inSpace = (draw) => [draw(), draw(), draw()];
const sphere = ([x, y, z], [vx, vy, vz], r) => ({ x, y, z, vx, vy, vz, r });

/** Onto a plane that is oblique to every axis. */
const tilted = (x, y) => [(2 * x - 2 * y) / 3, (2 * x + y) / 3, (x + 2 * y) / 3];
const lifted = (pairs) =>
  pairs.map((pair) => pair.map(({ x, y, vx, vy, r }) => sphere(tilted(x, y), tilted(vx, vy), r)));

export const sphereFamilies = () => ({
  game: family((between) =>
    [0, 1].map(() =>
      sphere(
        inSpace(() => between(0, 250)),
        inSpace(() => between(-10, 10)),
        between(10, 30),
      ),
    ),
  ),
  near: lifted(FAMILIES.near),
  graze: lifted(FAMILIES.graze),
  bullet: lifted(FAMILIES.bullet),
});
