import * as Inputs from "@observablehq/inputs";
import { construct } from "../../charts/construction.ts";
import { blame, diagnose } from "../../four-stage/blame.ts";
import { QUIRKS, QUIRK_NAMES, explain2004, withOnly } from "../../four-stage/original-2004.ts";
import { describeStages } from "../../four-stage/stages.ts";
import { pairCode } from "../../shapes/printed.ts";
import { runSweep } from "../../sweep/run.ts";
import { html } from "../dom.ts";
import { bound } from "./controls.ts";
import type { Painting, ShownDetector } from "./detector.ts";
import { PLANES } from "./planes.ts";
import { PRESETS } from "./presets.ts";
import type { Change, Part, State } from "./state.ts";

/** The 2004 test, with a switch for each quirk. */
export function originalDetector(change: Change): ShownDetector {
  const switches = bound(
    Inputs.checkbox(QUIRKS, { label: "Quirks", format: (quirk) => QUIRK_NAMES[quirk] }),
    (state) => state.quirks,
    (quirks) => change({ quirks }, "edit"),
  );
  return {
    name: "The 2004 test",
    presets: PRESETS,
    isOwn: false,
    step: 1,
    space: "flat",
    switches: [switches],
    workings: [stagesPart()],
    construction: ({ pair, quirks }) => construct(...pair, withOnly(quirks)),
    code({ pair, quirks }) {
      const off = QUIRKS.filter((quirk) => !quirks.includes(quirk)).map((name) => `${name}: false`);
      const call = `explain2004(a, b${off.length > 0 ? `, { ${off.join(", ")} }` : ""})`;
      return `${pairCode(pair, 1, ["explain2004"])}\nconsole.log(${call});`;
    },
    judge({ pair, quirks }) {
      const { hit, stage } = explain2004(...pair, withOnly(quirks));
      return Promise.resolve({
        answer: hit ? "hit" : `clear, at stage ${stage}`,
        blame: blame(...pair, withOnly(quirks)),
        isFault: "cures" in diagnose(...pair, withOnly(quirks)),
      });
    },
    paint: (state) => [paint(state)],
  };
}

function paint(state: State): Painting {
  const { values, pair } = PLANES[state.plane](state.pair, 1);
  const quirks = withOnly(state.quirks);
  const { classes, cells } = runSweep({
    axes: { x: values, y: values },
    pair,
    detector: (a, b) => explain2004(a, b, quirks).hit,
  });
  const title = `The 2004 test: ${state.quirks.length} of ${QUIRKS.length} quirks on`;
  return { title, classes, cells };
}

/** The four stages with their numbers. The marked one went wrong, or else decided. */
function stagesPart(): Part {
  const table = html("table", { id: "stages" });
  const row = (tag: string, texts: string[], className: string = ""): HTMLElement =>
    html("tr", { class: className }, ...texts.map((text) => html(tag, {}, text)));

  function show({ pair, quirks }: State): void {
    const explained = explain2004(...pair, withOnly(quirks));
    const found = diagnose(...pair, withOnly(quirks));
    const wrong = "cures" in found ? found.stage : "tie" in found ? found.strayed : undefined;
    table.replaceChildren(
      row("th", ["Stage", "No if", "Here", "So"]),
      ...describeStages(explained).map(({ name, rule, numbers, verdict }, index) => {
        if (index + 1 === wrong)
          return row("td", [name, rule, numbers, `${verdict} ✗`], "decides wrong");
        const decides = !wrong && index + 1 === explained.stage;
        return row("td", [name, rule, numbers, verdict], decides ? "decides" : "");
      }),
    );
  }
  return { element: table, show };
}
