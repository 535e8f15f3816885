// Lists the edits worth trying, the likeliest first.
import type { Node } from "@babel/types";
import { nodesIn, walk } from "../../../load/syntax.mjs";
import { type Site, isGap, isValue, textOf, wordsIn } from "./sites.ts";
import { type Edit, type Splice, spliced, splicesOf, together } from "./splice.ts";
import { droppedStatements } from "./drops.ts";
import { conditionsFor, earlyReturns } from "./guards.ts";
import { Mirrors, type Pattern } from "./mirrors.ts";
import { omissionsAt } from "./omissions.ts";
import { otherNumbers, slipsAt } from "./slips.ts";
import { Spot } from "./spot.ts";
import { Vocabulary, isTerm } from "./terms.ts";

/** What is added to an edit's cost when it does one of these things. */
const SURCHARGE = {
  restoresMirror: -2,
  breaksMirror: 3.5,
  forAllAxes: -0.3,
  usesIdleName: -1.5,
  leavesNameIdle: 1.5,
  /** Many a TypeScript project takes an unused name for an error. */
  leavesTypedNameIdle: 3,
  /** A helper of a line or two is shared, and so is seldom wrong without anybody noticing. */
  inHelper: 1.2,
};

/** The same value twice, as in `Math.min(t0, t0)` or `[root, root]`. No edit may make that, since it only hides a slip. */
const IDLE_CHOICE = /(?:m(?:in|ax)\(|\[)([^,]*[a-z][^,]*), ?\1[)\]]/;

/** `sites` are those that may be edited, in the functions that ran. */
export function editsAt(sites: Site[]): Edit[] {
  const owners = [...new Set(sites.map(({ owner }) => owner))];
  const groups = owners.map((owner) => sites.filter((site) => site.owner === owner));
  const vocabularies = groups.map((own) => new Vocabulary(own));
  const edits = groups.flatMap((own, at) => {
    const vocabulary = vocabularies[at]!;
    for (const other of vocabularies) vocabulary.borrowFrom(other);
    const place = own.length <= 2 && groups.length > 1 ? SURCHARGE.inHelper : 0;
    return [
      ...expressionEdits(own, vocabulary),
      ...droppedStatements(own),
      ...own.flatMap((site) => (isGap(site) ? earlyReturns : conditionsFor)(site, vocabulary)),
    ].map((edit) => ({ ...edit, cost: edit.cost + place + costOfNames(edit, vocabulary) }));
  });
  const seen = new Set<string>();
  // Of two edits that cost the same, the later is likelier: a line that was copied is the one with the slip.
  const placeOf = ({ tried }: Edit): number => tried[0]?.start ?? 0;
  return [...edits, ...constantEdits(sites)]
    .filter(({ tried }) => tried.length > 0)
    .sort((first, second) => first.cost - second.cost || placeOf(second) - placeOf(first))
    .filter((edit) => seen.size < seen.add(outcomeOf(edit)).size);
}

/** The same for two edits that give the same code. */
function outcomeOf({ tried }: Edit): string {
  const sites = [...new Set(tried.map(({ site }) => site))];
  const texts = sites.map((site) => {
    const within = tried.filter((each) => each.site === site);
    return site.start + spliced(site.file.text, within, site.start, site.end);
  });
  return sites[0]?.file.path + texts.join();
}

/** Each idea alone, and also together with the same idea for the other axes. */
function expressionEdits(sites: Site[], vocabulary: Vocabulary): Edit[] {
  const mirrors = new Mirrors(sites);
  const edits: Edit[] = [];
  const twins = new Map<string, Map<number, Edit>[]>();
  for (const spot of sites.flatMap((site) => spotsIn(site, vocabulary))) {
    const { file } = spot.site;
    // The node, and those around it in its site, outermost first.
    const nodes = [...spot.ancestors.slice(spot.site.ancestors.length), spot.node];
    const before = nodes.map((node) => mirrors.patternOf(textOf(file, node)));
    const mirrored = before.findIndex((each) => mirrors.isMirrored(each));
    const wasIdle = IDLE_CHOICE.test(textOf(file, nodes[0]!));
    for (const [cost, tried] of [...slipsAt(spot), ...omissionsAt(spot)]) {
      if (!wasIdle && IDLE_CHOICE.test(textAfter(file.text, nodes[0]!, tried))) continue;
      const after = (node: Node) => mirrors.patternOf(textAfter(file.text, node, tried));
      const stays = (node: Node): boolean => mirrors.isMirrored(after(node));
      const restores = nodes
        .slice(0, mirrored < 0 ? undefined : mirrored)
        .some((node, at) => !isTerm(node) && stays(node) && isRepair(before[at]!, after(node)));
      const breaks = mirrored >= 0 && !isTerm(nodes[mirrored]!) && !stays(nodes[mirrored]!);
      const surcharge = restores ? SURCHARGE.restoresMirror : breaks ? SURCHARGE.breaksMirror : 0;
      edits.push({ cost: cost + surcharge, tried });
      if (mirrored < 0) continue;

      const [old, changed] = [before[mirrored]!, after(nodes[mirrored]!)];
      if (changed.axis !== old.axis && changed.text.includes("#")) continue;
      const key = `${old.text} ${changed.text}`;
      const groups = twins.get(key) ?? twins.set(key, []).get(key)!;
      const last = groups.at(-1);
      if (last && !last.has(old.axis!)) last.set(old.axis!, { cost, tried });
      else groups.push(new Map([[old.axis!, { cost, tried }]]));
    }
  }
  const groups = [...twins.values()].flat().map((group) => [...group.values()]);
  return [
    ...edits,
    ...groups
      .filter(({ length }) => length > 1)
      .map((group) => together(group, group[0]!.cost + SURCHARGE.forAllAxes)),
  ];
}

