import { type Command, Option } from "commander";
import { conventions, fraction, number, range } from "../arguments.ts";
import { embed } from "./lab.ts";
import { loading } from "./loading.ts";

export function addJudgingCommands(program: Command): void {
  program
    .command("explain")
    .description("take one pair through the four stages")
    .argument("<numbers...>", "x,y,vx,vy,r of ball a, then of ball b")
    .option("--dt <length>", "the length of the step (default: 1)", number)
    .option("--svg <file>", "draw the construction, as SVG or PNG")
    .allowUnknownOption()
    .addHelpText("after", "\nExample: sweptlab explain 0,0,0,-10,5 0,-15,0,0,5")
    .action(loading(() => import("../explain.ts")));

  withJudging(withRanges(program.command("audit")))
    .description("find where a detector of your own is wrong (runs its code)")
    .argument("[files...]", ".ts, .js, .mjs or .cjs files; several are compared")
    .option("--exec <command>", "judge a program that adds its answers to a case file")
    .option("--call <expression>", "how to call the function, as in 'sweep(a.pos, a.end, a.r, …)'")
    .option("--with <file...>", "scripts to load first, or a page whose script tags name them")
    .option(
      "--export <name...>",
      "the function to judge; several are compared (default: the one that fits)",
    )
    .option("--hit <expression>", "your game's test for a hit, as in 'result >= 0 && result <= dt'")
    .option("--flat", "the code reads three axes, and is meant to ignore one")
    .option("--dt", "vary the step's length (default: if the call takes it)")
    .option("--seed <number>", "for the random cases (default: 1)", number)
    .option("--count <number>", "how many cases to try (default: 40000)", number)
    .option("--test <file>", "write the examples as a new test file here")
    .option("--no-test", "write no test file")
    .option("--no-patch", "do not search for a change that mends the faults")
    .addOption(embed())
    .action(loading(() => import("../audit.ts")));

  withRanges(program.command("cases"))
    .description("print hard cases, for a detector in any language to answer")
    .addOption(new Option("--format <format>").choices(["csv", "json"]).default("csv"))
    .option("--json", "the same as --format json")
    .option("--count <number>", "how many (default: 5000)", number)
    .option("--dt", "vary the step's length")
    .option("--seed <number>", "for the random cases (default: 1)", number)
    .action(loading(() => import("../cases.ts")));

  withJudging(withRanges(program.command("check")))
    .description("answer a case file exactly, and judge its hit and time columns")
    .argument("<file>", "CSV or JSON; - for standard input")
    .action(loading(() => import("../check.ts")));
}

function withRanges(command: Command): Command {
  return command
    .option("--radius <min,max>", "radii, and half the sides of boxes (default: 0.01,50)", range)
    .option("--position <max>", "largest coordinate, either way (default: 1000)", number)
    .option("--speed <min,max>", "speeds a step, besides zero (default: 0.001,1000)", range)
    .option("--float32", "the code computes in single precision")
    .option(
      "--step <length>",
      "the one length of step, such as 0.0167 or Infinity (default: 1)",
      fraction,
    )
    .option("--grid <unit>", "the code works in whole multiples of this, as 1 or 1/65536", fraction)
    .option("--spheres", "the code is for three dimensions")
    .option("--walls", "the code tests a ball against a wall")
    .option("--shapes <a,b>", "what the code tests: ball,ball, ball,wall, ball,box or box,box")
    .option("--still", "the code takes the second shape to be at rest")
    .option("--moving", "hold the code to boxes that move")
    .option("--moving-along <axis>", "the same, along x or y alone")
    .option("--no-overlaps", "leave out the pairs that start in contact")
    .option("--no-ends", "leave out the cases in which a wall and its endless line differ");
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
    .option("--conventions", "show each convention with an example")
    .option("--out <folder>", "where the report goes", "output")
    .option("--json", "print JSON");
}
