import type { Tie } from "../geometry/convention.ts";

/** In words: each tie, and the one other kind of touch that a detector may ignore. */
export const TIES: Record<Tie | "behind", string> = {
  parting: "starts in contact and is not closing",
  tangent: "exact tangent",
  end: "first contact exactly at the end of the step",
  closing: "starts in contact and is closing",
  behind: "starts behind the wall",
};
