// Reads source as a tree, types and all. Plain JavaScript, since hooks.mjs loads before TypeScript can.
import { createRequire } from "node:module";

/** @typedef {import("@babel/types").Node} Node */

/** @type {typeof import("@babel/parser") | undefined} */
let babel;

/**
 * Undefined if the source does not parse. Whatever runs it will say why.
 * @param {string} source
 * @param {string} file Its ending tells the language.
 * @returns {import("@babel/types").Program | undefined}
 */
export function treeOf(source, file = "") {
  // Most commands never parse, and so need not wait for it to load.
  babel ??= /** @type {typeof import("@babel/parser")} */ (
    createRequire(import.meta.url)("@babel/parser")
  );
  /** @type {import("@babel/parser").ParserPlugin[]} */
  const plugins = ["decoratorAutoAccessors", "deprecatedImportAssert"];
  if (/\.[cm]?tsx?$/.test(file)) plugins.push("typescript");
  if (!/\.[cm]?ts$/.test(file)) plugins.push("jsx");
  const options = { errorRecovery: true, allowReturnOutsideFunction: true, attachComment: false };
  // Each kind of decorator has forms that the other lacks, such as `@field().min(0)`.
  for (const decorators of /** @type {const} */ (["decorators", "decorators-legacy"])) {
    try {
      const all = [decorators, ...plugins];
      return babel.parse(source, { ...options, sourceType: "unambiguous", plugins: all }).program;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

/**
 * Calls `visit` on every node, outermost first, with the nodes around it, innermost last.
 * @param {Node} node
 * @param {(node: Node, ancestors: readonly Node[]) => void} visit
 * @param {Node[]} ancestors
 */
export function walk(node, visit, ancestors = []) {
  visit(node, ancestors);
  ancestors.push(node);
  for (const field of Object.values(node)) {
    for (const child of Array.isArray(field) ? field : [field])
      if (typeof child?.type === "string") walk(child, visit, ancestors);
  }
  ancestors.pop();
}

/**
 * @param {Node} tree
 * @param {(node: Node, ancestors: readonly Node[]) => unknown} test
 */
export function nodesIn(tree, test) {
  /** @type {Node[]} */
  const found = [];
  walk(tree, (node, ancestors) => {
    if (test(node, ancestors)) found.push(node);
  });
  return found;
}

/**
 * The names that a statement or a pattern brings in.
 * @param {Node | null | undefined} node
 * @returns {string[]}
 */
export function declaredBy(node) {
  if (!node || ("declare" in node && node.declare)) return [];
  if (node.type === "Identifier") return [node.name];
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(declaredBy);
  if (node.type === "ImportDeclaration") return node.specifiers.map(({ local }) => local.name);
  if (node.type === "ObjectPattern") return node.properties.flatMap(declaredBy);
  if (node.type === "ArrayPattern") return node.elements.flatMap(declaredBy);
  if (node.type === "ObjectProperty") return declaredBy(node.value);
  if (node.type === "AssignmentPattern") return declaredBy(node.left);
  if (node.type === "RestElement") return declaredBy(node.argument);
  if (/^TS(Interface|TypeAlias|DeclareFunction)/.test(node.type)) return [];
  return declaredBy("declaration" in node ? node.declaration : "id" in node ? node.id : null);
}

/**
 * Each use of one of these names that no declaration around it explains, with the node that holds it.
 * @param {Node} tree
 * @param {readonly string[]} names
 */
export function freeUses(tree, names) {
  /** @type {{ name: string, start: number, parent: Node }[]} */
  const uses = [];
  walk(tree, (node, ancestors) => {
    const parent = ancestors.at(-1);
    if (node.type !== "Identifier" || !parent || !names.includes(node.name)) return;
    const isLabel = ["property", "key"].some((field) => Reflect.get(parent, field) === node);
    if (isLabel && !Reflect.get(parent, "computed")) return;
    const isDeclared = ancestors.some((scope) => {
      const statements = "body" in scope && Array.isArray(scope.body) ? scope.body : [];
      const parameters = "params" in scope ? scope.params : [];
      return [...statements, ...parameters].flatMap(declaredBy).includes(node.name);
    });
    if (!isDeclared) uses.push({ name: node.name, start: node.start ?? 0, parent });
  });
  return uses;
}

/**
 * Whether the node is `import.meta.<field>`.
 * @param {Node | null | undefined} node
 * @param {string} field
 */
export function isMetaField(node, field) {
  return (
    node?.type === "MemberExpression" &&
    node.object.type === "MetaProperty" &&
    node.property.type === "Identifier" &&
    node.property.name === field
  );
}

/**
 * What a file is, by its own statements. One that imports, but exports the old way, is CommonJS.
 * @param {import("@babel/types").Program} tree
 * @returns {"module" | "commonjs" | "script"}
 */
export function kindOf(tree) {
  const statements = tree.body.filter(({ type }) => /^(Import|Export|TSImportEquals)/.test(type));
  const exportsAValue = statements.some(
    (node) => node.type.startsWith("Export") && Reflect.get(node, "exportKind") !== "type",
  );
  if (exportsAValue) return "module";
  const isMeta = (/** @type {Node} */ node) =>
    node.type === "MetaProperty" && node.meta.name === "import";
  if (nodesIn(tree, isMeta).length > 0) return "module";
  const exportsTheOldWay =
    tree.body.some(({ type }) => type === "TSExportAssignment") ||
    freeUses(tree, ["module", "exports"]).some(
      ({ name, parent }) => name === "exports" || parent.type === "MemberExpression",
    );
  return exportsTheOldWay ? "commonjs" : statements.length > 0 ? "module" : "script";
}
