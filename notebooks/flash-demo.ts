// %% [markdown]
// # The tutorial's demo can look right in spite of its mistakes
//
// In the demo a red and a blue ball drift across the screen, each with a random velocity. Every
// frame moves both, runs the test, and shows a label: "touch" or "no touch". Flash keeps a position in
// twentieths of a pixel, and cuts off the rest. We play it many times from three starts.
//
// In most runs the balls drift apart, and there is nothing to see. So every share here is of the
// **meetings**: the runs in which, on the screen, the balls touch or the label says that they do. "No touch" for balls that
// overlap but are parting is a **convention**: either answer is reasonable, and we do not count it as wrong.
//
// The tutorial gives no sizes or starting places, so those are ours. So is the guess at how long a wrong label
// must stay before a viewer notices it.

// %%
import { type Ball, collides, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, percent } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { radius: 25, runs: 10_000, noticeable: 3, seed: 2004 },
  {
    radius: { label: "Radius of each ball (pixels)", min: 10, max: 50, step: 1 },
    runs: { label: "Runs from each start", min: 1000, max: 20_000, step: 1000, whole: true },
    noticeable: {
      label: "Wrong frames in a row that a viewer notices",
      min: 1,
      max: 12,
      whole: true,
    },
    seed: { label: "Seed of the velocities", min: 0, max: 9999, whole: true },
  },
);
const { radius, runs, noticeable, seed } = nb.params;
const stage = { width: 550, height: 400 };
const FRAMES = 48;
const seconds = (noticeable / 12).toFixed(2);
nb.say(
  noticeable > 1
    ? `We guess ${noticeable} frames, which at 12 frames a second is ${seconds} seconds. Anything shorter is a **blink**.`
    : `We guess a single frame, which at 12 frames a second is ${seconds} seconds. So no fault is short enough to pass as a **blink**.`,
);

const twips = (pixels: number): number => Math.trunc(pixels * 20) / 20;
const step = ({ x, y, vx, vy, r }: Ball): Ball => ({
  x: twips(x + vx),
  y: twips(y + vy),
  vx,
  vy,
  r,
});
const isVisible = ({ x, y }: Ball): boolean =>
  x >= 0 && y >= 0 && x <= stage.width && y <= stage.height;

/** The pairs that the test is asked about: it runs after the move. */
function play(red: Ball, blue: Ball): lab.Pair[] {
  let pair: lab.Pair = [red, blue];
  return Array.from({ length: FRAMES }, () => (pair = [step(pair[0]), step(pair[1])]));
}

/** Saying "no touch" of balls that overlap but are parting is a convention, and no fault. */
function isFault([a, b]: lab.Pair): boolean {
  const parting = (b.x - a.x) * (b.vx - a.vx) + (b.y - a.y) * (b.vy - a.vy) >= 0;
  return original2004(a, b) !== collides(a, b) && !(collides(a, b, 0) && parting);
}

const VERDICTS = ["never meet", "always right", "wrong for a blink", "noticeably wrong"] as const;

function watch(red: Ball, blue: Ball): (typeof VERDICTS)[number] {
  const seen = play(red, blue).filter((pair) => pair.every(isVisible));
  if (!seen.some((pair) => collides(...pair) || original2004(...pair))) return "never meet";
  const faults = seen.map((pair) => (isFault(pair) ? "x" : " ")).join("");
  if (faults.includes("x".repeat(noticeable))) return "noticeably wrong";
  return faults.includes("x") ? "wrong for a blink" : "always right";
}

const layouts = {
  "side by side": { x: 70, y: 0 },
  diagonal: { x: 50, y: 50 },
  "one above the other": { x: 0, y: 70 },
};
const results: Record<string, lab.CellMap> = {};
for (const [layout, { x, y }] of Object.entries(layouts)) {
  const velocity = [10, -10] as const;
  const result = await lab.classify({
    random: {
      count: runs,
      seed,
      ranges: { rx: velocity, ry: velocity, bx: velocity, by: velocity },
    },
    pair: ({ rx, ry, bx, by }) => [
      ball({ x: stage.width / 2 - x, y: stage.height / 2 - y, vx: rx, vy: ry, r: radius }),
      ball({ x: stage.width / 2 + x, y: stage.height / 2 + y, vx: bx, vy: by, r: radius }),
    ],
    classes: VERDICTS,
    by: watch,
  });
  results[layout] = nb.pin(layout, result);
}

