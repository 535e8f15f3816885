// The usual parts of node:assert, for notebooks that check their results.
import { inspect } from "node-inspect-extracted";

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown, message?: Message) => void;

function fail(message: Message = "Failed"): never {
  throw message instanceof Error
    ? message
    : Object.assign(new Error(message), { name: "AssertionError" });
}

function ok(value: unknown, message?: Message): void {
  if (!value) fail(message ?? "An assertion failed.");
}

/** Equal values are described alike, whatever the order of their keys. */
function isDeeplyEqual(actual: unknown, expected: unknown): boolean {
  const whole = { depth: Infinity, maxArrayLength: null, maxStringLength: null, sorted: true };
  return inspect(actual, whole) === inspect(expected, whole);
}

function comparing(
  name: string,
  areEqual: (actual: unknown, expected: unknown) => boolean,
): Record<string, Comparison> {
  const comparison =
    (wanted: boolean): Comparison =>
    (actual, expected, message) => {
      if (areEqual(actual, expected) === wanted) return;
      fail(
        message ??
          `An assertion failed: expected ${wanted ? "" : "anything but "}${inspect(expected)}, and got ${inspect(actual)}.`,
      );
    };
  return {
    [name]: comparison(true),
    [`not${name[0]!.toUpperCase()}${name.slice(1)}`]: comparison(false),
  };
}

function throws(act: () => unknown): void {
  try {
    act();
  } catch {
    return;
  }
  fail("An assertion failed: nothing was thrown.");
}

function assertWith(areEqual: (actual: unknown, expected: unknown) => boolean): object {
  return Object.assign((value: unknown, message?: Message) => ok(value, message), {
    ok,
    fail,
    throws,
    match: (text: string, pattern: RegExp, message?: Message) => ok(pattern.test(text), message),
    ...comparing("equal", areEqual),
    ...comparing("strictEqual", Object.is),
    ...comparing("deepEqual", isDeeplyEqual),
    ...comparing("deepStrictEqual", isDeeplyEqual),
  });
}

export const strict = assertWith(Object.is);
export const loose = Object.assign(
  // oxlint-disable-next-line eqeqeq -- That is what the loose kind means.
  assertWith((actual, expected) => actual == expected || Object.is(actual, expected)),
  { strict },
);
