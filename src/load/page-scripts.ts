// The plain scripts of an HTML page, which a detector in that page may need.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readCode } from "../files/files.ts";

/** Comments are matched too, so that a tag inside one is passed over. */
const TAG = /<!--[^]*?-->|<script\b([^>]*)>([^]*?)<\/script\s*>/gi;
const REMOTE = /^([a-z]+:|\/\/)/i;

export function isPage(file: string): boolean {
  return /\.html?$/i.test(file);
}

/** The files that its tags name, in order, and then the page itself if it has inline scripts. Nothing is fetched. */
export function scriptsOfPage(page: string): string[] {
  const html = readCode(page);
  const files = tagsIn(html).flatMap(({ src }) => {
    if (!src || REMOTE.test(src)) return [];
    const file = join(dirname(page), decodeURIComponent(src.replace(/[?#].*/, "")));
    if (!existsSync(file))
      throw new Error(
        `${page} names the script ${src}, which is not there. Give --with the scripts themselves.`,
      );
    return file;
  });
  return inlineScriptsOf(html).trim() === "" ? files : [...files, page];
}

export function inlineScriptsOf(html: string): string {
  return tagsIn(html)
    .flatMap(({ src, code }) => (src ? [] : code))
    .join("\n;\n");
}

/** Modules, shaders and templates are left out. */
function tagsIn(html: string): { src?: string; code: string }[] {
  return [...html.matchAll(TAG)].flatMap(([, attributes, code]) => {
    const valueOf = (name: string): string | undefined =>
      new RegExp(String.raw`\s${name}\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))`, "i")
        .exec(attributes!)
        ?.slice(1)
        .find(Boolean);
    if (code === undefined || !/script$/i.test(valueOf("type") ?? "javascript")) return [];
    return { src: valueOf("src"), code };
  });
}
