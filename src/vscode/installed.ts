// Finds the Node and the sweptlab that a folder's own terminal would use.
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import satisfies from "semver/functions/satisfies.js";
import * as vscode from "vscode";
import { messageOf } from "../text/format.ts";

export interface Installed {
  /** Node itself. A shim that stands in for it, as Volta's does, may drop a channel for messages. */
  node: string;
  /** sweptlab's command. */
  main: string;
  /** TypeScript's, if this sweptlab brings one. */
  tsc?: string;
}

interface Probed {
  node: string;
  version: string;
  manifest?: string;
  typescript?: string;
}

export const HOW_TO_GET_IT =
  "Run `npm pack` in a clone of sweptlab, copy the tarball into this project, and `npm install --save-dev` it. In the clone itself, run `npm ci`.";
const HOW_TO_NAME_NODE =
  "Put a suitable node on the PATH, or name one in the setting sweptlab.node.";

/** It runs in a new process each time, since this one would remember a path that an upgrade has changed. */
const PROBE = [
  "const find = (from, name) => { try { return require('module').createRequire(from).resolve(name); } catch (absent) {} };",
  "const manifest = find(require('path').resolve('any.js'), 'sweptlab/package.json');",
  "const main = manifest && find(manifest, './dist/cli/main.js');",
  "const typescript = main && find(main, 'typescript/package.json');",
  "console.log(JSON.stringify({ node: process.execPath, version: process.versions.node, manifest, typescript }));",
].join(" ");

/** Throws an error that tells the user what is missing. */
export async function installedFor(folder: vscode.Uri): Promise<Installed> {
  if (!vscode.workspace.isTrusted)
    throw new Error("A notebook is code, so it runs only in a workspace that you trust.");
  const command =
    vscode.workspace.getConfiguration("sweptlab", folder).get<string>("node") || "node";
  const { stdout } = await promisify(execFile)(command, ["-e", PROBE], {
    cwd: folder.fsPath,
  }).catch((error: unknown) => {
    const { stderr } = error as { stderr?: string };
    throw new Error(
      `${command} did not start (${stderr?.trim() || messageOf(error)}). ${HOW_TO_NAME_NODE}`,
    );
  });
  // A shim may print lines of its own first.
  const { node, version, manifest, typescript } = JSON.parse(
    stdout.trim().split("\n").at(-1)!,
  ) as Probed;
  const main = manifest && join(dirname(manifest), "dist/cli/main.js");
  if (!main || !existsSync(main)) throw new Error(`This project has no sweptlab. ${HOW_TO_GET_IT}`);
  const { engines } = JSON.parse(readFileSync(manifest, "utf8")) as { engines: { node: string } };
  if (!satisfies(version, engines.node, { includePrerelease: true }))
    throw new Error(
      `sweptlab needs Node ${engines.node}, but ${node} is ${version}. ${HOW_TO_NAME_NODE}`,
    );
  return { node, main, tsc: typescript && join(dirname(typescript), "bin/tsc") };
}

export function folderOf({ uri }: vscode.NotebookDocument): vscode.Uri {
  if (!existsSync(uri.fsPath))
    throw new Error("Save the notebook in your project, and then run it.");
  return vscode.Uri.file(dirname(uri.fsPath));
}
