// Where authors differ, any one habit is accepted that holds throughout. It is learnt from the answers.
import { type Answer, MEANINGS, type Meaning, type Part } from "./answer.ts";
import { type Case, type Side, spread } from "./case.ts";
import { isExtreme, isRobust, marginsOf } from "./margins.ts";
import { obstacleOf, truthOf } from "./obstacle.ts";
import type { Habits, Settings } from "./settings.ts";
import { errorOf, fits, valueAt } from "./touch.ts";

export interface Answered {
  pair: Case;
  answer: Answer;
}

/** Fewer hits missed from one side than this could all be on that side by chance. */
const FEWEST_FROM_BEHIND = 5;
const SAMPLE_SIZE = 1000;

/** The settings, with those habits added that the answers show, and that were not known yet. */
export function withHabitsOf(all: readonly Answered[], settings: Settings): Settings {
  const usable = all.filter(({ pair, answer }) => {
    const mayTell = settings.walls || answer.normal || answer.point;
    return mayTell && !answer.crash && !isExtreme(pair, settings);
  });
  const known = settings.habits;
  const habits: Habits = {
    behind: known.behind ?? sideLeftOpen(usable, settings),
    normal: known.normal ?? meaningOf("normal", usable, settings),
    point: known.point ?? meaningOf("point", usable, settings),
  };
  const found = Object.entries(habits).filter(([, habit]) => habit !== undefined);
  return { ...settings, habits: Object.fromEntries(found) };
}

/** The side from which a wall always says no, although it says yes from the other. */
function sideLeftOpen(all: Answered[], settings: Settings): Side | undefined {
  const demand = settings.require.behind;
  if (demand === "hit" || all.length === 0) return undefined;
  const sides = (["right", "left"] as const).map((side) => {
    const clear = all.filter(
      ({ pair }) => obstacleOf(pair).depthOn(pair, side) > 1 + marginsOf(pair, settings).radii,
    );
    return { side, clear, yeses: clear.filter(({ answer }) => answer.hit).length };
  });
  const [quiet, other] = sides.toSorted((first, second) => first.yeses - second.yeses);
  if (demand === "miss") return quiet!.side;
  if (quiet!.yeses > 0 || other!.yeses === 0) return undefined;
  const ignored = quiet!.clear.filter(({ pair }) => truthOf(pair) !== null);
  return ignored.length >= FEWEST_FROM_BEHIND ? quiet!.side : undefined;
}

/** The meaning that fits most answers, or, among equals, that comes nearest. */
function meaningOf(part: Part, all: Answered[], settings: Settings): Meaning | undefined {
  const giving = all.filter(({ answer }) => answer.hit && answer[part]);
  const touches = spread(giving, SAMPLE_SIZE).flatMap(({ pair, answer }) => {
    const [truth, margins] = [truthOf(pair), marginsOf(pair, settings)];
    return truth && isRobust(pair, margins) ? { pair, answer, truth, margins } : [];
  });
  if (touches.length === 0) return undefined;
  const scores = MEANINGS[part].map((meaning) => {
    const errors = Float64Array.from(touches, ({ pair, answer, truth }) =>
      errorOf(part, answer[part]!, valueAt(pair, meaning, truth)),
    );
    const fitting = touches.filter((touch) => fits(part, meaning, touch, touch.margins)).length;
    return { meaning, fitting, typicalError: errors.sort()[errors.length >> 1]! };
  });
  return scores.sort(
    (first, second) => second.fitting - first.fitting || first.typicalError - second.typicalError,
  )[0]!.meaning;
}
