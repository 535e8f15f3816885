/** A count with thousands separators, the same in every locale. */
export function figure(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

/** `part` as a share of `whole`. A share that is not nothing, or not all, never reads as such. */
export function percent(part: number, whole: number = 1): string {
  if (part === 0) return "0%";
  if (part === whole) return "100%";
  const share = (100 * part) / whole;
  if (share < 1) return `${rounded(share, 2)}%`;
  return `${(share < 100 ? Math.min(share, 99.9) : share).toFixed(1)}%`;
}

export function plural(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** To that many significant digits. */
export function roundTo(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** A number cut to a readable length, for labels and prose. */
export function rounded(value: number, digits: number = 4): string {
  return String(roundTo(value, digits));
}

/** As `rounded`, but with more digits where it would pass for a round number: never 2 for 1.9999993. */
export function faithful(value: number, digits: number): string {
  const looksRound = (count: number): boolean =>
    roundTo(value, count) === roundTo(value, count - 2);
  while (digits < 14 && looksRound(digits) && roundTo(value, digits) !== roundTo(value, 14))
    digits++;
  return rounded(value, digits);
}

/** Six digits, but never fewer than the whole part has, in groups. */
export function readable(value: number): string {
  return figure(Math.abs(value) >= 1e5 ? Math.round(value) : roundTo(value, 6));
}

/** "meanError" as "mean error". Any other name stays as it is. */
export function inWords(name: string): string {
  return /^[a-z]{2,}([A-Z][a-z]+)+$/.test(name)
    ? name.replace(/[A-Z]/g, " $&").toLowerCase()
    : name;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** A name that is safe in a path and in a link. */
export function slug(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, 60).join("");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Unlike `Number`, this refuses empty text, hexadecimal and words. It takes a typographic minus. */
export function parseDecimal(text: string): number | undefined {
  const plain = (text.includes("−") ? text.replaceAll("−", "-") : text).trim();
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}

const MOST_LISTED = 20;

/** As `listed`, but no longer than a few lines. */
export function listedBriefly(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return listed(more > 1 ? [...items.slice(0, MOST_LISTED), `${figure(more)} more`] : items);
}

/** How many digits `rounded` needs to tell two numbers apart, with one to spare if that is more than `least`. */
export function digitsToTell(
  value: number,
  other: number | null | undefined,
  least: number = 4,
): number {
  let digits = least;
  while (
    other != null &&
    other !== value &&
    digits < 16 &&
    rounded(value, digits) === rounded(other, digits)
  )
    digits++;
  return digits > least ? digits + 1 : digits;
}
