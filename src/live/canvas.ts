import { parseHTML } from "linkedom/worker";
import type { Canvas } from "../charts/figure.ts";

/** A worker has no DOM, and jsdom does not run in one. */
export const canvas: Canvas = {
  document: parseHTML("<!doctype html><html><body></body></html>").document,
  toText: (svg) => svg.outerHTML,
};
