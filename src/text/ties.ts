import type { Tie } from "../geometry/convention.ts";

/** Each tie in words. */
export const TIES: Record<Tie, string> = {
  parting: "starts in contact and is not closing",
  tangent: "exact tangent",
  end: "first contact exactly at the end of the step",
  closing: "starts in contact and is closing",
};
