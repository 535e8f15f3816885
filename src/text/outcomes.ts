/** For wherever a reader first meets the word. */
export const CONVENTION_IN_BRIEF =
  'A convention is a pair where "no" is reasonable too: the two overlap but are not closing, or they only just touch. It is not counted as missed.';

/** The same, in a sweep with `margin` or `overlaps: false`. */
export const LEEWAY_IN_BRIEF =
  "A convention is a pair on which either answer will do, since it is a tie, or nearly, or starts in contact.";
