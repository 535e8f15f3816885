// The markup of a notebook's inputs. It is written into the page, and made anew when an edit changes them.
import type { Input } from "../../report/inputs.ts";
import type { Params } from "../../report/params.ts";
import { escapeHtml } from "../../text/escape.ts";

/** A default that `--set` could not give, such as Infinity, gets no field. */
export function adjustable(inputs: Input[]): Input[] {
  return inputs.filter(
    ({ byDefault }) =>
      typeof byDefault === "string" || typeof byDefault === "boolean" || Number.isFinite(byDefault),
  );
}

export function fieldsHtml(inputs: Input[], params: Params = {}): string {
  const fields = inputs.map((input, at) =>
    fieldHtml(input, `input.${at}`, params[input.name] ?? input.byDefault),
  );
  return fields.length > 0 ? `${fields.join("")}<button type="reset">Reset</button>` : "";
}

function fieldHtml(
  { name, label, slider, whole }: Input,
  id: string,
  value: Params[string],
): string {
  const text = escapeHtml(String(value));
  const kind =
    typeof value === "boolean"
      ? `type="checkbox"${value ? " checked" : ""}`
      : `${typeof value === "number" ? `type="number" step="${whole ? 1 : "any"}"` : 'type="text"'} value="${text}"`;
  const range =
    slider &&
    `<input type="range" aria-label="${escapeHtml(label)}, as a slider" min="${slider.min}" max="${slider.max}" step="${slider.step}" value="${text}">`;
  return `<div><label for="${id}">${escapeHtml(label)}</label><input id="${id}" name="${escapeHtml(name)}" ${kind}>${range ?? ""}</div>`;
}
