// A bug in the code must not lead the audit to another call than the sound code would get.
import { join } from "node:path";
import { expect, test } from "vitest";
import { findCall } from "../../src/audit/find/find-call.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { solve } from "../support/mistakes.ts";
import { load } from "./support.ts";

/** The call that is found, or else the question. */
function likeliestCall(search) {
  try {
    return findCall(search, settingsOf({})).call.expression;
  } catch (error) {
    return error.message;
  }
}

test.each([
  ["capsule.ts", "<blank>"],
  ["platform.mjs", "}, dt)"],
])("%s gets %s, although its bugs favour another call", async (name, words) => {
  const search = await load(join(import.meta.dirname, "misleading", name));
  expect(likeliestCall(search)).toContain(words);
});

test("a method that gives nothing is no rival to a detector that finds no hit", () => {
  class Particle {
    constructor(x, y, vx, vy, r) {
      Object.assign(this, { x, y, vx, vy, r });
    }
    move(dt) {
      this.x += this.vx * dt;
      this.y += this.vy * dt;
    }
    timeToHit(that) {
      return solve(this, that) < -1e9 ? 0 : Infinity;
    }
  }
  const search = { scope: { Particle }, among: ["Particle"], sourceOf: String };
  expect(likeliestCall(search)).toContain("timeToHit");
});
