import { parseDecimal } from "../../text/format.ts";

type Values = Record<string, string>;

const form = document.querySelector<HTMLFormElement>("form#params");
const inputs = Array.from(form?.querySelectorAll<HTMLInputElement>("input[name]") ?? []);
const sliderOf = (input: HTMLInputElement): HTMLInputElement | null =>
  input.parentElement!.querySelector('[type="range"]');

/** Tells of each change that leaves all the values usable. */
export function onInput(change: (values: Values) => void, reset: () => void): void {
  if (!form) return;
  form.querySelector("fieldset")!.disabled = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.querySelector("button")!.addEventListener("click", reset);
  form.addEventListener("input", ({ target }) => {
    for (const input of inputs) {
      const slider = sliderOf(input);
      if (slider === target) input.value = slider!.value;
      else if (slider && input === target) slider.value = input.value;
    }
    const bad = inputs.find((input) => !accepts(input, valueOf(input)));
    if (bad)
      setStatus(
        `${bad.labels![0]!.textContent} needs a number. The results are those of the last one.`,
      );
    else change(Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)])));
  });
}

/** Shows the values of an address over those of the written run. Returns them, and what was unusable. */
export function fill(
  written: Values,
  address: URLSearchParams,
): { values: Values; refused: string[] } {
  const usable = [...address].filter(([name, text]) =>
    inputs.some((input) => input.name === name && accepts(input, text)),
  );
  const values = { ...written, ...Object.fromEntries(usable) };
  for (const input of inputs) {
    const text = values[input.name]!;
    if (input.type === "checkbox") input.checked = text === "true";
    else input.value = input.type === "number" ? String(parseDecimal(text) ?? text) : text;
    const slider = sliderOf(input);
    if (slider) slider.value = input.value;
  }
  const refused = [...address].filter(
    ([name, text]) => text !== "" && !usable.some(([each]) => each === name),
  );
  return { values, refused: refused.map((entry) => entry.join("=")) };
}

export function setStatus(text: string): void {
  document.querySelector("p#status")!.textContent = text;
}

function valueOf(input: HTMLInputElement): string {
  return input.type === "checkbox" ? String(input.checked) : input.value;
}

function accepts({ type }: HTMLInputElement, text: string): boolean {
  if (type === "checkbox") return text === "true" || text === "false";
  return type !== "number" || Number.isFinite(parseDecimal(text));
}
