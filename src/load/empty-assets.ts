import type { Plugin } from "esbuild";
import { ASSET, EMPTY_ASSET } from "./interop.mjs";

/** A page gets for an asset what a run under Node gets. */
export const emptyAssets: Plugin = {
  name: "assets",
  setup: (bundler) => bundler.onLoad({ filter: ASSET }, () => ({ contents: EMPTY_ASSET })),
};
