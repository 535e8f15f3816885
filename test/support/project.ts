import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The URL of a file that build.ts made, for scripts that tests write. */
export const built = (file) => new URL(`../../.test-build/${file}`, import.meta.url).href;

/** A user's folder, CommonJS as `npm init -y` leaves it, in which to run commands. */
export function project(files = {}, cli = [fileURLToPath(built("cli/main.js"))]) {
  const folder = fs.mkdtempSync(join(inject("scratch"), "project "));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content);
  };
  Object.entries({ "package.json": "{}", ...files }).forEach((entry) => write(...entry));

  /** `seen` fills as it runs. */
  function start(command, words, input) {
    const env = Object.entries(process.env).filter(([name]) => !name.startsWith("VITEST"));
    const child = spawn(command, words, {
      cwd: folder,
      env: { ...Object.fromEntries(env), NO_COLOR: "1", npm_config_offline: "true" },
    });
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => (seen[name] += text));
    }
    child.stdin.end(input);
    const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...seen }));
    return { child, seen, ended };
  }
  const begin = (line, input) => start(process.execPath, [...cli, ...line.split(" ")], input);

  return {
    folder,
    path,
    write,
    begin,
    /** Makes it the working folder until the test ends, for rules that are tested in process. */
    enter() {
      const before = process.cwd();
      process.chdir(folder);
      onTestFinished(() => process.chdir(before));
      return this;
    },
    read: (name) => fs.readFileSync(path(name), "utf8"),
    list: (name) => fs.readdirSync(path(name)).sort(),
    run: (command, ...words) => start(command, words).ended,
    node: (...words) => start(process.execPath, words).ended,
    sweptlab: (line, input) => begin(line, input).ended,
    /** With `ulimit -f`, writing a long file fails as it does on a full disk. */
    cramped: (line) =>
      start("sh", [
        "-c",
        'ulimit -f 400; exec "$@"',
        "sh",
        process.execPath,
        ...cli,
        ...line.split(" "),
      ]).ended,
  };
}

/** Every file under a folder, by its relative path. */
export function snapshot(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort((p, q) => (p < q ? -1 : 1));
  const files = names.filter((name) => fs.statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]),
  );
}

/** A killed process that nobody has collected yet has ended too. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return (
      process.platform !== "linux" || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"))
    );
  } catch {
    return false;
  }
}
