/** For wherever a reader first meets the word. */
export const CONVENTION_IN_BRIEF =
  'A convention is a "no" where either answer is reasonable: the balls overlap but are not closing, or they only just touch. It is not counted as missed.';
