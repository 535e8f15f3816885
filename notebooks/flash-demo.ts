// %% [markdown]
// # Would anyone watching the tutorial's demo have noticed?
//
// In the demo a red and a blue ball drift across the stage, each with a random velocity. Every
// frame moves both, runs the test, and shows "touch" or "no touch". Flash keeps a position in
// twentieths of a pixel, and cuts off the rest.
//
// The tutorial gives no sizes or starting places, so those below are ours. So is the guess that a
// viewer notices a wrong label once it stays for three frames, a quarter of a second at 12 a second.

// %%
import { type Ball, collides, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, percent } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { radius: 25, runs: 10_000, noticeable: 3, seed: 2004 });
const { radius, runs, noticeable, seed } = nb.params;
const stage = { width: 550, height: 400 };
const FRAMES = 48;

// %% The demo, frame by frame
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

// %% Many seeded runs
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
      subtitle: `${figure(runs)} runs for each start; radii ${radius}, centres about 140 pixels apart. Noticeable: ${noticeable} wrong frames in a row.`,
      label: "Share of the runs in which the balls meet on the stage (%)",
      format: (value) => percent(value, 100),
    },
  ),
  "runs",
);
nb.show(Object.entries(results).map(([start, { tally }]) => ({ start, ...tally })));

// %% A timeline
const timelines: Record<string, lab.SweepResult<"frame" | "run">> = {};
for (const [layout, result] of Object.entries(results)) {
  const met = VERDICTS.slice(1).flatMap((verdict) => result.indicesOf(verdict));
  const played = met
    .sort((first, second) => first - second)
    .slice(0, 40)
    .map((run) => play(...result.pairAt(run)));
  const timeline = await lab.sweep({
    axes: { frame: integers(1, FRAMES), run: integers(1, played.length) },
    pair: ({ frame, run }) => played[run - 1]![frame - 1]!,
    detector: original2004,
  });
  timelines[layout] = nb.pin(`timeline, ${layout}`, timeline);
}
nb.show(
  lab.outcomeMap(timelines, {
    title:
      "Side by side, the label errs for a blink as the balls part; one above the other, it errs as they meet",
    subtitle:
      "Each row is one of the first runs in which the balls meet. The convention: no touch for balls that overlap but are parting.",
    labels: { frame: "Frame", run: "Run" },
  }),
  "timeline",
);
nb.show(
  Object.entries(timelines).map(([start, { tally, cells }]) => ({
    start,
    frames: cells.length,
    "label wrong": percent(tally.missed + tally.phantom, cells.length),
    "of the frames with a touch, missed": percent(
      tally.missed,
      tally.hit + tally.missed + tally.convention,
    ),
  })),
);

// %% One run that gives it away
const [run = 0] = stacked.indicesOf("noticeably wrong");
const frames = play(...stacked.pairAt(run))
  .filter((pair) => pair.every(isVisible))
  .map((pair) => ({ pair, says: original2004(...pair), truth: collides(...pair) }));
nb.show(
  lab.replay(frames, {
    title: 'The label says "no touch" while one ball runs into the other',
    subtitle: `Run ${run} of those that start one above the other, slowed down. "Touch" means within the next frame.`,
    stage,
    width: 582,
  }),
  "replay",
);

nb.finding(`Perhaps not. With the balls side by side they meet in ${percent(meetings(level), runs)} of runs, and
  ${percent(level.tally["noticeably wrong"]!, runs)} of all runs show a fault for long enough to notice.
  One above the other, it is ${percent(stacked.tally["noticeably wrong"]!, runs)}.`);
