import { parseHTML } from "linkedom/worker";
import type { Canvas } from "./figure.ts";

/** For a page's worker, where jsdom cannot run, and for an audit's page, which need not wait for it. */
export const lightCanvas: Canvas = {
  document: parseHTML("<!doctype html><html><body></body></html>").document,
  toText: (svg) => svg.outerHTML,
};
