// Edits that drop a statement, or keep just one branch of an `if`.
import type { IfStatement, Node } from "@babel/types";
import { type Site, type SourceFile, isGap, textOf } from "./sites.ts";
import { type Edit, type Splice, together } from "./splice.ts";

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
    if (isInBlock) keep(consequent, "true", alternate ? 3 : 4);
    if (alternate && isInBlock) keep(alternate, "false", 2.5);
    const tests = testsOf(statement);
    if (!tests || !isInBlock) continue;
    const edit = { cost: 2, tried: fixed(tests, "false"), written: [deletion(file, statement)] };
    drops.push({ statement, edit });
  }

  // A rule may take two `if`s in a row, and may be written out once for each of two vectors.
  const runs = drops.slice(1).flatMap(({ statement, edit }, at) => {
    const before = drops[at]!;
    const isNext = /^(\s|\/\/.*)*$/.test(file.text.slice(before.statement.end!, statement.start!));
    return isNext ? [{ statement, edit: together([before.edit, edit], 2.1) }] : [];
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
        ...(twins.length === 2 && twins[0] === edit && isApart ? [together(twins, 2.1)] : []),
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

export function indentOf({ text }: SourceFile, { start }: Node): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, start!), start!))![0];
}
