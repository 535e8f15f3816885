// How the names of a user's file become those of a call. This file also runs in a browser.
import type { Scope } from "../../judge/call.ts";

/** How another file gets at a name: as that export of that module, or at the top of a plain script. */
export interface Origin {
  /** A path, the name of a package, or the URL of a copied class. */
  from: string;
  as: "named" | "default" | "whole" | "script";
}

export function isModule(source: string): boolean {
  return /(^|[;}]|\*\/)\s*export\b|\bexports\s*[.=[)]/m.test(source);
}

/** A CommonJS file's exports arrive as the fields of its default export. */
export function exportsIn(module: Scope): Scope {
  const all: Scope = {
    ...module,
    ...(typeof module.default === "object" ? module.default : undefined),
  };
  delete all["module.exports"];
  return all;
}

/** Whether a module needs stand-ins for a page. One that asks if there is a page must be told the truth. */
export function expectsPage(source: string): boolean {
  return /\b(document|window)\./.test(source) && !/typeof (document|window)/.test(source);
}

/** What a script may touch as it starts. Anything else that is missing stays an error. */
export const PAGE_NAMES = [
  ..."document navigator location screen localStorage performance Image Audio AudioContext".split(
    " ",
  ),
  ..."addEventListener requestAnimationFrame setInterval setTimeout alert fetch".split(" "),
  ..."innerWidth innerHeight devicePixelRatio".split(" "),
];

/** Takes any use. As a number it is NaN, so that a detector which needs the page gives no likely answer. */
const ANYTHING: object = new Proxy(function () {}, {
  get: (_, key) =>
    key === Symbol.toPrimitive ? () => NaN : key === Symbol.iterator ? () => [].values() : ANYTHING,
  set: () => true,
  apply: () => ANYTHING,
  construct: () => ANYTHING,
});

export function pageGlobals(window: object): Scope {
  return {
    ...Object.fromEntries(PAGE_NAMES.map((name) => [name, ANYTHING])),
    window,
    self: window,
  };
}
