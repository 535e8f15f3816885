// For a larger run: SLIPS=80 npx vitest run test/browser/agreement.test.ts --testTimeout 0
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { pairLines } from "../../src/shapes/printed.ts";
import { browserPath, lacks } from "../support/browser.ts";
import { SOUND, mutants } from "../support/mutants.ts";
import { project } from "../support/project.ts";
import { useTab } from "./tab.ts";

const SPHERES = SOUND.quadratic
  .replace("const vx", "const pz = b.z - a.z, vz = b.vz - a.vz;\n  $&")
  .replace("py * py", "$& + pz * pz")
  .replace("py * vy", "$& + pz * vz")
  .replace("+ vy * vy", "$& + vz * vz");
const SLIPS = {
  // Its answer depends on where the pair lies, and not only on its plane.
  "wrong-field": SPHERES.replace("b.z - a.z", "b.z - a.y"),
  // One of its faults is an overlap, which taken alone looks like a convention.
  "wrong-name": SOUND.segment.replace("b.y - a.y", "b.y - a.x"),
  ...Object.fromEntries(
    mutants(Number(process.env.SLIPS ?? 1), 7).map(({ source }, at) => [`slip-${at}`, source]),
  ),
};

describe.skipIf(lacks(browserPath, "chromium"))("the report and the explorer", () => {
  const tab = useTab();

  test("every fault's link shows the same pair, answer and finding, and leads back", async () => {
    const files = Object.entries(SLIPS).map(([name, code]) => [`${name}.mjs`, `export ${code}`]);
    const user = project(Object.fromEntries(files));
    const names = files.map(([name]) => name).join(" ");
    const { stdout } = await user.sweptlab(
      `audit ${names} --json --no-test --no-patch --count 3000`,
    );
    const audits = JSON.parse(stdout).filter(({ faults }) => faults?.length > 0);
    const all = audits.flatMap(({ faults }) => faults);
    expect(all.some(({ example }) => example.a.z !== undefined)).toBe(true);
    expect(all.some(({ evidence }) => evidence[0]?.kind === "lopsided")).toBe(true);

    for (const { file, faults } of audits) {
      const report = `output/_audits/${file.replace(".mjs", "")}/report.html`;
      const links = user.read(report).match(/(?<=href=")explorer[^"]+/g);
      for (const [at, { example, got, description, evidence }] of faults.entries()) {
        const link = links[at].replaceAll("&amp;", "&");
        await tab.page.goto(new URL(link, pathToFileURL(user.path(report))).href);
        await tab.page.locator("#blame", { hasText: `Fault ${at + 1}: ` }).waitFor();
        const blame = await tab.text(".verdict.wrong #blame");
        expect(blame, file).toContain(`Fault ${at + 1}: it ${description}`);
        // The page's own judge finds it too, if one answer is enough to show it.
        if (evidence[0]?.kind !== "lopsided") expect(blame, file).not.toMatch(/^Fault/);
        const answer = await tab.text("#verdicts div:first-child dd");
        expect(answer.split(",")[0], file).toBe(got.crash ?? (got.hit ? "hit" : "clear"));
        for (const line of pairLines(example.a, example.b))
          expect(await tab.text("#code"), file).toContain(line);
        if (example.a.z !== undefined) expect(await tab.value("b.z")).toBe(example.b.z);
        const back = await tab.page.locator("#blame a").getAttribute("href");
        expect(user.read(report), file).toContain(`id="${back.replace("report.html#", "")}"`);
      }
    }
  });
});
