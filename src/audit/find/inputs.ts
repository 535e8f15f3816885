// Reads a call expression as a list of inputs, each under the name that the function has for it.
import type { Node } from "@babel/types";
import { freeUses, nodesIn, treeOf } from "../../load/syntax.mjs";
import { SERVED, compile } from "../../judge/call.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import type { TrialSetup } from "./fit.ts";
import { type Callable, isNative, parametersOf } from "./targets.ts";

export interface Input {
  name: string;
  /** Its place in the expression. An argument that is left out has no text, and stands where it would go. */
  start: number;
  end: number;
  text: string;
  /** Which of a, b, wall, dt and out it uses. With none, it is the same for every case. */
  uses: string[];
  /** It is an argument or a `this`, and no field or item of one. */
  isArgument: boolean;
  /** It has no fields or items that are inputs too. */
  isLeaf?: boolean;
  isNumber?: boolean;
  /** The function has a default for it. */
  optional?: boolean;
}

/** Which of a, b, wall, dt and out an expression uses. */
export function servedIn(expression: string): string[] {
  const tree = treeOf(`(${expression}\n)`);
  return tree ? usesOf(tree) : [];
}

/** Whether some input stands for both shapes, as their summed radius does. */
export function mixesShapes(inputs: Input[]): boolean {
  return inputs.some(({ isLeaf, uses }) => isLeaf && uses.includes("a") && uses.includes("b"));
}

function usesOf(node: Node): string[] {
  const uses = node.type === "Identifier" ? [node] : freeUses(node, SERVED);
  return SERVED.filter((served) => uses.some(({ name }) => name === served));
}

/** `pair` is any case: a method is known only once its object has been made. */
export function inputsOf(
  expression: string,
  pair: Case,
  { scope, sourceOf, guard }: TrialSetup,
): Input[] {
  const source = `(${expression}\n)`;
  const textOf = ({ start, end }: Node): string => source.slice(start!, end!);

  function inputsIn(node: Node, name: string, isArgument: boolean): Input[] {
    const [start, end, uses] = [node.start! - 1, node.end! - 1, usesOf(node)];
    const fields = (node.type === "ObjectExpression" ? node.properties : []).flatMap((each) =>
      each.type === "ObjectProperty" && textOf(each.key) !== "__proto__"
        ? inputsIn(each.value, textOf(each.key), false)
        : [],
    );
    const items = (node.type === "ArrayExpression" ? node.elements : []).flatMap((each) =>
      each ? inputsIn(each, name, false) : [],
    );
    const [isLeaf, isNumber] = [fields.length + items.length === 0, node.type === "NumericLiteral"];
    return [
      { name, start, end, text: textOf(node), uses, isArgument, isLeaf, isNumber },
      ...fields,
      ...items,
    ];
  }

  function argumentsOf(node: Node): Input[] {
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
    if (usesOf(node).length === 0 || node.arguments.some(({ type }) => type === "SpreadElement"))
      return [];
    const { callee } = node;
    const [run] = guard.map([pair], () =>
      compile(textOf(callee), scope, "result")(exampleOf(pair)),
    );
    if (typeof run !== "function" || isNative(run)) return [];
    const parameters = parametersOf(run as Callable, sourceOf);
    const given = node.arguments.flatMap((each, at) =>
      inputsIn(each, parameters[at]?.name || `argument ${at + 1}`, true).map((input) => ({
        ...input,
        optional: input.isArgument && parameters[at]?.optional,
      })),
    );
    const end = (node.arguments.at(-1)?.end ?? node.end! - 1) - 1;
    const leftOut = parameters
      .slice(node.arguments.length)
      .filter(({ name }) => name !== "")
      .map((parameter) => ({
        ...parameter,
        start: end,
        end,
        text: "",
        uses: [],
        isArgument: true,
      }));
    const hasSelf = callee.type === "MemberExpression" && usesOf(callee.object).length > 0;
    return [...(hasSelf ? inputsIn(callee.object, "this", true) : []), ...given, ...leftOut];
  }

  const tree = treeOf(source);
  return tree ? nodesIn(tree, () => true).flatMap(argumentsOf) : [];
}

/** The expression with other text in the place of each of these inputs, none of which may hold another. */
export function replaced<Piece extends Pick<Input, "start" | "end">>(
  expression: string,
  inputs: Piece[],
  textFor: (input: Piece) => string,
): string {
  return inputs
    .toSorted((first, second) => second.start - first.start)
    .reduce(
      (text, input) => text.slice(0, input.start) + textFor(input) + text.slice(input.end),
      expression,
    );
}

/** The call for code that runs after the move, and searches the step that was just taken. */
export function afterTheMove(expression: string): string | undefined {
  const tree = treeOf(`(${expression}\n)`);
  const edits = freeUses(tree!, ["a", "b"]).flatMap(({ name, parent, start }) => {
    const field =
      parent.type === "MemberExpression"
        ? (Reflect.get(parent.property, "name") as string)
        : undefined;
    const [from, end] = [start - 1, `${name}.end`];
    if (field === undefined)
      return {
        start: from,
        end: from + 1,
        text: `{ ...${name}, ...${end}, pos: ${end}, position: ${end} }`,
      };
    if (field === "pos" || field === "position")
      return { start: from, end: parent.end! - 1, text: end };
    return ["x", "y", "z"].includes(field) ? { start: from, end: from + 1, text: end } : [];
  });
  const takesEnds =
    nodesIn(tree!, (node) => node.type === "Identifier" && node.name === "end").length > 0;
  return takesEnds ? undefined : replaced(expression, edits, ({ text }) => text);
}
