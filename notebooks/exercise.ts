// %% [markdown]
// # An exercise: can you mend the 2004 test?
//
// Here is the whole test, with its two serious mistakes. Press **Edit**, change a line, and press **Run**. The
// count and the map under the code then show how your version does. There are [hints](#hints) at the end.
//
// The test follows a as b sees it, with $\vec d$ from a to b, and $\vec u$ for a's step.
//
// | Letter | What it is                                         |
// | ------ | -------------------------------------------------- |
// | R      | The sum of the radii                               |
// | C      | The distance between the centres                   |
// | s      | The length of the step                             |
// | D      | How far along its path a comes closest to b        |
// | F      | The distance between the centres at that place     |
// | T      | How far before that place the rims meet            |
//
// You can edit in this report's page, `index.html`, which needs no network. **Undo my edits** starts you afresh.

// %% [open] The test
function angle(x: number, y: number): number {
  const raw = Math.atan2(y, x);
  if (x < 0) return raw + 3.14;
  if (y < 0) return raw + 6.28;
  return raw;
}

function willTouch(a: Ball, b: Ball): boolean {
  const R = a.r + b.r;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const [ux, uy] = [b.vx - a.vx, b.vy - a.vy];
  const C = Math.sqrt(dx * dx + dy * dy);
  const s = Math.sqrt(ux * ux + uy * uy);
  if (s < C - R) return false; // 1. Reach
  const D = C * Math.cos(Math.abs(angle(dx, dy) - angle(ux, uy)));
  if (D <= 0) return false; // 2. Direction
  // Head on, rounding can take this square below 0, and its root would be NaN.
  const F = Math.sqrt(Math.max(0, C * C - D * D));
  if (F >= R) return false; // 3. Aim
  const T = Math.sqrt(R * R - F * F);
  return s >= D - T; // 4. Distance
}

// %%
import { type Ball, type Quirks, collides, explain2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, polar } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url);
const [RADIUS, DISTANCE, SPEED] = [5, 21, 20];
const degrees = integers(0, 180).map((half) => 2 * half);

/** What the test gave in place of true or false, if it ever did. */
const strays = new Set<string>();
function yourTest(a: Ball, b: Ball): boolean {
  const answer: unknown = willTouch(a, b);
  if (typeof answer !== "boolean")
    strays.add(typeof answer === "number" ? "a number" : String(answer));
  return answer === true;
}

const yours = await lab.sweep({
  axes: { bearing: degrees, heading: degrees },
  pair: ({ bearing, heading }) => {
    const { x: vx, y: vy } = polar(SPEED, heading);
    return [ball({ vx, vy, r: RADIUS }), ball({ ...polar(DISTANCE, bearing), r: RADIUS })];
  },
  detector: yourTest,
});
nb.pin("the test", yours);
const { hit, missed, phantom, convention } = yours.tally;
const [trueHits, errors] = [hit + missed + convention, missed + phantom];
nb.finding(`As it stands, the test makes **${figure(errors)} ${errors === 1 ? "error" : "errors"}** on ${figure(yours.cells.length)} pairs:
  it misses ${figure(missed)} of ${figure(trueHits)} true hits, and reports ${figure(phantom)} that never happen.`);

const NO_QUIRKS = { fold: false, reversedVelocity: false, roundedPi: false };
/** As a share of the summed radius. */
const GRAZING = 0.02;
const withQuirks = (quirks: Quirks) => (a: Ball, b: Ball) => explain2004(a, b, quirks).hit;

/** Progress is read from the answers and not from the code, so any way of mending counts. */
async function answersLike(detector: lab.Detector, leeway = trueHits / 200): Promise<boolean> {
  const { cells } = await lab.sweep({ ...yours.spec, detector });
  // Another way of writing the same test may round a few close calls differently.
  return cells.filter((cell, at) => cell !== yours.cells[at]).length <= leeway;
}

