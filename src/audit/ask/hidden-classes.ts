// A function may need instances of a class that its module does not export. A copy of the class serves.
import { parse } from "acorn";
import { namesIn } from "../../judge/call.ts";
import { declaredBy, withoutTypes } from "./page-script.ts";

const PREFIX = "data:text/javascript,";

/** For each top-level class that is not exported and stands alone, the URL of a module that exports a copy. */
export async function hiddenClasses(file: string, source: string): Promise<string[]> {
  if (!/^class\s/m.test(source)) return [];
  const code = await withoutTypes(file, source);
  const { body } = parse(code, {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  const topLevel = body.flatMap(declaredBy);
  return body.flatMap((node) => {
    const text = code.slice(node.start, node.end);
    const standsAlone = node.type === "ClassDeclaration" && namesIn(text, topLevel).length === 1;
    return standsAlone ? [PREFIX + encodeURIComponent(`export ${text}`)] : [];
  });
}

/** The class behind such a URL, or undefined for any other. */
export function copiedClass(url: string): string | undefined {
  return url.startsWith(PREFIX)
    ? decodeURIComponent(url.slice(PREFIX.length)).slice("export ".length)
    : undefined;
}
