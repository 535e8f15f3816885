// Pairs as TypeScript source, with every digit, and as the columns of a case file.
import type { PairKind, Shape, ShapeKind } from "./kind.ts";
import { copyOf, pairKindOf } from "./kinds.ts";

/** A line for each shape, as messages print them. `sweptlab explain` takes two balls back. */
export function pairLines(a: Shape, b: Shape, dt: number = 1): string[] {
  const kind = pairKindOf(a, b);
  return [
    `a = ${shapeCode(kind.a, a)}`,
    `${kind.second} = ${shapeCode(kind.b, b)}${dt === 1 ? "" : `, dt = ${dt}`}`,
  ];
}

/** A program that asks when the pair touches. */
export function pairCode(
  [a, b]: readonly [Shape, Shape],
  dt: number,
  alsoImported: string[] = [],
): string {
  const { query, second } = pairKindOf(a, b);
  return [
    `import { ${[...alsoImported, query.name].join(", ")} } from "${query.from}";`,
    "",
    ...pairLines(a, b).map((line) => `const ${line};`),
    `console.log(${query.name}(a, ${second}${dt === 1 ? "" : `, ${dt}`}));`,
  ].join("\n");
}

function shapeCode(kind: ShapeKind, shape: Shape): string {
  return codeOf(copyOf(kind, shape));
}

function codeOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(codeOf).join(", ")}]`;
  if (typeof value !== "object") return Object.is(value, -0) ? "-0" : String(value as number);
  return `{ ${Object.entries(value!)
    .map(([name, each]) => `${name}: ${codeOf(each)}`)
    .join(", ")} }`;
}

/** A field for each of `caseColumnsOf`. A polygon's corners share one, as "[x y x y …]". */
export function caseFieldsOf(a: Shape, b: Shape): (number | string)[] {
  const kind = pairKindOf(a, b);
  return [...fieldsOf(kind.a, a), ...fieldsOf(kind.b, b)];
}

function fieldsOf({ fields, numbersOf }: ShapeKind, shape: Shape): (number | string)[] {
  const [numbers, last] = [numbersOf(shape), fields.length - 1];
  return numbers.length === fields.length
    ? numbers
    : [...numbers.slice(0, last), `[${numbers.slice(last).join(" ")}]`];
}

/** Those of a, and those of b. A wall's ends need no prefix. */
export function caseColumnsOf({ a, b }: PairKind): [a: string[], b: string[]] {
  return [
    a.fields.map((field) => `a${field}`),
    b.fields.map((field) => (/\d/.test(field) ? field : `b${field}`)),
  ];
}
