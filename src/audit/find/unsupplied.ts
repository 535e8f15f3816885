// Finds what the code needs and the call does not supply. An answer that turns on it is no fault of the code's.
import { freeUses, treeOf } from "../../load/syntax.mjs";
import { compile, wordsOf } from "../../judge/call.ts";
import { type Settings, planeWithDepth } from "../../judge/settings.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { listed } from "../../text/format.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { type TrialSetup, inPlane } from "./fit.ts";
import { inputsOf } from "./inputs.ts";
import { functionsReached, treeOfFunction } from "./names-used.ts";
import type { Search, Setup } from "./search.ts";
import { HARMLESS } from "./shape.ts";
import { lastNameOf } from "./targets.ts";

/** How many cases are tried, to see whether a call throws for lack of something. */
const THROW_CASES = 8;

/** A call that notes which absent fields and arguments the code asks for. */
export interface Watched {
  expression: string;
  setup: Setup;
  /** Each as a path, such as `ball.mass`. It grows as the call is made. */
  absent: Set<string>;
  /** The value to give for each absent name, in place of undefined. */
  supplied: Map<string, unknown>;
}

export function watched(expression: string, pair: Case, setup: Setup): Watched {
  const [absent, supplied] = [new Set<string>(), new Map<string, unknown>()];
  const $watch = (value: unknown, path: string): unknown => {
    if (value === undefined) return (absent.add(path), supplied.get(lastNameOf(path)));
    if (!/Object|\bArray/.test(Object.prototype.toString.call(value))) return value;
    return new Proxy(value as object, {
      get: (target, key): unknown =>
        typeof key === "symbol" || HARMLESS.includes(key) || /^(v?z|\d+)$/.test(key)
          ? Reflect.get(target, key)
          : $watch(Reflect.get(target, key), `${path}.${key}`),
    });
  };
  const insertions = inputsOf(expression, pair, setup)
    .filter(
      ({ isArgument, optional, uses, text }) =>
        isArgument && !uses.includes("out") && !(optional && /^(undefined)?$/.test(text)),
    )
    .flatMap(({ name, start, end, text }) =>
      text === ""
        ? [
            {
              at: end,
              text: `${expression[end - 1] === "(" ? "" : ","} $watch(undefined, "${name}")`,
            },
          ]
        : [
            { at: start, text: "$watch(" },
            { at: end, text: `, "${name}")` },
          ],
    );
  return {
    expression: insertions
      .sort((first, second) => first.at - second.at)
      .reduceRight(
        (whole, { at, text }) => whole.slice(0, at) + text + whole.slice(at),
        expression,
      ),
    setup: { ...setup, scope: { ...setup.scope, $watch } },
    absent,
    supplied,
  };
}

/** Something that the code needs and does not get. */
export interface Lack {
  /** What it is, and how to supply it. */
  message: string;
  /** It is a field or an argument, which another call might have supplied. */
  isOfTheCall?: boolean;
}

/** What a call that does not work lacks, if that shows on easy cases. */
export function lackOf(expression: string, settings: Settings, setup: Setup): Lack | undefined {
  // With a z, so that code for spheres does not lack that.
  const cases = inPlane(planeWithDepth(settings), easyCases(settings).slice(0, THROW_CASES));
  return (
    cases.map((pair) => lackBehindThrow(expression, pair, setup)).find(Boolean) ??
    lackOfValues(expression, setup, true)
  );
}

/** Why the call throws on this pair, if the cause is something that was not supplied. */
export function lackBehindThrow(expression: string, pair: Case, setup: Setup): Lack | undefined {
  const error = thrownBy(expression, pair, setup);
  if (!error) return undefined;
  const { name, message = "" } = error;
  const line = setup.loading?.lineOf(error);
  const throws = `It throws "${message}"${line ? ` at ${line.place}` : ""}`;
  const stop = setup.loading?.stop;
  if (name === "ReferenceError") {
    const cure =
      "If that name is not mistyped, load the script that has it: --with <script>, or --with <page.html>.";
    return {
      message: stop ? `${stop}\nSo it lacks what comes after. ${throws}.` : `${throws}.\n${cure}`,
    };
  }

  const watch = watched(expression, pair, setup);
  const throwsAlikeWith = (path?: string, value?: unknown): boolean => {
    watch.supplied.clear();
    if (path) watch.supplied.set(lastNameOf(path), value);
    return thrownBy(watch.expression, pair, watch.setup)?.message === message;
  };
  const isCause = (path: string): boolean =>
    [0, () => {}].some((value) => !throwsAlikeWith(path, value));
  const path = throwsAlikeWith() ? [...watch.absent].findLast(isCause) : undefined;
  if (path)
    return {
      message: `It needs ${path}, which the call does not supply. ${throws}.\nSupply it in --call.`,
      isOfTheCall: true,
    };

  if (name !== "TypeError" || !line) return undefined;
  const unset = setup.loading!.unset.find((each) => wordsOf(line.text).includes(each));
  if (unset)
    return {
      message: `${stop ? `${stop}\n` : ""}${throws}, and nothing has given ${unset} a value.\nSet it up in a script, or in --call.`,
    };
  return stop ? { message: `${stop}\nSo it may lack what comes after. ${throws}.` } : undefined;
}

function thrownBy(
  expression: string,
  pair: Case,
  { scope, guard }: TrialSetup,
): Partial<Error> | undefined {
  let thrown: Partial<Error> | undefined;
  guard.map([pair], () => {
    try {
      compile(expression, scope, "result")(exampleOf(pair));
    } catch (error) {
      // An error from a script's own global scope is no instance of our Error.
      thrown = Object(error) as Partial<Error>;
    }
  });
  return thrown;
}

/**
 * Code that uses a name with no value is wrong without throwing. After a script has stopped, that is always
 * an obstacle. Otherwise the name may do no harm, and is blamed only if the call `isFarOff`.
 */
export function lackOfValues(
  expression: string,
  { scope, loading }: Search,
  isFarOff: boolean,
): Lack | undefined {
  if (!loading || !(loading.stop ?? isFarOff)) return undefined;
  const { stop, unset, fromPage } = loading;
  const trees = [...functionsReached(treeOf(`(${expression}\n)`), scope)].flatMap(
    (run) => treeOfFunction(run) ?? [],
  );
  const uses = trees.flatMap((tree) => freeUses(tree, isFarOff ? [...unset, ...fromPage] : unset));
  // Old scripts keep scratch variables at the top level, and set them before each use.
  const isSet = (name: string): boolean =>
    uses.some(
      (use) =>
        use.name === name &&
        use.parent.type === "AssignmentExpression" &&
        use.parent.left.start === use.start,
    );
  const lacking = [...new Set(uses.map(({ name }) => name))].filter((name) => !isSet(name));
  if (lacking.length === 0) return undefined;
  if (stop && lacking.some((name) => unset.includes(name)))
    return { message: `${stop}\nSo ${listed(lacking)}, which the function uses, got no value.` };
  return {
    message: `It uses ${listed(lacking)}, which the file alone gives no real value.\nSet that in a script, and load it with --with, or make it a parameter.`,
  };
}
