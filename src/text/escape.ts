export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One line of Markdown that shows the text as it is, in a table cell too. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|&~#$!]/g, "\\$&")
    .replace(/\s*[\r\n]\s*/g, " ");
}

/** A Markdown code block that the text cannot break out of. */
export function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${printable(text)}\n${fence}`;
}

/** Replaces the characters that XML cannot hold, and that would act on a terminal. */
export function printable(text: string): string {
  // oxlint-disable-next-line no-control-regex -- They are what it looks for.
  return text.replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff\p{Surrogate}]/gu, "\ufffd");
}

/** One line that acts neither on a terminal, nor on a CI runner, which takes `::` and `##[` for commands. */
export function inertLine(text: string): string {
  return printable(text)
    .replace(/[\r\n\u2028\u2029]+/g, " ")
    .replace(/^(?=\s*::)/, "'")
    .replaceAll("##[", "## [");
}

/** JSON that can stand inside a script element. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
