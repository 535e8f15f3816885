// Edits that add a test: an early return, an `if` before a statement, or one more bound in a condition.
import type { Node } from "@babel/types";
import { declaredBy, nodesIn } from "../../../load/syntax.mjs";
import { type Site, type SourceFile, isFunction, textOf, wordsIn } from "./sites.ts";
import type { Edit } from "./splice.ts";
import { indentOf } from "./drops.ts";
import { branchesOf } from "./slips.ts";
import { type Idea, RANK, type Spot, followedBy, precededBy } from "./spot.ts";
import {
  type Term,
  type Vocabulary,
  endsOfStep,
  isName,
  isNumber,
  isRadius,
  kindOfResult,
} from "./terms.ts";

type Test = [cost: number, test: string];

/** The terms that a new test may compare. */
const comparable = (terms: Term[]): Term[] =>
  terms.filter((term) => isNumber(term) && (isName(term) || isRadius(term)));
const blockOf = ({ ancestors }: Site): Node[] =>
  Reflect.get(
    ancestors.findLast(({ type }) => type === "BlockStatement")!,
    "body",
  ) as Node[];

/** A condition that lacks one side of a range, such as `t >= 0 &&`. */
export function* boundsAt(spot: Spot): Generator<Idea> {
  const { node, terms } = spot;
  if (node.type !== "BinaryExpression" && node.type !== "UnaryExpression")
    yield [3, spot.wrap({ before: "!", after: "", rank: RANK.unary, needs: RANK.unary })];
  const [numbers, ends] = [comparable(terms), endsOfStep(terms)];
  const [, tested, sign, limit] =
    /(?:^|(?:&&|\|\|) )([\w$]+) ?([<>])=? ?([\w$.]+)/.exec(spot.text) ?? [];
  for (const { text } of numbers.filter(isName)) {
    const upper = [...ends, ...(text === tested ? numbers.map((each) => each.text) : [])].filter(
      (end) => end !== text,
    );
    if (text !== tested) {
      const tests = ["&& # >= 0", "&& # < 0", "&& # > 0", "|| # < 0", "|| # >= 0", "|| # === 0"];
      for (const each of [...tests, ...upper.flatMap((end) => [`&& # <= ${end}`, `|| # > ${end}`])])
        yield [
          4.5,
          spot.wrap(
            followedBy(
              each.slice(0, 2),
              each.slice(3).replace("#", () => text),
            ),
          ),
        ];
    } else if (limit !== "0") {
      yield [
        2,
        spot.wrap(
          sign === "<" ? precededBy(`${text} >= 0`, "&&") : precededBy(`${text} < 0`, "||"),
        ),
      ];
    } else {
      for (const end of upper) {
        const form =
          sign === "<"
            ? followedBy("||", `${text} > ${end}`)
            : followedBy("&&", `${text} <= ${end}`);
        yield [ends.includes(end) ? 2 : 3.5, spot.wrap(form)];
      }
    }
  }
}

/** For a statement that should run only while a value that was just worked out is in its range. */
export function conditionsFor(site: Site, vocabulary: Vocabulary): Edit[] {
  const [holder, statement] = site.ancestors.slice(-2) as [Node, Node];
  if (statement.type !== "ExpressionStatement" || holder.type !== "BlockStatement") return [];
  const terms = vocabulary.at(site.start);
  const [numbers, ends] = [comparable(terms), endsOfStep(terms)];
  const set = setBy(
    site.file,
    holder.body.slice(0, holder.body.indexOf(statement as never)).slice(-1),
  );
  const tests = numbers
    .filter(({ text }) => set.includes(text))
    .flatMap(({ text }): Test[] => [
      [4, `${text} >= 0`],
      ...[...ends, ...numbers.map((each) => each.text)].map((end): Test => [
        5,
        `${text} >= 0 && ${text} <= ${end}`,
      ]),
    ]);
  const insert = (at: number, text: string) => ({
    site,
    file: site.file.path,
    start: at,
    end: at,
    text,
  });
  return tests.map(([cost, test]) => ({
    cost,
    tried: [insert(site.start, `${test} && (`), insert(site.end, ")")],
    written: [insert(statement.start!, `if (${test}) `)],
  }));
}

