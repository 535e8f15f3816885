import { treeOf } from "../../load/syntax.mjs";
import type { Answer, Ask } from "../../judge/answer.ts";
import { type Call, type Scope, compile, detectorOf } from "../../judge/call.ts";
import { type Settings, planesOf } from "../../judge/settings.ts";
import { Guard } from "../../process/guard.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Case, Example } from "../../shapes/case.ts";
import { type Found, type Search, findCall } from "../find/find-call.ts";
import { inPlane } from "../find/fit.ts";
import { servedIn } from "../find/inputs.ts";
import { lackBehindThrow } from "../find/unsupplied.ts";
import { easyCases } from "../generate/easy-cases.ts";
import type { Subject } from "./subject.ts";

/** This many different error messages are looked into. */
const MOST_THROWS = 20;

/** A function, asked through its call expression. */
export function functionSubject(
  search: Search,
  given: Settings,
  found: Found = findCall(search, given),
): Subject & { ask: Ask } {
  const settings = { ...given, ...found.settings };
  const guard = new Guard();
  const guarded = <Result>(cases: readonly Case[], work: (pair: Example) => Result) =>
    guard.map(cases, (pair) => (search.announce?.(pair), work(exampleOf(pair))));

  const detect = detectorOf(found.call, search.scope);
  const easy = inPlane(planesOf(settings)[0], easyCases(settings));
  const overwrites = guarded(easy, overwriting(found.call, search.scope)).includes(true);
  const examined = new Set<string | undefined>();
  /** A throw for lack of something that we did not supply ends the audit, since it is no fault. */
  const checked = (answer: Answer, pair: Case): Answer => {
    if (answer.crash !== "throws" || examined.has(answer.detail) || examined.size >= MOST_THROWS)
      return answer;
    examined.add(answer.detail);
    const lack = lackBehindThrow(found.call.expression, pair, { ...search, guard });
    if (lack) throw new TypeError(lack.message);
    return answer;
  };
  return {
    kind: "function",
    settings,
    calling: { ...found, overwrites },
    ask: (cases) => guarded(cases, detect).map((answer, at) => checked(answer, cases[at]!)),
  };
}

/** Makes the call, and says whether that changed any argument but the out-parameter. */
function overwriting({ expression }: Call, scope: Scope): (pair: Example) => boolean {
  const [statement] = treeOf(expression)?.body ?? [];
  const tree = statement?.type === "ExpressionStatement" ? statement.expression : undefined;
  if (tree?.type !== "CallExpression") return () => false;
  const [callee, ...given] = [tree.callee, ...tree.arguments].map(({ start, end }) =>
    expression.slice(start!, end!),
  );
  const isOut = given.map((text) => servedIn(text).includes("out"));
  const $watch = (values: unknown[], call: (values: unknown[]) => void): boolean => {
    const inputs = values.map((value, at) => (isOut[at] ? null : value));
    const before: unknown = JSON.parse(JSON.stringify(inputs));
    call(values);
    return !holds(inputs, before);
  };
  return compile(
    `$watch([${given.join()}], ($) => (${callee})(...$))`,
    { ...scope, $watch },
    "result",
  );
}

/** Whether all the numbers of the earlier copy are still there. */
function holds(now: unknown, before: unknown): boolean {
  if (typeof before !== "object" || before === null)
    return typeof before !== "number" || now === before;
  return Object.entries(before).every(([key, value]) =>
    holds(Reflect.get(Object(now) as object, key), value),
  );
}
