// Finds what the code needs and the call does not supply. An answer that turns on it is no fault of the code's.
import { compile, wordsOf } from "../../judge/call.ts";
import type { Case } from "../../judge/case.ts";
import { exampleOf } from "../../judge/obstacle.ts";
import type { Settings } from "../../judge/settings.ts";
import { XY_PLANE } from "../../judge/space.ts";
import { freeUses, treeOf } from "../../load/syntax.mjs";
import { listed } from "../../text/format.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { type TrialSetup, inPlane } from "./fit.ts";
import { inputsOf } from "./inputs.ts";
import type { Search, Setup } from "./search.ts";
import { HARMLESS } from "./shape.ts";
import { functionsReached, lastNameOf } from "./targets.ts";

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

/** What a call that does not work lacks, if that shows on easy cases. */
export function lackOf(expression: string, settings: Settings, setup: Setup): string | undefined {
  // With a z, so that code for spheres does not lack that.
  const cases = inPlane(
    settings.walls ? undefined : XY_PLANE,
    easyCases(settings).slice(0, THROW_CASES),
  );
  return (
    cases.map((pair) => lackBehindThrow(expression, pair, setup)).find(Boolean) ??
    lackOfValues(expression, setup, true)
  );
}

/** Why the call throws on this pair, if the cause is something that was not supplied. */
export function lackBehindThrow(expression: string, pair: Case, setup: Setup): string | undefined {
  const error = thrownBy(expression, pair, setup);
  if (!error) return undefined;
  const { name, message = "" } = error;
  const line = setup.loading?.lineOf(error);
  const throws = `It throws "${message}"${line ? ` at ${line.place}` : ""}`;
  const stop = setup.loading?.stop;
  if (name === "ReferenceError" && (stop ?? message.endsWith("is not defined"))) {
    if (stop) return `${stop}\nSo it lacks what comes after. ${throws}.`;
    return `${throws}.\nIf that name is not mistyped, load the script that has it: --with <script>, or --with <page.html>.`;
  }

  const watch = watched(expression, pair, setup);
  const messageWith = (path?: string): string | undefined => {
    watch.supplied.clear();
    if (path) watch.supplied.set(lastNameOf(path), 0);
    return thrownBy(watch.expression, pair, watch.setup)?.message;
  };
  const isCause = (path: string): boolean =>
    message.includes(`${lastNameOf(path)} is not`) || messageWith(path) !== message;
  const path = messageWith() === message ? [...watch.absent].findLast(isCause) : undefined;
  if (path)
    return `It needs ${path}, which the call does not supply. ${throws}.\nSupply it in --call.`;

  if (name !== "TypeError" || !line) return undefined;
  const unset = setup.loading!.unset.find((each) => wordsOf(line.text).includes(each));
  if (unset)
    return `${stop ? `${stop}\n` : ""}${throws}, and nothing has given ${unset} a value.\nSet it up in a script, or in --call.`;
  return stop && message.includes("is not a")
    ? `${stop}\nSo it may lack what comes after. ${throws}.`
    : undefined;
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
): string | undefined {
  if (!loading || !(loading.stop ?? isFarOff)) return undefined;
  const { stop, unset, fromPage } = loading;
  const sources = Array.from(functionsReached(expression, scope), String);
  const uses = sources.flatMap((source) => {
    const tree = treeOf(`(${source})`) ?? treeOf(`({${source}})`);
    return tree ? freeUses(tree, isFarOff ? [...unset, ...fromPage] : unset) : [];
  });
  // Old scripts keep scratch variables at the top level, and set them before each use.
  const isSet = (name: string): boolean =>
    sources.some((source) =>
      source
        .split(/\s=\s/)
        .slice(0, -1)
        .some((left) => /[\w$]+$/.exec(left)?.[0] === name),
    );
  const lacking = [...new Set(uses.map(({ name }) => name))].filter((name) => !isSet(name));
  if (lacking.length === 0) return undefined;
  if (stop && lacking.some((name) => unset.includes(name)))
    return `${stop}\nSo ${listed(lacking)}, which the function uses, got no value.`;
  return `It uses ${listed(lacking)}, which the file alone gives no real value.\nSet that in a script, and load it with --with, or make it a parameter.`;
}
