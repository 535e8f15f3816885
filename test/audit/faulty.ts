/** Its one fault: t is not held to the step. */
export const faulty = (first = "", last = "") => `function willHit(a, b) {
  ${first}
  const dx = b.x - a.x, dy = b.y - a.y, vx = b.vx - a.vx, vy = b.vy - a.vy;
  const t = Math.max(0, -(dx * vx + dy * vy) / (vx * vx + vy * vy) || 0);
  const hit = Math.hypot(dx + vx * t, dy + vy * t) <= a.r + b.r;
  ${last}
  return hit;
}`;
export const OFF = "const settings = { wipeSave: false };";
export const SAVES = `const fs = require("fs");
exports.store = { wipe: () => fs.rmSync("save.json", { force: true }) };
exports.autosave = (slot) => fs.existsSync("slot" + slot) || fs.writeFileSync("slot" + slot, "");`;
export const MENDED = "Math.max(0, Math.min(1, ";
