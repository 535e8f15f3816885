// What a game's code may expect of a bundler, and Node does not give. Node sees only some names of a
// CommonJS package, for one, and none of matter-js or SAT.js. Plain JavaScript, since hooks.mjs uses it.
import { existsSync } from "node:fs";
import { freeUses, isMetaField, nodesIn, treeOf } from "./syntax.mjs";

/** Our entry points, in the running copy, which also serves a folder where nothing is installed. */
export const OWN_MODULES = new Map(
  Object.entries({
    sweptlab: "index",
    "sweptlab/lab": "lab",
    "sweptlab/shapes": "shapes",
    "sweptlab/spheres": "spheres",
  }).map(([name, stem]) => {
    const source = new URL(`../${stem}.ts`, import.meta.url);
    return [name, (existsSync(source) ? source : new URL(`../${stem}.js`, import.meta.url)).href];
  }),
);

/** Styles, pictures, sounds, fonts, shaders and models. No file of data, on which an answer could depend. */
export const ASSET =
  /\.(s?css|less|png|jpe?g|gif|svg|webp|avif|mp[34]|ogg|wav|webm|woff2?|[ot]tf|glsl|wgsl|vert|frag|glb|gltf)(\?.*)?$/;
export const EMPTY_ASSET = 'export default "";';
/** Before a specifier, it asks for the whole module as a default export. */
export const WHOLE = "sweptlab-whole:";
const COMMONJS_NAMES = ["require", "module", "__dirname", "__filename"];

/**
 * Reads the names that a module asks of each specifier, and turns `* as` into an import of WHOLE.
 * Imports may stand last, where they move nothing, so the source map stays true.
 * @param {string} code
 * @param {(specifier: string) => boolean} mayBeCommonJs
 * @returns {{ code: string, asked: Map<string, string[]> }}
 */
export function readImports(code, mayBeCommonJs) {
  /** @type {Map<string, string[]>} */
  const asked = new Map();
  for (const node of treeOf(code)?.body ?? []) {
    if (node.type !== "ImportDeclaration" && node.type !== "ExportNamedDeclaration") continue;
    const { source, specifiers, attributes } = node;
    if (typeof source?.value !== "string" || attributes?.length) continue;
    if (specifiers.length === 0 || !mayBeCommonJs(source.value)) continue;
    asked.set(source.value, [...(asked.get(source.value) ?? []), ...specifiers.flatMap(nameIn)]);
    const whole = specifiers.at(-1);
    if (whole?.type !== "ImportNamespaceSpecifier") continue;
    const [start, end] = [Number(whole.start), Number(whole.end)];
    const blank = code.slice(start + 1, end - 1).replace(/./g, " ");
    code = `${code.slice(0, start)}{${blank}}${code.slice(end)}`;
    code += `\nimport ${whole.local.name} from ${JSON.stringify(WHOLE + source.value)};`;
  }
  return { code, asked };
}

/** @param {import("@babel/types").Node} specifier */
function nameIn(specifier) {
  if (specifier.type !== "ImportSpecifier" && specifier.type !== "ExportSpecifier") return [];
  const node = specifier.type === "ImportSpecifier" ? specifier.imported : specifier.local;
  const name = node.type === "Identifier" ? node.name : String(node.value);
  return name === "default" ? [] : [name];
}

/**
 * Makes Vite's `import.meta.env` an empty object wherever reading it would throw, in as many characters.
 * Code that has a fallback for it, or sets it, keeps its own.
 * @param {string} code
 * @param {string} [file]
 */
export function withEmptyEnv(code, file) {
  const tree = code.includes("import.meta.env") && treeOf(code, file);
  if (!tree) return code;
  const isSet = nodesIn(
    tree,
    (node) => node.type === "AssignmentExpression" && isMetaField(node.left, "env"),
  );
  const reads = nodesIn(tree, (node, ancestors) => {
    const parent = ancestors.at(-1);
    const isTakenApart =
      parent?.type === "VariableDeclarator" && parent.id.type === "ObjectPattern";
    return isMetaField(node, "env") && (parent?.type === "MemberExpression" || isTakenApart);
  });
  for (const { start, end } of isSet.length > 0 ? [] : reads) {
    const empty = "Object()".padEnd(Number(end) - Number(start));
    code = code.slice(0, Number(start)) + empty + code.slice(Number(end));
  }
  return code;
}

/**
 * Gives a module the names of CommonJS that it uses and does not declare.
 * @param {string} code
 * @param {string} url
 */
export function withCommonJsNames(code, url) {
  const tree = COMMONJS_NAMES.some((name) => code.includes(name)) && treeOf(code);
  const free = tree ? [...new Set(freeUses(tree, COMMONJS_NAMES).map(({ name }) => name))] : [];
  if (free.length === 0) return code;
  const names = moduleOf(`import { createRequire } from "node:module";
    import { dirname } from "node:path";
    import { fileURLToPath } from "node:url";
    export const __filename = fileURLToPath(${JSON.stringify(url)}), __dirname = dirname(__filename);
    export const require = createRequire(__filename), module = { exports: {} };`);
  return `${code}\nimport { ${free.join()} } from ${JSON.stringify(names)};`;
}

/**
 * The URL of a module that stands in for the CommonJS file at `url`.
 * @param {string} url
 * @param {string[] | typeof WHOLE} asked
 * @param {boolean} unwraps Whether a compiled module's default is `exports.default`, as in TypeScript.
 */
export function standIn(url, asked, unwraps) {
  const from = JSON.stringify(url);
  const head = `import * as seen from ${from}; const all = seen.default;
    const main = ${unwraps} && all?.__esModule && "default" in all ? all.default : all;`;
  if (asked === WHOLE)
    return moduleOf(`${head} export default { __proto__: all, ...all, ...seen, default: main };`);
  const exported = [...new Set(asked)]
    .map((name) => JSON.stringify(name))
    .map(
      (name, at) => `const _${at} = seen[${name}] ?? all?.[${name}]; export { _${at} as ${name} };`,
    );
  return moduleOf(`${head} export * from ${from}; export default main; ${exported.join(" ")}`);
}

/** @param {string} code */
export function moduleOf(code) {
  return `data:text/javascript,${encodeURIComponent(code)}`;
}
