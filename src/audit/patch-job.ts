// The search for a patch, in a child process of its own. All the user's code in it is sealed.
import { portable } from "../files/paths.ts";
import { judging } from "../judge/judge.ts";
import type { Settings } from "../judge/settings.ts";
import { tellParent } from "../process/child.ts";
import { limitMemory } from "../process/leash.mjs";
import { messageOf } from "../text/format.ts";
import { functionSubject } from "./ask/function.ts";
import { fingerprintOf } from "./ask/subject.ts";
import { examine } from "./audit.ts";
import { LoadError, loadFile } from "./find/load.ts";
import { hardCases } from "./generate/hard-cases.ts";
import { mend } from "./mend/mend.ts";
import { LAST_SITE } from "./mend/switchboard.ts";
import { patchFields } from "./report/patch.ts";
import type { PatchJob, PatchNews, Patched } from "./supervise-patch.ts";

/** A proof holds as many cases again as the audit did, and the candidates get this much besides. */
const SPARE_BYTES = 400 * 2 ** 20;

export default async function work(
  job: PatchJob,
  tell: (news: PatchNews) => void = tellParent,
): Promise<Patched> {
  // The changed code may leave a promise that fails.
  const ignore = (): void => {};
  process.on("unhandledRejection", ignore);
  try {
    return await search(job, tell);
  } catch (error) {
    return { fields: { patchProblem: messageOf(error) } };
  } finally {
    process.off("unhandledRejection", ignore);
  }
}

async function search(job: PatchJob, tell: (news: PatchNews) => void): Promise<Patched> {
  const { source, sources, report, count, frozen } = job;
  const found = {
    ...job.found,
    call: { ...job.found.call, others: `[${job.found.others.join()}]` },
  };
  const subjectFor = async (settings: Settings, altered?: Map<string, string>) => {
    const { search } = await loadFile({ ...source, altered, isSealed: true });
    return functionSubject(search, settings, found);
  };
  const { settings } = report;
  const { ask } = await subjectFor(settings);
  const cases = [...hardCases(count, settings)];
  const answers = ask(cases);
  if (fingerprintOf(answers) !== job.fingerprint)
    throw new Error("the code gives other answers when it cannot use the system");
  const trials = judging(() => answers, settings)(cases);
  limitMemory(2 * process.memoryUsage.rss() + SPARE_BYTES, LAST_SITE);

  const nextSeed = { ...settings, seed: (settings.seed + 1) % 2 ** 32 };
  const mended = await mend({ source, sources, call: found.call, frozen }, report, trials, {
    ask,
    onProgress: (searched) => tell({ searched }),
    async auditAfresh(altered) {
      const subject = await subjectFor(nextSeed, altered).catch((error: unknown) => {
        if (!(error instanceof LoadError)) throw error;
      });
      if (!subject) return undefined;
      const proof = examine({ ...subject, skipsMaps: true }, count);
      const trials = () => judging(subject.ask, proof.settings)([...hardCases(count, nextSeed)]);
      return { report: proof, ask: subject.ask, trials };
    },
  });
  if (!mended) return { fields: patchFields(undefined) };
  const patch = { diff: mended.diff.toString(), files: mended.files.map(portable) };
  const fields = patchFields({ ...mended, patch });
  return { fields, fix: fields.patch && { bytes: mended.diff, folder: mended.folder } };
}
