#!/usr/bin/env node
// Each command loads its own file when it runs, so that help is quick.
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import isBelow from "semver/ranges/ltr.js";
import { messageOf } from "../text/format.ts";
import { addJudgingCommands } from "./options/judging.ts";
import { addLabCommands } from "./options/lab.ts";

const { version, engines } = createRequire(import.meta.url)("../../package.json") as {
  version: string;
  engines: { node: string };
};
const program = new Command("sweptlab")
  .description("Will two moving balls touch in the next frame, and is your code right about that?")
  .version(version)
  .addHelpText(
    "after",
    "\nExit status: 0 all is well, 1 a fault or difference, 2 could not do the job.",
  )
  .showHelpAfterError("Add --help to see what is accepted.")
  .exitOverride();

addLabCommands(program);
addJudgingCommands(program);

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`Could not write the results: ${error.message}`);
  process.exit(2);
});

try {
  if (isBelow(process.version, engines.node))
    throw new Error(`sweptlab needs Node ${engines.node}, but this is ${process.version}.`);
  await program.parseAsync();
} catch (error) {
  const isCommanders = error instanceof CommanderError;
  if (!isCommanders) console.error(process.env.SWEPTLAB_DEBUG ? error : messageOf(error));
  process.exitCode = isCommanders && error.exitCode === 0 ? 0 : 2;
}
