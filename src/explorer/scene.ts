import { construct, constructionMarks } from "../charts/construction.ts";
import { BALL_COLOURS } from "../charts/palette.ts";
import { ballMarks, contactMarks } from "../charts/scene.ts";
import { type View, circleMark, drawView, viewAround } from "../charts/view.ts";
import { moved } from "../geometry/build.ts";
import { withOnly } from "../four-stage/original-2004.ts";
import { html } from "./dom.ts";
import { GRIPS } from "./grips.ts";
import { handle } from "./handle.ts";
import type { Change, Part, State } from "./state.ts";

const NAMES = ["a", "b"] as const;
const HEIGHT_OVER_WIDTH = 0.8;

/** The two balls with the construction on them, and handles to drag. */
export function scenePart(change: Change): Part {
  let [state, view]: [State?, View?] = [];
  let held = false;
  const handles = NAMES.map((name, which) =>
    GRIPS.map((grip) =>
      handle(name, grip, {
        edit: (ball) =>
          change({ pair: which === 0 ? [ball, state!.pair[1]] : [state!.pair[0], ball] }),
        hold: () => (held = true),
        release() {
          held = false;
          show(state!);
        },
      }),
    ),
  );
  const picture = html("div", { role: "img", "aria-label": "The two balls and their paths" });
  const stage = html(
    "div",
    { id: "scene" },
    picture,
    ...handles.flat().map((each) => each.element),
  );
  const legend = html("p", { class: "legend" });

  function show(shown: State): void {
    state = shown;
    const [a, b] = state.pair;
    const built = construct(a, b, withOnly(state.quirks));
    if (!held || !view) {
      const height = Math.round(stage.clientWidth * HEIGHT_OVER_WIDTH);
      const circles = [...built.extent, moved(a, 1), moved(b, 1)];
      view = { ...viewAround(circles, stage.clientWidth, height), height };
    }
    const now = NAMES.map((name, which) => {
      const ball = moved(shown.pair[which]!, shown.time);
      return shown.time > 0
        ? circleMark(view!, ball, { fill: BALL_COLOURS[name], fillOpacity: 0.5 })
        : null;
    });
    const marks = [
      now,
      constructionMarks(view, built),
      ballMarks(view, a, b, 1),
      contactMarks(view, a, b, 1),
    ];
    picture.replaceChildren(drawView(document, view, marks));
    handles.forEach((own, which) => own.forEach((each) => each.show(shown.pair[which]!, view!)));
    legend.replaceChildren(
      ...built.legend.map(({ label, colour }) =>
        html("span", { style: `--swatch: ${colour}` }, label),
      ),
    );
  }
  return { element: html("div", { class: "card" }, stage, legend), show };
}
