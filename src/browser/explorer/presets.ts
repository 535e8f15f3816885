import { pairFrom } from "../../geometry/ball.ts";
import { QUIRKS, type Quirk } from "../../four-stage/original-2004.ts";
import type { PlaneName } from "./planes.ts";
import { type State, stateOf } from "./state.ts";

function preset(a: number[], b: number[], plane: PlaneName, quirks: Quirk[] = QUIRKS): State {
  return stateOf(pairFrom([...a, ...b]), { quirks, plane });
}

/** The page opens on the first. */
export const PRESETS: Record<string, State> = {
  "A missed hit": preset([0, 0, 4, 30, 5], [-4, 21, 0, 0, 5], "angles"),
  "A phantom hit": preset([0, 0, -18, -9, 5], [20, 4, 0, 0, 5], "angles"),
  "Right by luck, as in the demo": preset([0, 0, 12, 2, 5], [24, 6, -9, 1, 5], "velocities"),
  "Only the fold mended": preset([0, 0, 20, 1, 5], [20, 6, 0, 0, 5], "angles", [
    "reversedVelocity",
    "roundedPi",
  ]),
  "The sliver that 3.14 leaves": preset([0, 0, 21.9, -11.8, 5], [21, 0, 0, 0, 5], "radii", [
    "roundedPi",
  ]),
  "An exact tangent": preset([0, 0, 40, 0, 5], [20, 10, 0, 0, 5], "radii", []),
  "Overlapping, but parting": preset([0, 0, -12, -6, 6], [7, 2, 0, 0, 5], "velocities", []),
  "A bullet between two samples": preset([0, 0, 256, 0, 0.5], [130, 0.5, 0, 0, 0.5], "radii", []),
};

/** For a function that has no quirks: the same kinds of pair, by what they are. */
export const PLAIN_PRESETS: Record<string, State> = {
  "A glancing hit": preset([0, 0, 4, 30, 5], [-4, 21, 0, 0, 5], "velocities"),
  "Moving away": preset([0, 0, -18, -9, 5], [20, 4, 0, 0, 5], "angles"),
  "Both moving": preset([0, 0, 12, 2, 5], [24, 6, -9, 1, 5], "velocities"),
  "Stopping short": preset([0, 0, 8, 1, 5], [24, 3, 0, 0, 5], "velocities"),
  "An exact tangent": preset([0, 0, 40, 0, 5], [20, 10, 0, 0, 5], "radii"),
  "Overlapping, but parting": preset([0, 0, -12, -6, 6], [7, 2, 0, 0, 5], "velocities"),
  "A bullet between two samples": preset([0, 0, 256, 0, 0.5], [130, 0.5, 0, 0, 0.5], "radii"),
};
