import { type Command, Option } from "commander";
import { BASELINES } from "../../baseline/verdict.ts";
import { fraction, count, settings } from "../arguments.ts";
import { loading } from "./loading.ts";

const jobs = (): Option =>
  new Option("--jobs <number>", "run this many notebooks at once (default: 1)").argParser(count);

export const embed = (): Option =>
  new Option("--embed", "put your own files in the page, so that it stays live when it is sent");

export function addLabCommands(program: Command): void {
  program
    .command("run")
    .description("run notebooks into output/<name>/")
    .argument(
      "[notebook...]",
      "paths or names (default: all in notebooks/, or else the bundled ones)",
    )
    .option(
      "--set <name=value>",
      "override a parameter, and write to a folder of its own",
      settings,
    )
    .option("--watch", "run again on each save, and update the open page")
    .option("--ipynb", "also write a Jupyter notebook with its outputs")
    .option("--csv", "also write the cells of each pinned result")
    .option("--png", "also write each chart as a PNG")
    .option("--static", "write pages with no script")
    .addOption(embed().conflicts("static"))
    .addOption(jobs().conflicts("watch"))
    .option("--out <folder>", "where reports go", "output")
    .action(loading(() => import("../run.ts")));

  program
    .command("test")
    .description(`compare notebooks' results with ${BASELINES}/`)
    .argument("[notebook...]", "paths or names (default: all in notebooks/)")
    .option("--update", "pin the present results instead")
    .addOption(jobs())
    .option("--baselines <folder>", "where baselines are kept", BASELINES)
    .option("--out <folder>", "where maps of changed cells go", "output")
    .action(loading(() => import("../test.ts")));

  program.command("editor", { hidden: true }).action(loading(() => import("../editor.ts")));

  program
    .command("new")
    .description("write a starter notebook, notebooks/<name>.ts")
    .argument("<name>")
    .action(loading(() => import("../new.ts")));

  program
    .command("explore")
    .description("write the interactive explorer, one page that opens from disk")
    .argument("[file]", "a detector of your own, in place of the 2004 test (runs its code)")
    .option("--call <expression>", "how to call the function, as for audit")
    .option("--hit <expression>", "your game's test for a hit, as for audit")
    .option("--with <file...>", "scripts to load first, or a page whose script tags name them")
    .option("--export <name>", "the function to explore (default: the one that fits)")
    .option("--dt", "the function takes the step's length, which can then be changed")
    .option("--step <length>", "the one length of step, such as 0.0167 (default: 1)", fraction)
    .option("--grid <unit>", "the code works in whole multiples of this, as 1 or 1/65536", fraction)
    .option("--flat", "the code reads three axes, and is meant to ignore one")
    .option("--spheres", "the code is for three dimensions")
    .option("--float32", "the code computes in single precision")
    .addOption(embed())
    .option("--out <folder>", "where explorer.html goes", "output")
    .action(loading(() => import("../explore.ts")));
}
