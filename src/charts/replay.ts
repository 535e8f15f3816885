import { type Pair, checkPair } from "../geometry/ball.ts";
import { figure } from "../text/format.ts";
import { type Chart, type Heading, chart } from "./chart.ts";
import { BALL_COLOURS, INK, OUTCOME_COLOURS, RULE } from "./palette.ts";
import { element } from "./svg.ts";

export interface Frame {
  pair: Pair;
  /** What the program showed. */
  says: boolean;
  truth: boolean;
}

export interface ReplayOptions extends Heading {
  /** The size of the screen. As on any screen, y runs downwards. */
  stage: { width: number; height: number };
  framesPerSecond?: number;
}

const MOST_FRAMES = 2000;
const CAPTION_HEIGHT = 34;

/** An animated SVG of a run. A viewer that does not animate shows the first wrong frame. */
export function replay(frames: Frame[], options: ReplayOptions): Chart {
  if (frames.length === 0 || frames.length > MOST_FRAMES) {
    throw new RangeError(
      `A replay takes 1 to ${figure(MOST_FRAMES)} frames, not ${frames.length}.`,
    );
  }
  for (const { pair } of frames) checkPair(...pair, 1);
  const { stage, framesPerSecond = 6 } = options;
  const still = frames.find(({ says, truth }) => says !== truth) ?? frames[0]!;
  const timing = { dur: `${frames.length / framesPerSecond}s`, repeatCount: "indefinite" };

  return chart(options, (document, width) => {
    const animated = (
      name: string,
      fixed: Record<string, string | number>,
      changing: Record<string, (frame: Frame) => string | number>,
      text: string = "",
    ): Element => {
      const node = element(document, name, fixed, text);
      for (const [attributeName, valueAt] of Object.entries(changing)) {
        node.setAttribute(attributeName, String(valueAt(still)));
        const values = frames.map(valueAt).join(";");
        const steps = { attributeName, values, calcMode: "discrete", ...timing };
        node.append(element(document, "animate", steps));
      }
      return node;
    };
    const caption = (
      x: number,
      text: string,
      when: (frame: Frame) => boolean,
      fill = INK,
    ): Element =>
      animated(
        "text",
        { x, y: 20, fill, "font-size": 15, "font-weight": "bold" },
        { opacity: (frame) => Number(when(frame)) },
        text,
      );

    const balls = Object.values(BALL_COLOURS).flatMap((colour, which) => {
      const ball = (frame: Frame): Pair[0] => frame.pair[which]!;
      const path = frames.map((frame) => `${ball(frame).x} ${ball(frame).y}`).join("L");
      return [
        element(document, "path", { d: `M${path}`, stroke: colour, fill: "none", opacity: 0.3 }),
        animated(
          "circle",
          { fill: colour, "fill-opacity": 0.75 },
          { cx: (each) => ball(each).x, cy: (each) => ball(each).y, r: (each) => ball(each).r },
        ),
      ];
    });
    const height = Math.round((width * stage.height) / stage.width);
    const screen = { y: CAPTION_HEIGHT, width, height };
    const picture = element(
      document,
      "svg",
      { width, height: height + CAPTION_HEIGHT },
      caption(0, "label: touch", ({ says }) => says),
      caption(0, "label: no touch", ({ says }) => !says),
      caption(width * 0.38, "truth: touch", ({ truth }) => truth),
      caption(width * 0.38, "truth: no touch", ({ truth }) => !truth),
      caption(width * 0.76, "missed", (f) => f.truth && !f.says, OUTCOME_COLOURS.missed),
      caption(width * 0.76, "phantom", (f) => f.says && !f.truth, OUTCOME_COLOURS.phantom),
      element(document, "rect", { ...screen, fill: OUTCOME_COLOURS.clear, stroke: RULE }),
      element(
        document,
        "svg",
        { ...screen, viewBox: `0 0 ${stage.width} ${stage.height}` },
        ...balls,
      ),
    );
    return { picture, note: `${figure(frames.length)} frames, ${framesPerSecond} a second.` };
  });
}
