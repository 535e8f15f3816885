import type { Pair } from "../geometry/ball.ts";
import { conventionOf } from "../geometry/convention.ts";
import { figure, roundTo } from "../text/format.ts";
import { type Chart, type Heading, NARROW, chart, checkOptions } from "./chart.ts";
import { BALL_COLOURS, INK, OUTCOME_COLOURS, RULE } from "./palette.ts";
import { checkFlatPair } from "./scene-marks.ts";
import { element, fingerprint } from "./svg.ts";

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

/** The class of whatever moves, by which a page can pause it. */
export const MOVING = "sweptlab-moving";
const MOST_FRAMES = 2000;
const CAPTION_HEIGHT = 34;

/** An animated SVG of a run. Where motion is not wanted or not possible, it shows the first wrong frame. */
export function replay(frames: Frame[], options: ReplayOptions): Chart {
  if (frames.length === 0 || frames.length > MOST_FRAMES) {
    throw new RangeError(
      `A replay takes 1 to ${figure(MOST_FRAMES)} frames, not ${frames.length}.`,
    );
  }
  for (const { pair } of frames) checkFlatPair("replay", ...pair);
  checkOptions("replay", options, ["stage", "framesPerSecond"]);
  const { stage, framesPerSecond = 6 } = options ?? {};
  if (!(stage?.width > 0 && stage.height > 0)) {
    throw new TypeError(
      "replay needs the size of the screen, as in { stage: { width: 550, height: 400 } }.",
    );
  }
  if (!(framesPerSecond > 0))
    throw new RangeError(`framesPerSecond must be above 0, not ${framesPerSecond}.`);
  const still = frames.find(({ says, truth }) => says !== truth) ?? frames[0]!;

  return chart(options, (document, width) => {
    const rules: string[] = [];
    // CSS, unlike SVG's own animation, can be paused and switched off with no script.
    const animated = (node: Element, styleAt: (frame: Frame) => string): Element => {
      const steps = frames
        .map(styleAt)
        .flatMap((style, at, all) =>
          style === all[at - 1] ? [] : `${roundTo((100 * at) / frames.length, 6)}%{${style}}`,
        );
      const keyframes = `${steps.join("")}to{${styleAt(frames.at(-1)!)}}`;
      const seconds = frames.length / framesPerSecond;
      const name = `m${fingerprint(keyframes + seconds)}`;
      rules.push(
        `@keyframes ${name}{${keyframes}}.${name}{animation:${name} ${seconds}s step-end infinite}`,
      );
      node.setAttribute("class", `${MOVING} ${name}`);
      return node;
    };
    const caption = (
      share: number,
      text: string,
      when: (frame: Frame) => boolean,
      fill = INK,
    ): Element => {
      const style = { fill, "font-size": width < NARROW ? 12 : 15, "font-weight": "bold" };
      const node = element(
        document,
        "text",
        { x: width * share, y: 20, ...style, opacity: Number(when(still)) },
        text,
      );
      return animated(node, (frame) => `opacity:${Number(when(frame))}`);
    };

    const balls = Object.values(BALL_COLOURS).flatMap((colour, which) => {
      const path = frames.map(({ pair }) => `${pair[which]!.x} ${pair[which]!.y}`).join("L");
      const placed = ({ pair }: Frame): string => {
        const { x, y, r } = pair[which]!;
        return `matrix(${[r, 0, 0, r, x, y].map((each) => roundTo(each, 6)).join()})`;
      };
      const disc = { r: 1, fill: colour, "fill-opacity": 0.75, transform: placed(still) };
      return [
        element(document, "path", { d: `M${path}`, stroke: colour, fill: "none", opacity: 0.3 }),
        animated(element(document, "circle", disc), (frame) => `transform:${placed(frame)}`),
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
      caption(0.38, "truth: touch", ({ truth }) => truth),
      caption(0.38, "truth: no touch", ({ truth }) => !truth),
      caption(
        0.78,
        "missed",
        ({ says, truth, pair }) => truth && !says && !conventionOf(...pair, 1),
        OUTCOME_COLOURS.missed,
      ),
      caption(
        0.76,
        "convention",
        ({ says, truth, pair }) => truth && !says && !!conventionOf(...pair, 1),
        OUTCOME_COLOURS.convention,
      ),
      caption(0.78, "phantom", ({ says, truth }) => says && !truth, OUTCOME_COLOURS.phantom),
      element(document, "rect", { ...screen, fill: OUTCOME_COLOURS.clear, stroke: RULE }),
      element(
        document,
        "svg",
        { ...screen, viewBox: `0 0 ${stage.width} ${stage.height}` },
        ...balls,
      ),
    );
    picture.append(
      element(
        document,
        "style",
        {},
        `@media (prefers-reduced-motion:no-preference){${rules.join("")}}`,
      ),
    );
    return { picture, note: `${figure(frames.length)} frames, ${framesPerSecond} a second.` };
  });
}
