import { expect, test } from "vitest";
import { collides } from "sweptlab";
import { PLANES } from "../../src/explorer/planes.ts";
import { PRESETS } from "../../src/explorer/presets.ts";
import { fromAddress, toAddress } from "../../src/explorer/state.ts";
import { blame } from "../../src/four-stage/blame.ts";
import { withOnly } from "../../src/four-stage/original-2004.ts";
import { sampling } from "../../src/geometry/sampling.ts";
import { ball } from "../support/ball.ts";

const state = {
  pair: [ball(-0, 1e-300, 0.1 + 0.2, -7, 2), ball(12, 5, -1, 3, 0)],
  quirks: [],
  plane: "radii",
  time: 0.25,
};

test("the address keeps every bit", () => {
  expect(fromAddress(toAddress(state))).toEqual(state);
});

test.each([
  ["ar=2", "ar=-2", "ar must be"],
  ["bx=12", "bx=", "bx must be"],
  ["bx=12", "bx=1e999", "bx must be"],
  ["quirks=", "quirks=folds", "the quirks are"],
  ["map=radii", "map=constructor", "the maps are"],
  ["t=0.25", "t=2", "t must be"],
])("%s damaged to %s is named", (good, bad, message) => {
  expect(() => fromAddress(toAddress(state).replace(good, bad))).toThrow(message);
});

test("each preset shows what its name says", () => {
  const said = Object.values(PRESETS).map(({ pair, quirks }) => blame(...pair, withOnly(quirks)));
  const expected = [
    "A missed hit",
    "A phantom hit",
    "are right",
    "off the reversed velocity cures",
    "off the rounded π cures",
    "exact tangent",
    "not closing",
    "are right",
  ];
  expect(said).toEqual(expected.map((part) => expect.stringContaining(part)));
  const { pair } = PRESETS["A bullet between two samples"];
  expect([collides(...pair), sampling(64)(...pair)]).toEqual([true, "undecided"]);
});

test.each(Object.keys(PLANES))("the plane of %s passes through the pair", (name) => {
  const pair = [ball(1, 2, 3, -6, 2), ball(1, 14, -5, -6, 4)];
  const { here, values, ...plane } = PLANES[name](pair);
  expect(plane.pair(here)).toEqual(pair);
  expect(values).toEqual(expect.arrayContaining([here.x, here.y]));
});
