import { fromBase85 } from "../../text/base85.ts";

/** A script that the page holds gzipped, in base 85. */
export function unpacked(text: string): Promise<string> {
  const bytes = new Blob([fromBase85(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).text();
}
