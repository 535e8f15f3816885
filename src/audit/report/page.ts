// The whole report as one page, with its charts inside.
import type { Chart } from "../../charts/chart.ts";
import { classMap } from "../../charts/class-map.ts";
import { figureOf } from "../../charts/figure.ts";
import { lightCanvas } from "../../charts/light-canvas.ts";
import { OUTCOME_COLOURS, PAPER } from "../../charts/palette.ts";
import { scene } from "../../charts/scene.ts";
import type { Block } from "../../document/blocks.ts";
import { htmlOf } from "../../document/html.ts";
import { page } from "../../document/page.ts";
import { withoutAbsolutePaths } from "../../files/paths.ts";
import type { Answer, Direction, TouchPart } from "../../judge/answer.ts";
import { caseOf } from "../../shapes/ask.ts";
import { seenIn } from "../../shapes/sphere/plane.ts";
import { type FailureMap, MAP_CLASSES } from "../explain/map.ts";
import { type Extras, fullBlocks, heading } from "./blocks.ts";
import { AMONG } from "./facts.ts";
import type { AuditReport, Fault, Finding } from "./report.ts";
import { contrast } from "./wording.ts";

export function auditHtml(
  given: AuditReport,
  subject: string,
  { linkTo = () => undefined, applying }: Partial<Extras> = {},
): string {
  const title = `Audit of ${withoutAbsolutePaths(subject)}`;
  const report = withoutPaths(given);
  return page(
    title,
    htmlOf([heading(title, 1), ...fullBlocks(report, { linkTo, applying, chartsOf })]),
  );
}

/** What the user's code threw or printed may name any file of this machine. */
function withoutPaths(report: AuditReport): AuditReport {
  const cleaned = <Each extends Finding>({ got, ...rest }: Each) => ({
    ...rest,
    got: { ...got, detail: got.detail && withoutAbsolutePaths(got.detail) },
  });
  const { faults, precision, patchProblem, wear } = report;
  return {
    ...report,
    faults: faults.map(cleaned),
    precision: precision.map(cleaned),
    wear: wear && { ...wear, detail: withoutAbsolutePaths(wear.detail) },
    patchProblem: patchProblem && withoutAbsolutePaths(patchProblem),
  };
}

function chartsOf(fault: Fault): Block[] {
  const { example, expected, got } = fault;
  const [title] = contrast(fault).split("\n") as [string];
  const { a, b, dt, plane } = caseOf(example);
  const subtitle = plane && "It is drawn in the plane in which the balls move.";
  const isPlace = !!(expected.normal ?? expected.point);
  const claimed = got.hit && Number.isFinite(got.time) && !isPlace ? got.time : undefined;
  const inPlane = (
    part: TouchPart,
    { [part]: given }: Pick<Answer, TouchPart>,
  ): Direction | undefined =>
    expected[part] && given && (plane ? seenIn(plane, [given.x, given.y, given.z ?? 0]) : given);
  const places = {
    trueNormal: inPlane("normal", expected),
    claimedNormal: inPlane("normal", got),
    truePoint: inPlane("point", expected),
    claimedPoint: inPlane("point", got),
  };
  const charts = [
    ...(dt < Infinity ? [scene([a, b], { title, subtitle, dt, claimed, ...places })] : []),
    ...(fault.map ? [mapChart(fault, fault.map)] : []),
  ];
  return charts.map((chart) => {
    return {
      kind: "chart",
      title: chart.title,
      file: "",
      svg: "",
      figure: figureOf(chart, lightCanvas),
    };
  });
}

function mapChart({ description, kind }: Fault, { axes, cells, among }: FailureMap): Chart {
  const strong = OUTCOME_COLOURS[kind === "phantom" ? "phantom" : "missed"];
  const [x, y] = axes.map(({ name }) => name.replace(/^the |,$/g, "")) as [string, string];
  return classMap(
    {
      axes: axes.map(({ values }, at) => ({ name: "xy"[at]!, values })),
      classes: MAP_CLASSES,
      cells,
    },
    {
      title: `Where it ${description}`,
      subtitle: `The ${AMONG[among]}, in bins. The outer bins also hold what lies beyond them.`,
      labels: { x, y },
      colours: {
        "no case": PAPER,
        "all right": OUTCOME_COLOURS.hit,
        "some wrong": `${strong}66`,
        "mostly wrong": strong,
      },
    },
    { rare: MAP_CLASSES, counts: false },
  );
}