/**
 * Whether an edit that makes a line match its twin for another axis counts as restoring it. Two kinds do not:
 * one that cuts most of it away, as `dx * vx + c` → `dx`, and one on a value with no axis, as `reach` → `dx`.
 */
function isRepair(before: Pattern, after: Pattern): boolean {
  return before.text.includes("#") && 3 * after.text.length > 2 * before.text.length;
}

function textAfter(text: string, { start, end }: Node, splices: Splice[]): string {
  // An edit may take the node's brackets with it.
  const from = Math.min(start!, ...splices.map((each) => each.start));
  const to = Math.max(end!, ...splices.map((each) => each.end));
  return spliced(text, splices, from, to);
}

function spotsIn(site: Site, vocabulary: Vocabulary): Spot[] {
  if (isGap(site)) return [];
  const [spots, terms] = [[] as Spot[], vocabulary.at(site.start)];
  const visit = (node: Node, around: readonly Node[]): void => {
    const parent = around.at(-1)!;
    const isTarget = around.some(
      (each) => each.type === "AssignmentExpression" && node.end! <= each.left.end!,
    );
    const isFunctionName =
      Reflect.get(parent, "callee") === node || textOf(site.file, node) === "Math";
    if (isValue(node, around) && !isTarget && !isFunctionName)
      spots.push(new Spot(site, node, [...around], terms));
  };
  walk(site.node, visit, [...site.ancestors]);
  return spots;
}

/** A name that is never read hints at the slip, and a fix seldom leaves one. */
function costOfNames(edit: Edit, vocabulary: Vocabulary): number {
  const { text, path } = edit.tried[0]?.site.file ?? { text: "", path: "" };
  const idle = SURCHARGE[/tsx?$/.test(path) ? "leavesTypedNameIdle" : "leavesNameIdle"];
  const gained = new Map<string, number>();
  const count = (code: string, step: number): void => {
    for (const word of wordsIn(code.replace(/\.[a-z_$][\w$]*|[\w$]+ ?[-+*/]?=(?!=)/gi, "")))
      gained.set(word, (gained.get(word) ?? 0) + step);
  };
  for (const splice of splicesOf([edit])) {
    if (text[splice.start - 1] === ".") continue;
    count(splice.text, 1);
    count(text.slice(splice.start, splice.end), -1);
  }
  let cost = 0;
  for (const [word, change] of gained) {
    const reads = vocabulary.get(word)?.reads;
    if (reads === 0 && change > 0) cost += SURCHARGE.usesIdleName;
    if (reads && reads + change <= 0) cost += idle;
  }
  return cost;
}

/** A constant at the top of a file is set only once, so its new value is tried at each of its uses. */
function constantEdits(sites: Site[]): Edit[] {
  return [...new Set(sites.map(({ file }) => file))].flatMap((file) => {
    const isConstant = (node: Node, around: readonly Node[]) =>
      node.type === "VariableDeclarator" && !around.some(({ type }) => type === "BlockStatement");
    return nodesIn(file.tree, isConstant).flatMap((node) => {
      if (node.type !== "VariableDeclarator" || node.init?.type !== "NumericLiteral") return [];
      const { id, init } = node;
      const isUse = (each: Node, around: readonly Node[]) =>
        each.type === "Identifier" &&
        each.name === Reflect.get(id, "name") &&
        (around.length === 0 || isValue(each, around));
      const uses = sites
        .filter((site) => site.file === file && !isGap(site))
        .flatMap((site) =>
          nodesIn(site.node, isUse).map(({ start, end }) => ({
            site,
            file: file.path,
            start: start!,
            end: end!,
          })),
        );
      return (uses.length > 0 ? otherNumbers(init.value) : []).map(([cost, text]) => ({
        cost,
        tried: uses.map((use) => ({ ...use, text: `(${text})` })),
        written: [{ file: file.path, start: init.start!, end: init.end!, text }],
      }));
    });
  });
}
