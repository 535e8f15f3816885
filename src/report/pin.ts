import { type CellMap, isCellMap } from "../sweep/cell-map.ts";
import { type Measurement, isMeasurement } from "../sweep/measurement.ts";
import { warn, warnOfUnknown } from "../text/warn.ts";

export type Pinnable = CellMap | Measurement | number;

export interface Pin {
  result: Pinnable;
  /** How far a number may move, as a share of its size. */
  tolerance: number;
}

/** Leaves room for the last digits of `Math.pow` and its like, which differ between versions of Node. */
const USUAL_TOLERANCE = 1e-9;

export function pinOf(name: string, result: Pinnable, options: { tolerance?: number } = {}): Pin {
  if (
    typeof name !== "string" ||
    !(isCellMap(result) || isMeasurement(result) || typeof result === "number")
  ) {
    throw new TypeError(
      'pin takes a name and a sweep, a measurement or a number, as in nb.pin("name", await sweep(…)).',
    );
  }
  warnOfUnknown("pin has no option", options, ["tolerance"]);
  const { tolerance = USUAL_TOLERANCE } = options;
  if (!(tolerance >= 0 && tolerance < 1)) {
    throw new RangeError(
      `The tolerance is relative, from 0 to below 1, such as 1e-6. It cannot be ${tolerance}.`,
    );
  }
  if (isCellMap(result) && options.tolerance !== undefined) {
    warn(`"${name}" holds classes, which are compared exactly, so its tolerance is ignored.`);
  }
  return { result, tolerance };
}
