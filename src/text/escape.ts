export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One line of Markdown that shows the text as it is, in a table cell too. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~#$!]/g, "\\$&").replace(/\s*[\r\n]\s*/g, " ");
}

/** A Markdown code block that the text cannot break out of. */
export function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
