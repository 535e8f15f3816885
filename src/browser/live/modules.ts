// The modules that a notebook can import in a page.
import * as Plot from "@observablehq/plot";
// The package of that name, which is a port of Node's module.
import assert from "assert";
import * as geometry from "../../index.ts";
import * as lab from "../../lab-browser.ts";
import * as shapes from "../../shapes.ts";
import * as spheres from "../../spheres.ts";
import { listed } from "../../text/format.ts";
import { nearest } from "../../text/warn.ts";
import { scriptUrl } from "../script-url.ts";
import { type HOSTED_NAMES, type Imports, SHARED_MODULES } from "./protocol.ts";

export type Modules = Map<string, object>;

const NEED_NODE = ["audit", "auditFile", "testNotebook", "threadedSweep", "toPng"];

/** Runs the notebook's own imports, and gives them with ours. `notebook` is the lab's export of that name. */
export async function loadModules(imports: string, notebook: unknown): Promise<Modules> {
  // Minifying took their names, which a notebook may use as labels.
  for (const [value, each] of [geometry, shapes, spheres, lab].flatMap(Object.entries<object>))
    Object.defineProperty(each, "name", { value });
  const hosted: Record<(typeof HOSTED_NAMES)[number], unknown> = { ...lab, notebook };
  const sweptlabModules: Record<(typeof SHARED_MODULES)[number], object> = {
    sweptlab: asNamespace({ ...geometry }),
    "sweptlab/lab": asNamespace(hosted),
    "sweptlab/shapes": asNamespace({ ...shapes }),
    "sweptlab/spheres": asNamespace({ ...spheres }),
    "@observablehq/plot": asNamespace({ ...Plot }),
    assert,
    "assert/strict": assert.strict,
  };
  for (const name of NEED_NODE) {
    const get = (): never => {
      throw new Error(noExport("sweptlab/lab", name, hosted));
    };
    Object.defineProperty(hosted, name, { get });
  }
  Object.assign(globalThis, { sweptlabModules });

  const { imported, required } = (await import(scriptUrl(imports))) as Imports;
  Object.values(imported).forEach(asNamespace);
  return new Map(Object.entries({ ...required, ...imported, ...sweptlabModules }));
}

/** Compiled imports take an object with this mark for an ES module. */
function asNamespace(exports: object): object {
  return "__esModule" in exports
    ? exports
    : Object.defineProperty(exports, "__esModule", { value: true });
}

export function moduleOf(modules: Modules, specifier: string): object | undefined {
  return modules.get(specifier.replace(/^node:/, ""));
}

export function noModule(specifier: string, modules: Modules): string {
  const own = [...modules.keys()].filter((key) => !SHARED_MODULES.some((each) => each === key));
  return (
    `This page does not hold "${specifier}". It has ${listed([...SHARED_MODULES, ...own])}. ` +
    "To import more, download the notebook and run it with sweptlab run."
  );
}

/** Why a name cannot be imported, if it cannot. */
export function exportProblem(specifier: string, name: string, module: object): string | undefined {
  return needsNode(specifier, name) || !(name in module)
    ? noExport(specifier, name, module)
    : undefined;
}

function needsNode(specifier: string, name: string): boolean {
  return specifier === "sweptlab/lab" && NEED_NODE.includes(name);
}

function noExport(specifier: string, name: string, module: object): string {
  if (needsNode(specifier, name))
    return `${name} needs Node, so a page cannot use it. Download the notebook and run it with sweptlab run.`;
  const meant = nearest(name, Object.keys(module));
  return `"${specifier}" has no export "${name}".${meant ? ` Did you mean "${meant}"?` : ""}`;
}
