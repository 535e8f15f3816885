import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { interleaved, target } from "./timing.ts";

const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "sweptlab-bench-"));
const PEAK = `process.on("exit", () => require("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)))`;

function sweptlab(words, { into = "printed", status = 0, node = [] } = {}) {
  const output = openSync(join(cwd, into), "w");
  try {
    execFileSync(process.execPath, [...node, main, ...words.split(" ")], {
      cwd,
      stdio: ["ignore", output, "pipe"],
    });
  } catch (error) {
    if (error.status !== status) throw error;
  } finally {
    closeSync(output);
  }
}

writeFileSync(join(cwd, "peak.cjs"), PEAK);
writeFileSync(join(cwd, "faulty.ts"), `export { original2004 as default } from "sweptlab";`);
sweptlab("new mine");
sweptlab("cases --count 1000000", { into: "million.csv" });

const times = await interleaved(
  {
    help: () => sweptlab("--help"),
    starter: () => sweptlab("run mine"),
    audit: () => sweptlab("audit faulty.ts", { status: 1 }),
    check: () => sweptlab("check million.csv", { node: ["--require", "./peak.cjs"] }),
  },
  3,
);
target("--help", times.help / 1000, "≤", 0.3, " s");
target("the starter notebook", times.starter / 1000, "≤", 3, " s");
target("an audit of the 2004 test", times.audit / 1000, "≤", 5, " s");
target("check, a million rows", times.check / 1000, "≤", 20, " s");
target("check, peak memory", readFileSync(join(cwd, "peak"), "utf8") / 1000, "≤", 300, " MB");
rmSync(cwd, { recursive: true });
