/** The known mistakes, each with what to look for in the code. */
const CAUSES = {
  "reversed relative velocity":
    "With d = b − a, the distance changes at b's velocity minus a's. Check the order of both subtractions.",
  "the other ball's velocity ignored": "Subtract one velocity from the other before the test.",
  "end-of-frame tunnelling":
    "It looks only at the end of the step, so a fast ball jumps over. Solve for the time of contact.",
  "substep tunnelling":
    "It looks at some instants, and a short contact falls between them. Solve for the time of contact.",
  "a yes for contact in the past": "Reject a contact whose time is below 0.",
  "a yes for contact beyond the step": "Reject a contact whose time is past the end of the step.",
  "the exit time returned": "It takes the larger root, when the balls part. Take the smaller one.",
  "a wrong radius sum": "The balls touch at a distance of a.r + b.r. Add first, and then square.",
  "the step's length ignored": "It acts as if dt were 1.",
  "an absolute epsilon":
    "It is right when the same scene is scaled up. Look for a fixed threshold, and compare with 0 instead.",
  "an angle or quadrant error":
    "Its answer changes when the same scene is turned. Look at angles, signs, and x and y mixed up.",
  "a division by zero":
    "It fails where some difference is exactly 0, and is right just beside. Look for a slope or a length as divisor.",
} as const;

export type Cause = keyof typeof CAUSES;

export interface Explained {
  /** The known mistakes that it behaves like, joined by "and", or else "cause unknown". */
  cause: string;
  /** What to look for; empty if the cause is unknown. */
  advice: string;
}

export function describeCauses(causes: Cause[]): Explained {
  return {
    cause: causes.join(" and ") || "cause unknown",
    advice: causes.map((cause) => CAUSES[cause]).join(" "),
  };
}
