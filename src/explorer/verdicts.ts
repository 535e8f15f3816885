import { blame } from "../four-stage/blame.ts";
import { explain2004, withOnly } from "../four-stage/original-2004.ts";
import { sampling } from "../geometry/sampling.ts";
import { timeOfImpact } from "../geometry/time-of-impact.ts";
import { rounded } from "../text/format.ts";
import { describeStages } from "../four-stage/stages.ts";
import { html } from "./dom.ts";
import type { Part, State } from "./state.ts";

const INTERVALS = 64;
const sample = sampling(INTERVALS);

/** The four stages with their numbers, beside the exact and the sampled verdict. */
export function verdictsPart(): Part {
  const stages = html("table", { id: "stages" });
  const verdicts = html("dl", { id: "verdicts" });
  const reason = html("p", { id: "blame", "aria-live": "polite" });

  function show({ pair: [a, b], quirks }: State): void {
    const explained = explain2004(a, b, withOnly(quirks));
    const row = (tag: string, texts: string[], decides: boolean = false): HTMLElement =>
      html("tr", decides ? { class: "decides" } : {}, ...texts.map((text) => html(tag, {}, text)));
    stages.replaceChildren(
      row("th", ["Stage", "No if", "Here", "So"]),
      ...describeStages(explained).map(({ name, rule, numbers, verdict }, index) =>
        row("td", [name, rule, numbers, verdict], index + 1 === explained.stage),
      ),
    );

    const time = timeOfImpact(a, b);
    const answers = {
      "Four stages": explained.hit ? "hit" : `clear, at stage ${explained.stage}`,
      Exact: time === null ? "clear" : `hit, at t = ${rounded(time)}`,
      [`${INTERVALS + 1} samples`]: sample(a, b),
    };
    verdicts.replaceChildren(
      ...Object.entries(answers).map(([name, answer]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, answer)),
      ),
    );
    reason.textContent = blame(a, b, withOnly(quirks));
  }
  return { element: html("div", {}, verdicts, reason, stages), show };
}