/** Early returns for a gap. They test what was just worked out, and leave as the function does elsewhere. */
export function earlyReturns(site: Site, vocabulary: Vocabulary): Edit[] {
  const { file, node, start } = site;
  const body = blockOf(site);
  const [before, next] = [body.slice(0, body.indexOf(node) + 1), body[body.indexOf(node) + 1]!];
  // After an `if`, all that was set since the `if`s before it still counts as just worked out.
  const isIf = ({ type }: Node): boolean => type === "IfStatement";
  const setters = before.slice(0, before.findLastIndex((each) => !isIf(each)) + 1);
  const set = setBy(file, isIf(node) ? setters.slice(setters.findLastIndex(isIf) + 1) : [node]);
  // A value that is next compared with null may be no number yet.
  const check = next.type === "IfStatement" ? wordsIn(textOf(file, next.test)) : [];
  const unsure = check.includes("null") || check.includes("undefined") ? check : [];
  const terms = vocabulary.at(start);
  const tests = comparable(terms)
    .filter(({ text }) => set.includes(text) && !unsure.includes(text))
    .flatMap((term) => testsFor(term, terms));

  const lineEnd = /^\r?\n/.exec(file.text.slice(start, start + 2))?.[0];
  const lead = lineEnd ? lineEnd + indentOf(file, next) : " ";
  const exits = exitsOf(site).filter((exit) =>
    wordsIn(exit.replace(/\.\w+|\w+:/g, "")).every((word) => vocabulary.isKnownAt(word, start)),
  );
  return tests.flatMap(([cost, test]) =>
    exits.map((exit) => ({
      cost: cost + (isIf(node) ? 0.2 : 0),
      tried: [{ site, file: file.path, start, end: start, text: `${lead}if (${test})${exit}` }],
    })),
  );
}

function setBy(file: SourceFile, statements: Node[]): string[] {
  return statements.flatMap((each) =>
    each.type === "ExpressionStatement" && each.expression.type === "AssignmentExpression"
      ? [textOf(file, each.expression.left)]
      : declaredBy(each),
  );
}

function testsFor({ text: name }: Term, terms: Term[]): Test[] {
  const others = comparable(terms).filter(({ text }) => text !== name);
  const [names, radii] = [others, others.filter(isRadius)].map((some) =>
    some.map(({ text }) => text),
  ) as [string[], string[]];
  const ends = endsOfStep(terms);
  const tests: [number, string[]][] = [
    [
      3.2,
      [
        `${name} < 0`,
        ...ends.map((end) => `${name} > ${end}`),
        ...radii.map((r) => `${name} <= ${r}`),
      ],
    ],
    [3.5, [`${name} <= 0`, `${name} >= 0`, `${name} === 0`]],
    [4, [`${name} > 0`, `!(${name} > 0)`, ...ends.map((end) => `${name} < 0 || ${name} > ${end}`)]],
    [
      4.5,
      radii.flatMap((r) => [`${name} > ${r}`, `${name} <= ${r} * ${r}`, `${name} > ${r} * ${r}`]),
    ],
    [
      6,
      names.flatMap((other) => [
        `${name} <= ${other}`,
        `${name} > ${other}`,
        `${name} < 0 || ${name} > ${other}`,
      ]),
    ],
  ];
  return tests.flatMap(([cost, some]) => some.map((test): Test => [cost, test]));
}

/** What may follow `if (…)`: what follows it elsewhere in the block, or a plain answer in the same style. */
function exitsOf(site: Site): string[] {
  const { file, ancestors } = site;
  const inner = ancestors.findLast(isFunction)!;
  const returns = nodesIn(inner, (_, around) => around.findLast(isFunction) === inner).filter(
    (node) => node.type === "ReturnStatement",
  );
  const answers = returns
    .flatMap(({ argument }) => (argument ? branchesOf(argument) : []))
    .flatMap((value) => answersLike(value, file));
  const isInLoop = ancestors
    .slice(ancestors.indexOf(inner))
    .some(({ type }) => /^(For|While|DoWhile)/.test(type));
  const end = returns.some((each) => textOf(file, each).endsWith(";")) ? ";" : "";
  const statements = [
    ...answers.map((answer) => `return ${answer}`),
    ...(isInLoop ? ["continue"] : []),
  ];

  const tails = blockOf(site)
    .flatMap((each) =>
      each.type === "IfStatement" && !each.alternate
        ? file.text.slice(each.test.end!, each.end!)
        : [],
    )
    .map((tail) => tail.replace(/^[\s)]*\)/, ""))
    .filter((tail) => /\breturn\b/.test(tail));
  const [, open = " ", brace] =
    tails.map((tail) => /^(\s*({\s*)?)return\b/.exec(tail)).find(Boolean) ?? [];
  const close = brace ? /\s*}$/.exec(tails.find((tail) => tail.startsWith(open))!)![0] : "";
  return [...new Set([...statements.map((each) => open + each + end + close), ...tails])];
}

/** The answer itself, or what it would be for a miss or for balls that touch already. */
function answersLike(value: Node, file: SourceFile): string[] {
  if (kindOfResult(value) === "flag") return ["true", "false"];
  if (value.type !== "ObjectExpression")
    return [textOf(file, value), ...(/Literal|Call/.test(value.type) ? [] : ["0"])];
  const [time, ...more] = value.properties.filter(
    (each) => each.type === "ObjectProperty" && !each.value.type.endsWith("Literal"),
  );
  if (!time || more.length > 0) return [textOf(file, value)];
  const zero = `${wordsIn(textOf(file, time))[0]}: 0`;
  return [
    file.text.slice(value.start!, time.start!) + zero + file.text.slice(time.end!, value.end!),
  ];
}
