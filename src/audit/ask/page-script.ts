// Runs a script that was written for a page, with no page.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { createContext, runInContext } from "node:vm";
import { type AnyNode, parse } from "acorn";
import { messageOf } from "../../text/format.ts";
import type { Scope } from "../../judge/call.ts";
import { pageGlobals } from "./scope.ts";

/** Its top-level names, and what it put on `window`. */
export async function runScript(file: string, source: string): Promise<Scope> {
  const code = await withoutTypes(file, source);
  const context = createContext({ console, require: createRequire(file) });
  Object.assign(context, pageGlobals(runInContext("this", context) as object));
  const given = Object.keys(context);
  const declared = parse(code, { ecmaVersion: "latest" }).body.flatMap(declaredBy);
  let failure: unknown;
  try {
    runInContext(code, context, { filename: pathToFileURL(file).href });
  } catch (error) {
    // A game often fails as it starts its loop, when all that matters here has been defined.
    failure = error;
  }
  const names = [...Object.keys(context).filter((name) => !given.includes(name)), ...declared];
  const found = names.flatMap((name): [string, unknown][] => {
    const value: unknown = runInContext(`try { ${name} } catch {}`, context);
    return Object(value) === value && !given.some((each) => context[each] === value)
      ? [[name, value]]
      : [];
  });
  if (failure && found.length === 0) throw new Error(messageOf(failure));
  return Object.fromEntries(found);
}

/** The plain names that a top-level statement brings in. */
export function declaredBy(node: AnyNode | null | undefined): string[] {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(declaredBy);
  if (node.type === "ImportDeclaration") return node.specifiers.map(({ local }) => local.name);
  return declaredBy("declaration" in node ? node.declaration : "id" in node ? node.id : null);
}

export async function withoutTypes(file: string, source: string): Promise<string> {
  if (!/\.[cm]?tsx?$/.test(file)) return source;
  const { transform } = await import("esbuild");
  return (await transform(source, { loader: "ts", sourcefile: file, sourcemap: "inline" })).code;
}
