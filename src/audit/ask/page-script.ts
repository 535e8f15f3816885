// Runs a script that was written for a page, with no page.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { createContext, runInContext } from "node:vm";
import { parse } from "acorn";
import { messageOf } from "../../text/format.ts";
import type { Scope } from "./call.ts";
import { pageGlobals } from "./scope.ts";

/** Its top-level names, and what it put on `window`. */
export async function runScript(file: string, source: string): Promise<Scope> {
  const code = /\.[cm]?tsx?$/.test(file) ? await withoutTypes(file, source) : source;
  const context = createContext({ console, require: createRequire(file) });
  Object.assign(context, pageGlobals(runInContext("this", context) as object));
  const given = Object.keys(context);
  const declared = parse(code, { ecmaVersion: "latest" }).body.flatMap((node) =>
    node.type === "VariableDeclaration"
      ? node.declarations.map(({ id }) => id)
      : node.type === "ClassDeclaration"
        ? [node.id]
        : [],
  );
  let failure: unknown;
  try {
    runInContext(code, context, { filename: pathToFileURL(file).href });
  } catch (error) {
    // A game often fails as it starts its loop, when all that matters here has been defined.
    failure = error;
  }
  const names = [
    ...Object.keys(context).filter((name) => !given.includes(name)),
    ...declared.flatMap((id) => (id.type === "Identifier" ? [id.name] : [])),
  ];
  const found = names.flatMap((name): [string, unknown][] => {
    const value: unknown = runInContext(`try { ${name} } catch {}`, context);
    return Object(value) === value && !given.some((each) => context[each] === value)
      ? [[name, value]]
      : [];
  });
  if (failure && found.length === 0) throw new Error(messageOf(failure));
  return Object.fromEntries(found);
}

async function withoutTypes(file: string, source: string): Promise<string> {
  const { transform } = await import("esbuild");
  return (await transform(source, { loader: "ts", sourcefile: file, sourcemap: "inline" })).code;
}
