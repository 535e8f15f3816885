import type { Chart } from "../../charts/chart.ts";
import { figureOf } from "../../charts/figure.ts";
import { scene } from "../../charts/scene.ts";
import { describeCell, explorerAddress, pairCode } from "../explorer/cell.ts";
import { timeOfImpact } from "../../geometry/time-of-impact.ts";
import { messageOf } from "../../text/format.ts";
import { lightCanvas } from "../../charts/light-canvas.ts";
import type { CellDetails, Question } from "./protocol.ts";

/** What lies behind a cell of a map: in a line for pointing, and in full for choosing. */
export function answer(chart: Chart, { kind, line, index, place }: Question): CellDetails {
  try {
    const cell = chart.cellAt!(place);
    if (kind === "point") return { kind: "pointed", line, index, text: describeCell(cell) };
    const { pair, dt } = cell;
    const time = timeOfImpact(...pair, dt);
    const truth =
      time === null
        ? "The truth: these balls do not touch in this step."
        : `The truth: these balls touch, at t = ${time}.`;
    const picture = scene(pair, {
      title: describeCell(cell),
      dt,
    });
    const [code, address] = [pairCode(pair, dt), explorerAddress(pair, dt)];
    return {
      kind: "chosen",
      line,
      index,
      figure: figureOf(picture, lightCanvas),
      truth,
      code,
      address,
    };
  } catch (error) {
    return { kind: "pointed", line, index, text: `This cell cannot be shown: ${messageOf(error)}` };
  }
}
