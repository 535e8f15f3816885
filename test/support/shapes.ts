// Sound detectors in the shapes of public code. Each has the text `R * R`, where a test can plant a fault.

/** Leaves `t`, the first touch or NaN, given dx, dy, ux, uy and R. */
const SOLVE = `
  const qa = ux * ux + uy * uy, qb = dx * ux + dy * uy, qc = dx * dx + dy * dy - R * R;
  const t = qc <= 0 ? 0 : qb >= 0 ? NaN : (-qb - Math.sqrt(qb * qb - qa * qc)) / qa;`;

const VECTOR = `class Vector2 {
  constructor(x = 0, y = 0) { this.x = x; this.y = y; }
  clone() { return new Vector2(this.x, this.y); }
  sub(v) { this.x -= v.x; this.y -= v.y; return this; }
  dot(v) { return this.x * v.x + this.y * v.y; }
  set(x, y) { this.x = x; this.y = y; return this; }
}`;
const WITH_VECTORS = `
  const qa = u.dot(u), qb = d.dot(u), qc = d.dot(d) - R * R;
  const t = qc <= 0 ? 0 : (-qb - Math.sqrt(qb * qb - qa * qc)) / qa;`;

export const HELPERS = { "vector.mjs": `export ${VECTOR}` };

export const SHAPES = {
  "loose.mjs": `export function sweptCircles(x1, y1, vx1, vy1, r1, x2, y2, vx2, vy2, r2) {
    const dx = x2 - x1, dy = y2 - y1, ux = vx2 - vx1, uy = vy2 - vy1, R = r1 + r2; ${SOLVE}
    return t <= 1 ? t : -1; }`,
  "radii-first.cjs": `module.exports = function (ra, rb, ax, ay, bx, by, avx, avy, bvx, bvy, dt) {
    const dx = bx - ax, dy = by - ay, ux = bvx - avx, uy = bvy - avy, R = ra + rb; ${SOLVE}
    return t <= dt; };`,
  "nameless.mjs": `export default function (a, b, e, f, g, h, i, j, k, l) {
    const dx = h - a, dy = i - b, ux = k - f, uy = l - g, R = e + j; ${SOLVE}
    return t <= 1 ? 1 : 0; }`,
  "ends.ts": `type V = [number, number];
    export function sweep(ra: number, startA: V, endA: V, rb: number, startB: V, endB: V, out: { time: number }) {
    const [dx, dy] = [startB[0] - startA[0], startB[1] - startA[1]], R = ra + rb;
    const ux = endB[0] - endA[0] - dx, uy = endB[1] - endA[1] - dy; ${SOLVE}
    out.time = t; return t <= 1; }`,
  "numbered-ends.mjs": `export const sweep = (A0, A1, ra, B0, B1, rb) => {
    const [dx, dy] = B0.map((v, i) => v - A0[i]), [ux, uy] = B1.map((v, i) => v - B0[i] - A1[i] + A0[i]), R = ra + rb; ${SOLVE}
    return t <= 1 ? [true, t] : [false, 0]; };`,
  "centres.mjs": `export function test(sphereA, sphereB, velocityA, velocityB) {
    const dx = sphereB.center.x - sphereA.center.x, dy = sphereB.center.y - sphereA.center.y;
    const ux = velocityB.x - velocityA.x, uy = velocityB.y - velocityA.y, R = sphereA.radius + sphereB.radius; ${SOLVE}
    return { collided: t <= 1, when: t, normal: { x: dx + ux * t, y: dy + uy * t } }; }`,
  "method.mjs": `export ${VECTOR}
    export class Ball {
    constructor(position, velocity, radius) { this.p = position.clone(); this.v = velocity; this.radius = radius; }
    move(dt) { this.p.x += this.v.x * dt; this.p.y += this.v.y * dt; }
    sweep(other) { const d = other.p.clone().sub(this.p), u = other.v.clone().sub(this.v), R = this.radius + other.radius; ${WITH_VECTORS}
      return t >= 0 && t <= 1 ? { t } : null; } }`,
  "private.ts": `export default class Disc { #x; #y; #vx; #vy; #r;
    constructor(x: number, y: number, r: number, vx = 0, vy = 0, public colour = "red") { this.#x = x; this.#y = y; this.#vx = vx; this.#vy = vy; this.#r = r; }
    timeToHit(that: Disc) { const dx = that.#x - this.#x, dy = that.#y - this.#y, ux = that.#vx - this.#vx, uy = that.#vy - this.#vy, R = this.#r + that.#r; ${SOLVE}
      return t >= 0 ? t : Infinity; } }`,
  "late-fields.mjs": `export class Particle {
    constructor(x, y) { this.x = x; this.y = y; this.vx = Math.random(); this.vy = Math.random(); this.radius = 5; }
    get speed() { return Math.hypot(this.vx, this.vy); }
    willHit(other, deltaTime) { if (this === other) return false;
      const dx = other.x - this.x, dy = other.y - this.y, ux = other.vx - this.vx, uy = other.vy - this.vy, R = this.radius + other.radius; ${SOLVE}
      return t <= deltaTime; } }`,
  "imported.ts": `import type { Vector2 } from "./vector.mjs";
    export function toi(p1: Vector2, v1: Vector2, r1: number, p2: Vector2, v2: Vector2, r2: number, hit: any) {
    const d = p2.clone().sub(p1), u = v2.clone().sub(v1), R = r1 + r2; ${WITH_VECTORS}
    if (!(t >= 0 && t <= 1)) return false;
    hit.fraction = t; hit.normal.set(d.x + u.x * t, d.y + u.y * t); return true; }`,
  "previous.mjs": `export function hit(a, b) {
    const dx = b.prevX - a.prevX, dy = b.prevY - a.prevY, ux = b.x - a.x - dx, uy = b.y - a.y - dy, R = a.r + b.r; ${SOLVE}
    return t <= 1; }
    export function overlaps(a, b) { return Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r; }`,
  "page.js": `const canvas = document.getElementById("game"), ctx = canvas.getContext("2d");
    let balls = [{ x: canvas.width / 2, y: 9, dx: 1, dy: 1, radius: 4 }];
    function draw(ball) { ctx.arc(ball.x, ball.y, ball.radius, 0, 7); }
    function willCollide(A, B) { if (!A.alive || !B.alive || A.id === B.id) return false;
      const dx = B.x - A.x, dy = B.y - A.y, ux = B.dx - A.dx, uy = B.dy - A.dy, R = A.radius + B.radius; ${SOLVE}
      return t <= 1; }
    function loop() { balls.forEach(draw); requestAnimationFrame(loop); }
    window.addEventListener("load", loop); loop(); startMusic();`,
  "one-for-a-miss.cjs": `exports.Physics = { sweep(a, b) {
    const dx = b.pos.x - a.pos.x, dy = b.pos.y - a.pos.y, ux = b.speed.x - a.speed.x, uy = b.speed.y - a.speed.y, R = (a.size + b.size) / 2; ${SOLVE}
    return t < 1 ? t : 1; } };`,
  "obstacle.mjs": `export function cast(from, to, radius, obstacle) {
    const dx = obstacle.x - from.x, dy = obstacle.y - from.y, ux = from.x - to.x, uy = from.y - to.y, R = radius + obstacle.r; ${SOLVE}
    return t <= 1 ? t : undefined; }`,
  "checked.mjs": `export default function ({ a, b, dt = 1 }) {
    for (const n of [a.x, a.y, b.x, b.y, a.velX, a.velY, b.velX, b.velY]) if (!Number.isFinite(n)) throw new TypeError("not a number");
    const dx = b.x - a.x, dy = b.y - a.y, ux = b.velX - a.velX, uy = b.velY - a.velY, R = a.rad + b.rad; ${SOLVE}
    return t <= dt && { time: t }; }`,
  "heading.mjs": `export default function (s, o) {
    const dx = o.x - s.x, dy = o.y - s.y, R = s.r + o.r;
    const ux = o.speed * Math.cos(o.angle) - s.speed * Math.cos(s.angle), uy = o.speed * Math.sin(o.angle) - s.speed * Math.sin(s.angle); ${SOLVE}
    return t <= 1; }`,
  "rows.mjs": `export default function ([ax, ay, avx, avy, ar], [bx, by, bvx, bvy, br]) {
    const dx = bx - ax, dy = by - ay, ux = bvx - avx, uy = bvy - avy, R = ar + br; ${SOLVE}
    return t <= 1; }`,
  "spheres.mjs": `const dot = (p, q) => p[0] * q[0] + p[1] * q[1] + p[2] * q[2], less = (p, q) => [p[0] - q[0], p[1] - q[1], p[2] - q[2]];
    export function sweepSpheres(c1, r1, v1, c2, r2, v2) {
    const d = less(c2, c1), u = less(v2, v1), R = r1 + r2, qa = dot(u, u), qb = dot(d, u), qc = dot(d, d) - R * R;
    const t = qc <= 0 ? 0 : (-qb - Math.sqrt(qb * qb - qa * qc)) / qa;
    return t >= 0 && t <= 1 ? t : null; }`,
};
