// How the audit asks for a call.
import type { Settings } from "../../judge/settings.ts";
import { tableOf } from "../kinds/tables.ts";
import type { Search } from "./search.ts";

/** Why the user must give the call, with one to edit. */
export interface Question {
  problem: string;
  guess?: string;
}

/** As `blank` writes one. It only chooses the wording of a message. */
export const BLANK = /<[\w$. ]+>/;

/** As one word of a command. */
export function quoted(code: string): string {
  return `'${code.replaceAll("'", String.raw`'\''`)}'`;
}

/** Offers the guess if there is one, and else `blanks`: the function's own parameters, or the user's call. */
export function asking(
  { problem, guess }: Question,
  blanks: string,
  settings: Settings,
  { loading }: Search,
): string {
  const call = guess ?? blanks;
  const request = BLANK.test(call)
    ? "Fill in each <blank>, and give the call as:"
    : "Check this call against your code, edit it, and give it as:";
  const { served } = tableOf(settings).words;
  return `${problem}${loading?.stop ? `\n${loading.stop}` : ""}
${request}

  ${settings.shapes.includes("box") ? `--shapes ${settings.shapes} ` : ""}--call ${quoted(call)}

${served} There are also dt and an empty out.
The call must give true or false, or else a time, with null for a miss.`;
}
