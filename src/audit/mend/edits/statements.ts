// Edits of whole statements: one is dropped, or an early return is added.
import type { IfStatement, Node } from "@babel/types";
import { declaredBy, nodesIn } from "../../../load/syntax.mjs";
import { type Site, type SourceFile, isFunction, isGap, textOf, wordsIn } from "../sites.ts";
import { type Edit, type Splice, together } from "../splice.ts";
import { endsOfStep } from "./omissions.ts";
import { branchesOf } from "./slips.ts";
import { type Term, type Vocabulary, isName, isNumber, isRadius, kindOfResult } from "./terms.ts";

/** `sites` are those of one function. */
export function droppedStatements(sites: Site[]): Edit[] {
  const { file } = sites[0]!;
  const siteOf = (node: Node) => sites.find((site) => site.node === node && !isGap(site));
  const fixed = (nodes: Node[], text: string): Edit["tried"] =>
    nodes
      .flatMap((node) => siteOf(node) ?? [])
      .map((site) => ({ ...site, site, file: file.path, text }));
  const edits: Edit[] = [];
  const drops: { statement: Node; edit: Edit }[] = [];
  for (const site of sites.filter((each) => !isGap(each))) {
    const [holder, statement] = site.ancestors.slice(-2) as [Node, Node];
    const isInBlock = holder.type === "BlockStatement";
    if (statement.type === "ExpressionStatement" && isInBlock)
      edits.push({ cost: 4, tried: fixed([site.node], "0"), written: [deletion(file, statement)] });
    if (statement.type !== "IfStatement") continue;
    const { test, consequent, alternate } = statement;
    const keep = (branch: Node, text: string, cost: number) =>
      edits.push({
        cost,
        tried: fixed([test], text),
        written: [unwrapping(file, statement, branch)],
      });
    if (isInBlock) keep(consequent, "true", 4);
    if (alternate && isInBlock) keep(alternate, "false", 3);
    const tests = testsOf(statement);
    if (!tests || !isInBlock) continue;
    const edit = { cost: 2.7, tried: fixed(tests, "false"), written: [deletion(file, statement)] };
    drops.push({ statement, edit });
  }

  // A rule may take two `if`s in a row, and may be written out once for each of two vectors.
  const runs = drops.slice(1).flatMap(({ statement, edit }, at) => {
    const before = drops[at]!;
    const isNext = /^(\s|\/\/.*)*$/.test(file.text.slice(before.statement.end!, statement.start!));
    return isNext ? [{ statement, edit: together([before.edit, edit], 3) }] : [];
  });
  const shapeOf = ({ written }: Edit): string =>
    written!
      .map(({ start, end }) => file.text.slice(start, end).replace(/[a-z_$][\w$]*|\s/gi, ""))
      .join();
  for (const group of [drops, runs].map((each) => each.map(({ edit }) => edit))) {
    for (const edit of group) {
      const twins = group.filter((other) => shapeOf(other) === shapeOf(edit));
      const isApart =
        new Set(twins.flatMap(({ tried }) => tried.map(({ site }) => site))).size ===
        2 * edit.tried.length;
      edits.push(
        edit,
        ...(twins.length === 2 && twins[0] === edit && isApart ? [together(twins, 3)] : []),
      );
    }
  }
  return edits;
}

/** The tests of an `if` and its `else if`s, unless it ends with an `else`. */
function testsOf({ test, alternate }: IfStatement): Node[] | undefined {
  const later = alternate?.type === "IfStatement" ? testsOf(alternate) : alternate ? undefined : [];
  return later && [test, ...later];
}

/** Takes the statement's lines with it, if nothing else is on them. */
function deletion({ path, text }: SourceFile, { start, end }: Node): Splice {
  const indent = /(?<=\n)[ \t]*$/.exec(text.slice(lineStart(text, start!) - 1, start!))?.[0];
  const [rest, lineEnd] = /^[ \t]*(\r?\n)?/.exec(text.slice(end!))!;
  const isAlone = indent !== undefined && lineEnd !== undefined;
  const to = end! + (isAlone || !lineEnd ? rest.length : 0);
  return { file: path, start: start! - (isAlone ? indent.length : 0), end: to, text: "" };
}

/** Puts one branch in place of the whole `if`, at the depth of the `if`. */
function unwrapping(file: SourceFile, statement: Node, branch: Node): Splice {
  const isBlock = branch.type === "BlockStatement";
  const inner = isBlock ? textOf(file, branch).slice(1, -1).trim() : textOf(file, branch);
  const first = isBlock ? (branch.body[0] ?? branch) : branch;
  const text = inner.replaceAll(`\n${indentOf(file, first)}`, `\n${indentOf(file, statement)}`);
  return { file: file.path, start: statement.start!, end: statement.end!, text };
}

const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at - 1) + 1;

function indentOf({ text }: SourceFile, { start }: Node): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, start!), start!))![0];
}