const meetings = ({ tally }: lab.CellMap): number => runs - tally["never meet"]!;
const noticed = (result: lab.CellMap): string =>
  percent(result.tally["noticeably wrong"]!, meetings(result));
const [level, stacked] = [results["side by side"]!, results["one above the other"]!];
nb.show(
  lab.barChart(
    Object.entries(results).flatMap(([label, result]) =>
      VERDICTS.slice(1).map((series) => ({
        label,
        series,
        value: (100 * result.tally[series]!) / (meetings(result) || 1),
      })),
    ),
    {
      title: `Side by side, ${noticed(level)} of meetings show a noticeable fault; one above the other, ${noticed(stacked)} do`,
      subtitle: `${figure(runs)} runs for each start; radii ${radius}, centres about 140 pixels apart. Noticeable: wrong for ${noticeable} or more frames in a row.`,
      label: "Share of the meetings (%)",
      format: (value) => percent(value, 100),
    },
  ),
  "runs",
);
nb.show(
  Object.entries(results).map(([start, result]) => ({
    start,
    meetings: meetings(result),
    ...Object.fromEntries(VERDICTS.slice(1).map((verdict) => [verdict, result.tally[verdict]])),
  })),
);

// %% [markdown] Frame by frame
// Side by side, the balls close from left and right, which is just where the test's
// [two mistakes cancel](negative-angle.ts). Little is left but a **phantom**, a "touch" just after they have parted.
// One above the other, the mistakes often do not cancel, and the touch is **missed**. The larger the balls, the longer the miss lasts.

// %%
const rows = Math.min(40, ...Object.values(results).map(meetings));
const timelines: Record<string, lab.SweepResult<"frame" | "run">> = {};
for (const [layout, result] of Object.entries(results)) {
  const met = VERDICTS.slice(1).flatMap((verdict) => result.indicesOf(verdict));
  const played = met
    .sort((first, second) => first - second)
    .slice(0, rows)
    .map((run) => play(...result.pairAt(run)));
  const timeline = await lab.sweep({
    axes: { frame: integers(1, FRAMES), run: integers(1, rows) },
    pair: ({ frame, run }) => played[run - 1]![frame - 1]!,
    detector: original2004,
  });
  timelines[layout] = nb.pin(`timeline, ${layout}`, timeline);
}
nb.show(
  lab.outcomeMap(timelines, {
    title:
      "Side by side, the label errs mostly as the balls part; one above the other, it also misses them as they meet",
    subtitle: `The first ${rows} meetings from each start, a row each, for ${FRAMES} frames.`,
    labels: { frame: "Frame", run: "Meeting" },
  }),
  "timeline",
);

// %% [markdown] One run that misses a touch
// "Touch" means that the balls touch within the next frame.

// %%
const onStage = (run: number): lab.Pair[] =>
  play(...stacked.pairAt(run)).filter((pair) => pair.every(isVisible));
const run = [
  ...stacked.indicesOf("noticeably wrong"),
  ...stacked.indicesOf("wrong for a blink"),
].find((each) => onStage(each).some((pair) => isFault(pair) && collides(...pair)));
if (run === undefined) nb.say("None of these runs misses a touch.");
else {
  const frames = onStage(run).map((pair) => ({
    pair,
    says: original2004(...pair),
    truth: collides(...pair),
  }));
  nb.show(
    lab.replay(frames, {
      title: 'The label says "no touch" while one ball runs into the other',
      subtitle: "The balls start one above the other. Slowed down.",
      stage,
      width: 582,
    }),
    "replay",
  );
}

function inFull(result: lab.CellMap): string {
  const share = lab.rate(result, { keep: [], of: "noticeably wrong", among: VERDICTS.slice(1) });
  const interval = share.intervalAt(0)!.map((end) => percent(end));
  const count = `${figure(result.tally["noticeably wrong"]!)} of ${figure(meetings(result))}`;
  return `${count} meetings (${noticed(result)}; 95% interval: ${interval.join(" to ")})`;
}
nb.finding(`With the balls starting side by side, the label is wrong for long enough to notice in
  ${inFull(level)}. One above the other, it is in ${inFull(stacked)}.`);
