// Edits that are not applied: undone, replaced, made in another tab, or made to another version.
// They wait until the reader decides.
import { button, html } from "../dom.ts";
import { nameOf } from "./code-cell.ts";
import type { CurrentCell } from "./protocol.ts";
import type { StoredEdit } from "./storage.ts";

const LONGEST_LINE = 80;

export interface Choices {
  apply(this: void, cell: CurrentCell): void;
  discard(this: void): void;
}

export function offerOf(
  edit: StoredEdit,
  isOfThisVersion: boolean,
  cells: CurrentCell[],
  choices: Choices,
): HTMLElement {
  const cell = isOfThisVersion ? cells.find(({ id }) => id === edit.id) : successorOf(edit, cells);
  const fate = !cell
    ? "This version has no cell like it, so copy what you need."
    : cell.written === edit.written
      ? "That cell is as it was."
      : `Applying it replaces the new code of ${nameOf(cell)}.`;
  const reasons: Record<string, string> = {
    undone: `You undid your edit of ${nameOf(edit)}.`,
    replaced: `You applied other code over your edit of ${nameOf(edit)}.`,
    elsewhere: `You also edited ${nameOf(edit)} in another tab, or on an earlier visit.`,
    changed: `The notebook has changed since you edited ${nameOf(edit)}, so your edit is not applied. ${fate}`,
  };
  const reason =
    reasons[isOfThisVersion ? String(edit.aside?.why) : "changed"] ?? reasons.elsewhere!;
  const choice = (label: string, choose: () => void): HTMLElement =>
    button(label, () => {
      choose();
      offer.remove();
    });
  const offer = html(
    "div",
    { class: "offer" },
    html("p", {}, reason, " ", html("code", {}, telltaleOf(edit))),
    cell ? choice("Apply it", () => choices.apply(cell)) : "",
    choice("Discard it", choices.discard),
    html("details", {}, html("summary", {}, "Your code"), html("pre", {}, edit.text)),
  );
  return offer;
}

/** The first line that the reader wrote, by which to know the edit. */
function telltaleOf({ text, written }: StoredEdit): string {
  const linesOf = (code: string): string[] => code.split("\n").map((line) => line.trim());
  const [lines, before] = [linesOf(text).filter(Boolean), linesOf(written)];
  const line = lines.find((each) => !before.includes(each)) ?? lines[0] ?? "(an empty cell)";
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

/** The cell of this version with the same code, or else the same title, or else the same place. */
function successorOf(edit: StoredEdit, cells: CurrentCell[]): CurrentCell | undefined {
  const sameCode = cells.filter(({ written }) => written === edit.written);
  const sameTitle = cells.filter(({ title }) => title === edit.title);
  const alike = sameCode.length > 0 ? sameCode : sameTitle;
  return alike.length === 1 ? alike[0] : alike.find(({ id }) => id === edit.id);
}
