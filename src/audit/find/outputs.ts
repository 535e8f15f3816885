// Finds the normal and the point among what a call gives, and names the fields that are left.
import { type TouchPart, withTouch } from "../../judge/answer.ts";
import type { Call } from "../../judge/call.ts";
import { marginsOf } from "../../judge/margins.ts";
import type { Settings } from "../../judge/settings.ts";
import { fits, meaningsOf } from "../../judge/touch.ts";
import { type Sample, asWritten, pathsIn } from "./fields.ts";
import type { Fit } from "./fit.ts";
import { type Input, mixesShapes } from "./inputs.ts";

interface Vector {
  /** In lower case, and without underscores. */
  name: string;
  /** The paths of x, y and perhaps z. On the floor, y has none. */
  paths: (string | undefined)[];
}

const OF_THE_TOUCH = "(hit|contact|collision|impact|touch|intersect|intersection)";
/** These names leave no doubt, whatever the values are. */
const NAMES: Record<TouchPart, RegExp> = {
  normal: new RegExp(
    `^(${OF_THE_TOUCH}|surface|wall|unit|world|out)?(normal|norm|nrm|n)(vec|vector)?$`,
  ),
  point: new RegExp(
    `^(${OF_THE_TOUCH}(point|pt|pos|position)?|(world|out)?point|pointof${OF_THE_TOUCH}|p)$`,
  ),
};
/** These may lie along the normal, or at the point, on most hits, and yet mean something else. */
const SOMETHING_ELSE =
  /vel|^(new)?v\d?$|impulse|force|push|mtv|pen|sep|overlap|bounce|reflect|slide|next|new|end/;
/** A vector of any other name must be right on this share of the easy hits. */
const MOSTLY = 0.6;

/** The first `easy` samples of the fit are easy cases. */
export function outputsOf(
  inputs: Input[],
  { samples, answers, found }: Fit,
  easy: number,
  settings: Settings,
): Pick<Call, TouchPart> & { unread: string[]; others: string[] } {
  const isTouch = ({ truth }: Sample, at: number): boolean => !!truth && answers[at]!.hit;
  const [hits, easyHits] = [samples.filter(isTouch), samples.slice(0, easy).filter(isTouch)];
  const valuesOf = ({ paths }: Vector, { fields }: Sample): unknown[] =>
    paths.map((path) => (path ? fields.get(path) : 0));
  const numbers = pathsIn(hits).filter(
    (path) =>
      path !== found.time && hits.some(({ fields }) => typeof fields.get(path) === "number"),
  );
  // A vector that never changes is a default that nothing wrote to.
  const vectors = vectorsAmong(numbers, settings).filter(
    (vector) =>
      new Set(
        hits
          .filter((hit) => valuesOf(vector, hit)[0] != null)
          .map((hit) => String(valuesOf(vector, hit))),
      ).size > 1,
  );

  // A call that passes differences hides where the balls are, so its points are in a frame of its own.
  const hidesPlaces = mixesShapes(inputs);
  const isMostly = (part: TouchPart, vector: Vector): boolean =>
    !SOMETHING_ELSE.test(vector.name) &&
    // Seen from the other ball, the point lies along the normal.
    !(part === "normal" && hidesPlaces) &&
    meaningsOf(part, samples[0]!.pair).some((meaning) => {
      const right = easyHits.filter((sample) => {
        const [{ pair, truth }, values] = [sample, valuesOf(vector, sample)];
        const answer = withTouch({ hit: true }, values, values);
        return (
          answer[part] &&
          fits(part, meaning, { pair, answer, truth: truth! }, marginsOf(pair, settings))
        );
      });
      return right.length > MOSTLY * easyHits.length;
    });
  const [normal, point] = (["normal", "point"] as const).map((part) => {
    const named = vectors.filter(
      ({ name }) => NAMES[part].test(name) && !(part === "point" && hidesPlaces),
    );
    return (
      named.find((each) => isMostly(part, each)) ??
      named[0] ??
      vectors.find((each) => isMostly(part, each))
    );
  });

  const read = [found.verdict, found.time, ...(normal?.paths ?? []), ...(point?.paths ?? [])];
  const listOf = ({ paths }: Vector): string => `[${paths.map((path) => path ?? 0).join(", ")}]`;
  return {
    ...(normal && { normal: listOf(normal) }),
    ...(point && { point: listOf(point) }),
    others: numbers.filter((path) => !read.some((each) => each && fieldOf(each) === fieldOf(path))),
    unread: unreadAmong(
      samples,
      read.filter((path) => path !== undefined),
    ),
  };
}

/** Numbers whose paths differ only in x, y and z, and neighbours in a list. */
function vectorsAmong(numbers: string[], { spheres, floor }: Settings): Vector[] {
  return numbers.flatMap((path) => {
    const [, holder = "", key = ""] = /^(.*)\?\.(.*)$/.exec(path) ?? [];
    const index = /^\[(\d+)]$/.exec(key)?.[1];
    const [, before, letter, after] = /^(.*)(x)(.*)$/i.exec(key) ?? [];
    if (index === undefined && !letter) return [];
    const [x, y, z] = [0, 1, 2].map((axis) => {
      const sibling = letter
        ? before! + (letter === "x" ? "xyz" : "XYZ")[axis]! + after!
        : `[${Number(index) + axis}]`;
      return numbers.find((each) => each === `${holder}?.${sibling}`);
    });
    if (spheres ? !(y && z) : !(y ?? z)) return [];
    const ownName = Number(index) > 0 ? "" : holder.split("?.").at(-1)!;
    const name = (letter && (before! + after!).replaceAll("_", "")) || ownName.replaceAll("_", "");
    const paths = spheres ? [x, y, z] : floor ? [x, undefined, z ?? y] : [x, y ?? z];
    // A field `p` may be anything, but `px` and `py` are a case file's names for the point.
    return { name: ownName === "p" ? "" : name.toLowerCase(), paths };
  });
}

/** A function may return its out-parameter, and then each field has two paths. */
function fieldOf(path: string): string {
  return path.replace(/^(result|out)/, "");
}

/** The outermost fields of which nothing was read. */
function unreadAmong(samples: Sample[], read: string[]): string[] {
  const holders = read
    .filter((path) => /\?\.([xyz]|\[\d])$/.test(path))
    .map((path) => path.replace(/\?\.[^.]*$/, ""));
  const isRead = (path: string): boolean =>
    read
      .map(fieldOf)
      .some((each) => each === fieldOf(path) || each.startsWith(`${fieldOf(path)}?.`));
  const isData = (path: string): boolean =>
    samples.some(
      ({ fields }) => fields.get(path) != null && typeof fields.get(path) !== "function",
    );
  return pathsIn(samples)
    .filter((path) => {
      const holder = path.replace(/\?\.[^.]*$/, "");
      const isOutermost =
        !holder.includes("?.") ||
        (isRead(holder) && !holders.map(fieldOf).includes(fieldOf(holder)));
      return holder !== path && isOutermost && !isRead(path) && isData(path);
    })
    .map((path) => asWritten(path).replace(/^(result|out)\./, ""));
}
