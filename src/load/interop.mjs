// What a game's code may expect of a bundler, and Node does not give. Node sees only some names of a
// CommonJS package, for one, and none of matter-js or SAT.js. Plain JavaScript, since hooks.mjs uses it.
import { parse } from "acorn";
import { simple } from "acorn-walk";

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
    if (typeof source?.value !== "string" || attributes.length > 0) continue;
    if (specifiers.length === 0 || !mayBeCommonJs(source.value)) continue;
    asked.set(source.value, [...(asked.get(source.value) ?? []), ...specifiers.flatMap(nameIn)]);
    const whole = specifiers.at(-1);
    if (whole?.type !== "ImportNamespaceSpecifier") continue;
    const blank = code.slice(whole.start + 1, whole.end - 1).replace(/./g, " ");
    code = `${code.slice(0, whole.start)}{${blank}}${code.slice(whole.end)}`;
    code += `\nimport ${whole.local.name} from ${JSON.stringify(WHOLE + source.value)};`;
  }
  return { code, asked };
}

/** @param {import("acorn").ImportDeclaration["specifiers"][0] | import("acorn").ExportSpecifier} specifier */
function nameIn(specifier) {
  if (specifier.type !== "ImportSpecifier" && specifier.type !== "ExportSpecifier") return [];
  const node = specifier.type === "ImportSpecifier" ? specifier.imported : specifier.local;
  const name = node.type === "Identifier" ? node.name : String(node.value);
  return name === "default" ? [] : [name];
}

/**
 * Makes Vite's `import.meta.env` an empty object, in as many characters, where Node would throw.
 * @param {string} code
 */
export function withEmptyEnv(code) {
  const ENV = "import.meta.env";
  const setsItsOwn = /import\.meta\.env\s*(\?\?|\|\|)?=(?!=)/.test(code);
  const tree = code.includes(ENV) && !setsItsOwn && treeOf(code);
  if (!tree) return code;
  /** @param {import("acorn").Node} node */
  const empty = ({ start, end }) => {
    if (end - start === ENV.length && code.startsWith(ENV, start))
      code = code.slice(0, start) + "Object()".padEnd(ENV.length) + code.slice(end);
  };
  simple(tree, {
    MemberExpression: ({ object }) => empty(object),
    VariableDeclarator({ id, init }) {
      if (id.type === "ObjectPattern" && init) empty(init);
    },
  });
  return code;
}

/**
 * Gives a module the names of CommonJS that it uses and does not declare.
 * @param {string} code
 * @param {string} url
 */
export function withCommonJsNames(code, url) {
  const free = COMMONJS_NAMES.filter(
    (name) => code.includes(name) && treeOf(`${code}\nlet ${name}`),
  );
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

/**
 * Code that does not parse is left to Node, which says why.
 * @param {string} code
 */
function treeOf(code) {
  try {
    return parse(code, { ecmaVersion: "latest", sourceType: "module" });
  } catch {
    return undefined;
  }
}
