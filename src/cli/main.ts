#!/usr/bin/env node
// Only the options are here. Each command loads its own file when it runs, so that help is quick.
import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { messageOf } from "../text/format.ts";
import { conventions, number, range, settings } from "./arguments.ts";

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
const program = new Command("sweptlab")
  .description("Will two moving balls touch in the next frame, and is your code right about that?")
  .version(version)
  .addHelpText(
    "after",
    "\nExit status: 0 all is well, 1 a fault or difference, 2 could not do the job.",
  )
  .showHelpAfterError("Add --help to see what is accepted.")
  .exitOverride();

/** A command's file exports a function of its arguments and options that returns the exit status. */
function loading<Input extends unknown[]>(
  load: () => Promise<{ default: (...input: Input) => number | Promise<number> }>,
): (...input: Input) => Promise<void> {
  return async (...input) => {
    process.exitCode = await (await load()).default(...input);
  };
}

function withRanges(command: Command): Command {
  return command
    .option("--radius <min,max>", "radii (default: 0.5,50)", range)
    .option("--position <max>", "largest coordinate, either way (default: 1000)", number)
    .option("--speed <min,max>", "speeds a step, besides zero (default: 0.001,1000)", range);
}

function withJudging(command: Command): Command {
  return command
    .option("--margin <share>", "relative change that a fault must survive (default: 1e-6)", number)
    .option(
      "--require <kind=answer>",
      "a convention that must hold, as in tangent=hit",
      conventions,
    )
    .option("--strict", "fail on precision findings too")
    .option("--json", "print JSON");
}

program
  .command("run")
  .description("run notebooks into output/<name>/")
  .argument(
    "[notebook...]",
    "paths or names (default: all in notebooks/, or else the bundled ones)",
  )
  .option("--set <name=value>", "override a parameter, and write to a folder of its own", settings)
  .option("--watch", "run again whenever a notebook or a file that it imports is saved")
  .option("--ipynb", "also write a Jupyter notebook with its outputs")
  .option("--csv", "also write the cells of each pinned sweep")
  .option("--out <folder>", "where reports go", "output")
  .action(loading(() => import("./run.ts")));

program
  .command("test")
  .description("compare notebooks' results with test/baselines/")
  .argument("[notebook...]", "paths or names (default: all in notebooks/)")
  .option("--update", "pin the present results instead")
  .option("--baselines <folder>", "where baselines are kept", "test/baselines")
  .option("--out <folder>", "where maps of changed cells go", "output")
  .action(loading(() => import("./test.ts")));

program
  .command("new")
  .description("write a starter notebook, notebooks/<name>.ts")
  .argument("<name>")
  .action(loading(() => import("./new.ts")));

program
  .command("explain")
  .description("take one pair through the four stages")
  .argument("<numbers...>", "x,y,vx,vy,r of ball a, then of ball b")
  .option("--svg <file>", "draw the construction")
  .allowUnknownOption()
  .addHelpText("after", "\nExample: sweptlab explain 0,0,0,-10,5 0,-15,0,0,5")
  .action(loading(() => import("./explain.ts")));

withJudging(withRanges(program.command("audit")))
  .description("find where a detector of your own is wrong (runs its code)")
  .argument("<file>", "a .ts, .js, .mjs or .cjs file")
  .option("--export <name>", "the function to judge (default: the default or only export)")
  .option("--dt", "the function takes the step's length as a third argument")
  .option("--seed <number>", "for the random cases (default: 1)", number)
  .option("--test <file>", "also write the examples as a new vitest file here")
  .option("--out <folder>", "where the report goes", "output")
  .action(loading(() => import("./audit.ts")));

withRanges(program.command("cases"))
  .description("print hard cases, for a detector in any language to answer")
  .addOption(new Option("--format <format>").choices(["csv", "json"]).default("csv"))
  .option("--json", "the same as --format json")
  .option("--count <number>", "how many (default: 5000)", number)
  .option("--dt", "vary the step's length")
  .option("--seed <number>", "for the random cases (default: 1)", number)
  .action(loading(() => import("./cases.ts")));

withJudging(withRanges(program.command("check")))
  .description("answer a case file exactly, and judge its hit and time columns")
  .argument("<file>", "CSV or JSON; - for standard input")
  .action(loading(() => import("./check.ts")));

program
  .command("explore")
  .description("write the interactive explorer, one page that opens from disk")
  .option("--out <folder>", "where explorer.html goes", "output")
  .action(loading(() => import("./explore.ts")));

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`Could not write the results: ${error.message}`);
  process.exit(2);
});

try {
  await program.parseAsync();
} catch (error) {
  const isCommanders = error instanceof CommanderError;
  if (!isCommanders) console.error(process.env.SWEPTLAB_DEBUG ? error : messageOf(error));
  process.exitCode = isCommanders && error.exitCode === 0 ? 0 : 2;
}
