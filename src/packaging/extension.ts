// Packs the VS Code extension. A .vsix is a zip of its folder, with two files that describe it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { zipSync } from "fflate";
import { BUNDLE, ROOT } from "./steps.ts";

const FOLDER = join(ROOT, "src/vscode");
const CONTENT_TYPES = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".js" ContentType="application/javascript"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>`;

const jsonAt = (...path: string[]): Record<string, string> =>
  JSON.parse(readFileSync(join(...path), "utf8")) as Record<string, string>;

export function writeExtension(folder: string): void {
  const { version, description } = jsonAt(ROOT, "package.json");
  const bundled = (name: string, options: BuildOptions): Uint8Array =>
    buildSync({ ...BUNDLE, ...options, entryPoints: [join(FOLDER, name)], write: false })
      .outputFiles[0]!.contents;
  const manifest = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata><Identity Language="en-US" Id="sweptlab" Version="${version}" Publisher="sweptlab"/><DisplayName>sweptlab</DisplayName></Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`;
  const zip = zipSync({
    "[Content_Types].xml": Buffer.from(CONTENT_TYPES),
    "extension.vsixmanifest": Buffer.from(manifest),
    "extension/package.json": Buffer.from(
      JSON.stringify({ ...jsonAt(FOLDER, "manifest.json"), version, description }),
    ),
    "extension/extension.js": bundled("extension.ts", { platform: "node", external: ["vscode"] }),
    "extension/prose-renderer.js": bundled("prose-renderer.ts", { format: "esm" }),
    "extension/grammar.json": readFileSync(join(FOLDER, "grammar.json")),
    "extension/language.json": readFileSync(join(FOLDER, "language.json")),
  });
  writeFileSync(join(folder, "sweptlab.vsix"), zip);
}
