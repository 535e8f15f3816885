// What a page says of a chosen cell of a map.
import type { Chart, ResultCell } from "../../charts/chart.ts";
import { scene } from "../../charts/scene.ts";
import type { Pair } from "../../geometry/ball.ts";
import { BALLS } from "../../shapes/ball/ball.ts";
import { copyOf, pairInWords } from "../../shapes/kinds.ts";
import { pairCode } from "../../shapes/printed.ts";
import { isMeasurement } from "../../sweep/measurement.ts";
import { figure, listed, plural } from "../../text/format.ts";
import { describeCell } from "../explorer/cell.ts";
import { isWithinLimits, stateOf, toAddress } from "../explorer/state.ts";
import { quirksOf, verdictsAt } from "./panel-quirks.ts";

interface Details {
  picture: Chart;
  truth: string;
  /** A program that asks for the exact answer. */
  code: string;
  /** The part from "#" that opens the pair in the explorer, if that can show what the map does. */
  address?: string;
}

export function detailsOf(cell: ResultCell): Details {
  const { pair, dt, panel, result } = cell;
  const { kind } = result.source;
  const [a, b] = [copyOf(kind.a, pair[0]), copyOf(kind.b, pair[1])];
  const time = kind.timeOfImpact(a, b, dt);
  const who = pairInWords(kind).replace(/^two/, "these").replaceAll(/\ba /g, "the ");
  const exact = time === null ? `${who} do not touch in this step` : `${who} touch, at t = ${time}`;
  const isExact = !result.source.reference;
  const truth = isExact
    ? `The truth: ${exact}.`
    : `${referenceSays(cell)} The exact answer for straight paths: ${exact}.`;
  const values = Object.fromEntries(
    Object.entries(cell.values).filter(([name]) => !cell.fixed?.includes(name)),
  );
  const picture = scene([a, b], {
    title: `${panel && `${panel}: `}${describeCell({ ...cell, values })}`,
    subtitle: isExact ? undefined : "Drawn with straight paths.",
    dt,
  });
  const address = kind === BALLS ? addressOf([a, b] as Pair, time !== null, cell) : undefined;
  return {
    picture,
    truth: `${oneOfMany(cell)} ${truth}`.trim(),
    code: pairCode([a, b], dt),
    address,
  };
}

function addressOf(pair: Pair, touches: boolean, cell: ResultCell): string | undefined {
  // The explorer judges the 2004 test by the exact answer, over a step of 1.
  const { reference = touches } = verdictsAt(cell);
  const fits = cell.dt === 1 && reference === touches && isWithinLimits(pair, 1);
  const quirks = fits ? quirksOf(cell) : undefined;
  return quirks && toAddress(stateOf(pair, { quirks }));
}

function referenceSays(cell: ResultCell): string {
  const { reference } = verdictsAt(cell);
  if (reference === undefined) return "This sweep's own reference gave no verdict on this pair.";
  return `This sweep's own reference says that they ${reference ? "touch" : "do not touch"}.`;
}

/** Empty unless the cell is a rate's. */
function oneOfMany({ result, index }: ResultCell): string {
  const shares = isMeasurement(result) && result.shares;
  if (!shares) return "";
  const [shown, total] = [shares.exampleClassAt(index), shares.totals[index]!];
  if (shown === undefined) return "No pair was drawn in this cell. This one lies at its middle.";
  const among = shares.among && listed(shares.among.map((name) => `"${name}"`));
  if (total === 0) return `This cell counts only ${among}, and has none. This pair is "${shown}".`;
  const of = listed(shares.of.map((name) => `"${name}"`));
  return (
    `This is one of the cell's ${plural(total, "pair")}${among ? ` among ${among}` : ""}, ` +
    `with ${figure(shares.counts[index]!)} ${of}. This one is "${shown}".`
  );
}