/** The map holds b still, so a test that passes it must still face pairs in which both balls move. */
async function lastCheck(): Promise<string> {
  const [count, speed] = [100_000, [-10, 10] as [number, number]];
  const result = await lab.sweep({
    random: {
      count,
      seed: 2004,
      ranges: { gap: [0, 20], bearing: [0, 360], avx: speed, avy: speed, bvx: speed, bvy: speed },
    },
    pair: ({ gap, bearing, avx, avy, bvx, bvy }) => [
      ball({ x: 3, y: -7, vx: avx, vy: avy, r: 15 }),
      ball({
        x: 3 + polar(40 + gap, bearing).x,
        y: -7 + polar(40 + gap, bearing).y,
        vx: bvx,
        vy: bvy,
        r: 25,
      }),
    ],
    detector: yourTest,
  });
  const wrong = wrongIn(result);
  const trial = `${figure(count)} random pairs in which both balls move`;
  if (wrong.length === 0)
    return `**Both mistakes are mended.** One band of hits is left, where a heads for b. The test is also right about all of ${trial}. Well done.`;
  const tally = `of ${trial}, the test gets ${figure(wrong.length)} wrong`;
  if (hasRoundedTurn(wrong))
    return `**Both mistakes are mended.** One band of hits is left, where a heads for b. For a last polish: ${tally}. Is a full turn exactly 6.28?`;
  return `**The map is right, but the test is not.** On the map b rests, and ${tally}. ${causeOf(wrong)}`;
}

function wrongIn(result: Pick<lab.SweepResult, "indicesOf" | "pairAt">): lab.Pair[] {
  return [...result.indicesOf("missed"), ...result.indicesOf("phantom")].map((cell) =>
    result.pairAt(cell),
  );
}

/** The same meeting as the map would have it: a at the origin, b at rest, and radii alike. */
function simplified([a, b]: lab.Pair): lab.Pair {
  const r = (a.r + b.r) / 2;
  return [ball({ vx: a.vx - b.vx, vy: a.vy - b.vy, r }), ball({ x: b.x - a.x, y: b.y - a.y, r })];
}

/** Whether `angle` is a little off, and every wrong pair is so near a tie that this explains it. */
function hasRoundedTurn(wrong: lab.Pair[]): boolean {
  if (typeof angle !== "function") return false;
  const slips = degrees.map((each) => {
    const { x, y } = polar(1, each);
    return Math.abs(Math.sin((angle(x, y) - Math.atan2(y, x)) / 2)) * 2;
  });
  const most = Math.max(...slips);
  // In radians. 3.14 is 0.0016 short of π, and 6.28 twice that.
  const isSlightlyOff = most > 0.001 && most < 0.01;
  const justPast = 1.1 * most;
  const turned = ([a, b]: lab.Pair, by: number): lab.Pair => {
    const [cos, sin] = [Math.cos(by), Math.sin(by)];
    return [{ ...a, vx: a.vx * cos - a.vy * sin, vy: a.vx * sin + a.vy * cos }, b];
  };
  const isExplained = (pair: lab.Pair): boolean =>
    [-justPast, justPast].some(
      (by) => collides(...turned(simplified(pair), by)) === yourTest(...pair),
    );
  return isSlightlyOff && wrong.every(isExplained);
}

/** Asks only what all the wrong answers bear out. */
function causeOf(wrong: lab.Pair[]): string {
  if (hasRoundedTurn(wrong)) return "Is a full turn exactly 6.28?";
  if (wrong.map(simplified).every((pair) => yourTest(...pair) === collides(...pair)))
    return "Does it use the place, the velocity and the radius of both balls?";
  const truths = wrong.map((pair) => explain2004(...pair, NO_QUIRKS));
  if (truths.every(({ hit, stage }) => !hit && stage === truths[0]!.stage))
    return `Each is a phantom that stage ${truths[0]!.stage} should have turned down.`;
  if (truths.every(({ R, F = 0 }) => Math.abs(F / R - 1) < GRAZING))
    return "In each, the balls only graze, or nearly do. Does stage 3 compare F with just R?";
  if (truths.every(({ R, F = R }) => F / R < GRAZING))
    return "In each, a heads straight for b. Can rounding take $C^2 - D^2$ below 0? Its root is then NaN, and every comparison with NaN is false.";
  return "Compare each stage with the table of letters above.";
}

