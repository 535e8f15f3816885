// Faulty on purpose: it forgets the radius on the face, and swaps the heights of the ends.
// One-way platform: solid only from the side that its normal points to.
export class Platform {
  constructor(x1, y1, x2, y2) {
    this.x1 = x1;
    this.y1 = y1;
    this.x2 = x2;
    this.y2 = y2;
  }

  sweep(ball, dt) {
    const ex = this.x2 - this.x1,
      ey = this.y2 - this.y1;
    const len = Math.hypot(ex, ey);
    const nx = ey / len,
      ny = -ex / len;
    const rx = ball.x - this.x1,
      ry = ball.y - this.y1;
    const height = rx * nx + ry * ny;
    if (height < 0) return null; // underneath: pass through

    const vn = ball.vx * nx + ball.vy * ny;
    let t = 0;
    if (height > ball.r) {
      if (vn >= 0) return null;
      t = -height / vn;
    }
    if (t > dt) return null;
    const u = ((rx + ball.vx * t) * ex + (ry + ball.vy * t) * ey) / (len * len);
    if (u >= 0 && u <= 1) return { time: t, nx, ny };

    // past an end: try that corner
    const ox = ball.x - (u < 0 ? this.x1 : this.x2);
    const oy = ball.y - (u < 0 ? this.y2 : this.y1);
    const c = ox * ox + oy * oy - ball.r * ball.r;
    if (c <= 0) return { time: 0, nx, ny };
    const a = ball.vx * ball.vx + ball.vy * ball.vy;
    const b = ox * ball.vx + oy * ball.vy;
    const disc = b * b - a * c;
    if (b >= 0 || disc < 0) return null;
    const time = (-b - Math.sqrt(disc)) / a;
    if (time > dt) return null;
    return { time, nx: (ox + ball.vx * time) / ball.r, ny: (oy + ball.vy * time) / ball.r };
  }
}
