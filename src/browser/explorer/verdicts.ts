import { sampling } from "../../shapes/sampling.ts";
import { digitsToTell, rounded } from "../../text/format.ts";
import { html } from "../dom.ts";
import { touchOf } from "./spheres.ts";
import { type Part, type State, onItsGrid, questionOf } from "./state.ts";
import { type Finding, type ShownDetector, latestOnly } from "./detector.ts";

const INTERVALS = 64;
const sample = sampling(INTERVALS);

/** The detector's verdict, beside the exact and the sampled one, and what is to blame. */
export function verdictsPart(detector: ShownDetector, tell: (finding: Finding) => void): Part {
  const verdicts = html("dl", { id: "verdicts" });
  const reason = html("p", { id: "blame", "aria-live": "polite" });
  const element = html("div", { class: "verdict" }, verdicts, reason);
  let asked: string | undefined;

  const judge = latestOnly<State>(async (given, isOutdated) => {
    const state = onItsGrid(given, detector.grid);
    const finding = await detector.judge(state);
    const time = touchOf(state);
    const digits =
      finding.claim && "time" in finding.claim ? digitsToTell(finding.claim.time, time) : undefined;
    const answers = [
      [detector.name, finding.answer],
      ["Exact", time === null ? "clear" : `hit, at t = ${rounded(time, digits)}`],
      [`${INTERVALS + 1} samples`, sample(...state.pair, state.dt)],
    ] as const;
    verdicts.replaceChildren(
      ...answers.map(([name, answer]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, answer)),
      ),
    );
    const { blame, link } = finding;
    if (link) reason.replaceChildren(`${blame} `, html("a", { href: link }, "Back to the report"));
    else if (reason.textContent !== blame) reason.textContent = blame;
    element.classList.toggle("wrong", finding.isFault);
    element.setAttribute("aria-busy", String(isOutdated()));
    if (!isOutdated()) tell(finding);
  });

  function show(state: State): void {
    const question = questionOf(state);
    if (question === asked) return;
    asked = question;
    element.setAttribute("aria-busy", "true");
    judge(state);
  }
  // A phone's keyboard slides the visible part of the page away from what sticks to its top.
  for (const type of ["scroll", "resize"]) {
    visualViewport?.addEventListener(type, () => {
      element.style.top = `${visualViewport!.scale === 1 ? visualViewport!.offsetTop : 0}px`;
    });
  }
  return { element, show };
}
