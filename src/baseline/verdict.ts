// How a notebook's job ended.

/** Where baselines are kept, unless another folder is given. */
export const BASELINES = "test/baselines";

/** The exit status of each kind. A `failure` is the notebook's own; a `refusal` comes after it has run. */
const STATUS = {
  done: 0,
  difference: 1,
  "no baseline": 1,
  "no pins": 2,
  failure: 2,
  refusal: 2,
} as const;

export interface Verdict {
  kind: keyof typeof STATUS;
  message: string;
  /** The notebook's line at which it failed. */
  line?: number;
  /** With a line: the message without that place, for an editor, which shows the place itself. */
  reason?: string;
}

export function statusOf({ kind }: Verdict): 0 | 1 | 2 {
  return STATUS[kind];
}
