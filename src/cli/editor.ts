// `sweptlab editor`: does one job for the VS Code extension, which starts it with a channel for messages.
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { decodeUtf8 } from "../files/utf8.mjs";
import { UNSAVED } from "../load/unsaved.mjs";
import { homeOf } from "../baseline/home.ts";
import { BASELINES, type Verdict, statusOf } from "../baseline/verdict.ts";
import { nameOf, shown } from "../files/files.ts";
import { withCellStarts } from "../notebook/cell-starts.ts";
import type { News } from "../notebook/news.ts";
import { type Job, runNotebook } from "../notebook/run.ts";
import { portableName } from "../text/portable-name.ts";

export interface Request {
  action: keyof typeof JOBS;
  file: string;
  /** The file as the editor has it, in base 64. */
  bytes: string;
}

/** `page` is where the notebook's report belongs. */
export interface Ended extends Omit<Verdict, "kind"> {
  kind: "ended";
  status: 0 | 1 | 2;
  /** Older versions of sweptlab send only the status. */
  outcome?: Verdict["kind"];
  page: string;
}

const OUT = "output";
const JOBS = {
  run: { tells: true },
  report: { publish: { out: OUT } },
  test: { regress: { baselines: BASELINES, out: OUT } },
} satisfies Record<string, Omit<Job, "file">>;

export default async function editor(): Promise<number> {
  if (!process.send)
    throw new Error("This command is for the VS Code extension. Use sweptlab run.");
  // The editor lets go to stop the run, and so does a window that closes.
  process.once("disconnect", () => process.exit(2)).once("SIGTERM", () => process.exit(2));
  const [{ action, file, bytes }] = (await once(process, "message")) as [Request];
  process.chdir(homeOf(file) ?? ".");

  const scratch = mkdtempSync(join(tmpdir(), "sweptlab-"));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const [copy, toRun] = [join(scratch, "notebook"), join(scratch, "to-run")];
  const content = Buffer.from(bytes, "base64");
  writeFileSync(copy, content);
  writeFileSync(toRun, withCellStarts(decodeUtf8(content, shown(file)), file));
  process.env[UNSAVED] = JSON.stringify([realpathSync(file), copy, toRun]);

  const send = (message: News | Ended): boolean => process.send!(message);
  const verdict = await runNotebook(
    { ...JOBS[action], file },
    { silent: true, onNews: (news) => send(news as News) },
  );
  send({
    ...verdict,
    kind: "ended",
    status: statusOf(verdict),
    outcome: verdict.kind,
    page: resolve(OUT, portableName(nameOf(file)), "index.html"),
  });
  return statusOf(verdict);
}