async function progress(): Promise<string> {
  if (strays.size > 0)
    return `**\`willTouch\` must give true or false, but gave ${[...strays][0]}.** Does every way through it end in a \`return\`?`;
  // Your answer may well have no `angle` at all.
  if (
    errors > 0 &&
    typeof angle === "function" &&
    [1, -1].some((x) => [1, -1].some((y) => angle(x, y) === undefined))
  )
    return "**`angle` gives undefined.** Does every way through it end in a `return`?";
  if (errors === 0) return lastCheck();
  if (await answersLike(withQuirks(NO_QUIRKS), trueHits / 20))
    return `**Both mistakes are mended, but a few pairs are still wrong.** ${causeOf(wrongIn(yours))}`;
  if (await answersLike(withQuirks({})))
    return `**Both mistakes are still there.** Turning the scene cannot change whether two balls touch, so a correct map is one
      unbroken band along the diagonal. This one changes at 90° and 270°. Which line treats left and right differently?`;
  if (await answersLike(withQuirks({ fold: false })))
    return `**The fold is mended, and now the test misses ${hit === 0 ? "every" : "almost every"} hit. That is progress.** The bands are unbroken, so
      the test treats all directions alike. The fold was hiding a second mistake, which now shows plainly: the test says yes
      half a turn from the truth, when a moves straight away from b. Which vector points the wrong way?`;
  const velocityMended = withQuirks({ reversedVelocity: false });
  // Turning d round instead of u mends it just as well.
  if ((await answersLike(velocityMended)) || (await answersLike((a, b) => velocityMended(b, a))))
    return `**The velocity is mended, and yet the map has hardly changed.** Keep your change. The fold gives a vector and its
      opposite the same direction, unless they point straight up or down, so it hides your mend as it hid the mistake. Look at \`angle\`.`;
  return `**This is a test of your own.** Its answers are not those of the 2004 test, with or without either mistake. Click a wrong cell
    of the map to see its pair, or undo your edits and try a hint.`;
}
nb.say(await progress());

nb.show(
  lab.outcomeMap(yours, {
    title:
      errors === 0
        ? "The test is right at every bearing and heading"
        : `The test is wrong about ${figure(errors)} of ${figure(yours.cells.length)} pairs`,
    subtitle: `Radii ${RADIUS}; b rests ${DISTANCE} away; a moves ${SPEED} a step.`,
    labels: { bearing: "Bearing of b from a (°)", heading: "Heading of a (°)" },
  }),
  "map",
);

// %% [markdown] Hints
// Each cell of the map is one pair. Ball b rests at some **bearing** from a, and a sets off on some **heading**: 0° is right,
// and 90° is up.

// %% [markdown] [folded] Hint 1: where to look
// The four stages are sound. One mistake is in `angle`, and the other is in the first lines of `willTouch`. Mend one at a time, and
// do not turn back if the count gets no better.

// %% [markdown] [folded] Hint 2: the angle
// Adding a full turn to an angle leaves its direction as it was. What does adding 3.14 do?

// %% [markdown] [folded] Hint 3: the velocity
// The vector $\vec d$ points from a to b. Let b rest, and let a head straight for it. Stage 2 needs $\vec u$ to point along $\vec d$ then. Does it?

// %% [markdown] [folded] The answer
// A cosine does not mind a negative angle, so make this the whole body of `angle`:
//
// ```ts
// return Math.atan2(y, x);
// ```
//
// Then subtract the velocities the other way round:
//
// ```ts
// const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
// ```
