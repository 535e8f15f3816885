// A generated test runs this file to ask the user's code. Users keep such tests, so this
// file's path, input and output must stay as they are: see report/test-file.ts.
// Plain JavaScript, so that it also starts in a checkout.
import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { importOwn } from "../load/loader.mjs";

const built = new URL("replay.js", import.meta.url);
const { replay } = /** @type {typeof import("./replay.ts")} */ (
  await importOwn(existsSync(built) ? built.href : built.href.replace(/js$/, "ts"))
);
const answers = await replay(deserialize(await buffer(process.stdin)));
// The answers are the last line, after whatever the code printed. It may also have left a timer running.
process.stdout.write(`\n${serialize(answers).toString("base64")}`, () => process.exit(0));
