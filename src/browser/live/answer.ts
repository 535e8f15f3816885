import type { Chart } from "../../charts/chart.ts";
import { figureOf } from "../../charts/figure.ts";
import { describeCell } from "../explorer/cell.ts";
import { messageOf } from "../../text/format.ts";
import { lightCanvas } from "../../charts/light-canvas.ts";
import { detailsOf } from "./cell-details.ts";
import type { CellDetails, Question } from "./protocol.ts";

/** What lies behind a cell of a map: in a line for pointing, and in full for choosing. */
export function answer(chart: Chart, { kind, line, index, place }: Question): CellDetails {
  try {
    const cell = chart.cellAt!(place);
    if (kind === "point") return { kind: "pointed", line, index, text: describeCell(cell) };
    const { picture, ...texts } = detailsOf(cell);
    return { kind: "chosen", line, index, figure: figureOf(picture, lightCanvas), ...texts };
  } catch (error) {
    return { kind: "pointed", line, index, text: `This cell cannot be shown: ${messageOf(error)}` };
  }
}