/** Early returns for a gap. They test what was just worked out, and leave as the function does elsewhere. */
export function earlyReturns(site: Site, vocabulary: Vocabulary): Edit[] {
  const { file, node, start } = site;
  const { body } = site.ancestors.at(-1) as Node & { body: Node[] };
  const before = body.slice(0, body.indexOf(node) + 1);
  // The gap must follow the statement that sets the value, or the `if`s that come straight after it.
  const setter = before.findLast(({ type }) => type !== "IfStatement");
  const next = body[before.length]!;
  const setters =
    setter === node
      ? [node]
      : before.slice(
          before.findLastIndex(
            (each) => each.type === "IfStatement" && each.end! < setter?.start!,
          ) + 1,
        );
  const set = setters.flatMap((each) => [...declaredBy(each), ...assignedBy(file, each)]);
  const terms = vocabulary.at(start);
  const numbers = terms.filter((term) => isNumber(term) && (isName(term) || isRadius(term)));
  // A value that is next compared with null may be no number yet.
  const isChecked = ({ text }: Term): boolean =>
    next.type === "IfStatement" &&
    /null|undefined/.test(textOf(file, next.test)) &&
    wordsIn(textOf(file, next.test)).includes(text);
  const tests = numbers
    .filter((term) => set.includes(term.text) && !isChecked(term))
    .flatMap((term) => testsFor(term, numbers, endsOfStep(terms)));

  const lineEnd = /^\r?\n/.exec(file.text.slice(start, start + 2))?.[0];
  const lead = lineEnd ? lineEnd + indentOf(file, next) : " ";
  const exits = exitsOf(site).filter((exit) =>
    wordsIn(exit.replace(/\.\w+|\w+:/g, "")).every((word) => vocabulary.isKnownAt(word, start)),
  );
  return tests.flatMap(([cost, test]) =>
    exits.map((exit) => ({
      cost: cost + (setter === node ? 0 : 0.2),
      tried: [{ site, file: file.path, start, end: start, text: `${lead}if (${test})${exit}` }],
    })),
  );
}

function assignedBy(file: SourceFile, statement: Node): string[] {
  const assignment = statement.type === "ExpressionStatement" && statement.expression;
  return assignment && assignment.type === "AssignmentExpression"
    ? [textOf(file, assignment.left)]
    : [];
}

function testsFor(term: Term, numbers: Term[], ends: string[]): [cost: number, test: string][] {
  const name = term.text;
  const others = numbers.filter((other) => other !== term).map(({ text }) => text);
  const radii = numbers
    .filter((other) => other !== term && isRadius(other))
    .map(({ text }) => text);
  const tests: [number, string[]][] = [
    [3.2, [`${name} < 0`, ...ends.map((end) => `${name} > ${end}`)]],
    [3.5, [`${name} <= 0`, `${name} >= 0`, `${name} === 0`]],
    [4, [`${name} > 0`, ...ends.map((end) => `${name} < 0 || ${name} > ${end}`)]],
    [4.5, radii.flatMap((r) => [`${name} <= ${r}`, `${name} > ${r}`])],
    [5, radii.flatMap((r) => [`${name} <= ${r} * ${r}`, `${name} > ${r} * ${r}`])],
    [6, others.flatMap((other) => [`${name} <= ${other}`, `${name} > ${other}`])],
  ];
  return tests.flatMap(([cost, some]) => some.map((test): [number, string] => [cost, test]));
}

/** What may follow `if (…)`, in the function's own style: how it leaves elsewhere, or its plainest answers. */
function exitsOf({ file, ancestors }: Site): string[] {
  const inner = ancestors.findLast(isFunction)!;
  const own = nodesIn(inner, (_, around) => around.findLast(isFunction) === inner);
  const isInLoop = ancestors
    .slice(ancestors.indexOf(inner))
    .some(({ type }) => /^(For|While|DoWhile)/.test(type));
  const returns = own.filter((node) => node.type === "ReturnStatement");
  const answers = returns
    .flatMap(({ argument }) => (argument ? branchesOf(argument) : []))
    .flatMap((value) => {
      if (kindOfResult(value) === "flag") return ["true", "false"];
      if (value.type !== "ObjectExpression")
        return [textOf(file, value), ...(/Literal|Call/.test(value.type) ? [] : ["0"])];
      // For balls that touch already, the one field that is worked out is a time of 0.
      const worked = value.properties.filter(
        (each) => each.type === "ObjectProperty" && !each.value.type.endsWith("Literal"),
      );
      const [time] = worked.map((each) => textOf(file, each));
      return [
        worked.length === 1
          ? textOf(file, value).replace(
              new RegExp(`(?<=[{,]\\s*)${wordsIn(time!)[0]}\\b[^,}]*?(?=\\s*[,}])`),
              `${wordsIn(time!)[0]}: 0`,
            )
          : textOf(file, value),
      ];
    });
  const end = returns.some((each) => textOf(file, each).endsWith(";")) ? ";" : "";
  const statements = [
    ...answers.map((answer) => `return ${answer}${end}`),
    ...(isInLoop ? [`continue${end}`] : []),
  ];

  const guards = own.filter(
    (node) =>
      node.type === "IfStatement" &&
      !node.alternate &&
      ancestors.at(-1)!.type === "BlockStatement" &&
      (ancestors.at(-1) as Node & { body: Node[] }).body.includes(node),
  ) as IfStatement[];
  const tails = guards
    .map((guard) => file.text.slice(guard.test.end!, guard.end!).replace(/^[\s)]*\)/, ""))
    .filter((tail) => /\breturn\b/.test(tail));
  const model = tails.find((tail) => /^\s*{?\s*return\b[^;\n]*;?\s*}?$/.test(tail)) ?? " return";
  return [
    ...new Set([
      ...statements.map((each) =>
        model.replace(/return\b(?:[^;\r\n]*;|[^\r\n]*$|[^\r\n]*(?=\r?\n))/, () => each),
      ),
      ...tails,
    ]),
  ];
}
