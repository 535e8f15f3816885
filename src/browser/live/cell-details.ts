// What a page says of a chosen cell of a map.
import type { Chart, ResultCell } from "../../charts/chart.ts";
import { scene } from "../../charts/scene.ts";
import type { Ball, Pair } from "../../geometry/ball.ts";
import { isSphere, isWall } from "../../geometry/build.ts";
import { spheresTimeOfImpact, timeOfImpact } from "../../geometry/time-of-impact.ts";
import type { Wall } from "../../geometry/wall-face.ts";
import { wallContact } from "../../geometry/wall.ts";
import { isMeasurement } from "../../sweep/measurement.ts";
import { moverOf } from "../../sweep/obstacle.ts";
import { figure, listed, plural } from "../../text/format.ts";
import { ballCode, wallCode } from "../../text/pair.ts";
import { describeCell, pairCode } from "../explorer/cell.ts";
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

interface Exact extends Pick<Details, "code" | "address"> {
  who: string;
  time: number | null;
}

export function detailsOf(cell: ResultCell): Details {
  const { pair, dt, panel, result } = cell;
  const [a, b] = [
    moverOf(result.source.obstacle).copyOf(pair[0]),
    result.source.obstacle.copyOf(pair[1]),
  ];
  const { who, time, code, address } = isWall(b) ? ofWall(a, b, dt) : ofBalls([a, b], cell);
  const exact = time === null ? `${who} do not touch in this step` : `${who} touch, at t = ${time}`;
  const isExact = !result.source.reference;
  const truth = isExact
    ? `The truth: ${exact}.`
    : `${referenceSays(cell)} The exact answer for straight paths: ${exact}.`;
  const picture = scene([a, b], {
    title: `${panel && `${panel}: `}${describeCell(cell)}`,
    subtitle: isExact ? undefined : "Drawn with straight paths.",
    dt,
  });
  return { picture, truth: `${oneOfMany(cell)} ${truth}`.trim(), code, address };
}

function ofBalls(pair: Pair, cell: ResultCell): Exact {
  const [a, b] = pair;
  if (isSphere(a) && isSphere(b))
    return {
      who: "these spheres",
      time: spheresTimeOfImpact(a, b, cell.dt),
      code: pairCode(pair, cell.dt),
    };
  const time = timeOfImpact(...pair, cell.dt);
  // The explorer judges the 2004 test by the exact answer, over a step of 1.
  const { reference = time !== null } = verdictsAt(cell.result, cell.index);
  const fits = cell.dt === 1 && reference === (time !== null) && isWithinLimits(pair, 1);
  const quirks = fits ? quirksOf(cell) : undefined;
  const address = quirks && toAddress(stateOf(pair, { quirks }));
  return { who: "these balls", time, code: pairCode(pair, cell.dt), address };
}

function ofWall(ball: Ball, wall: Wall, dt: number): Exact {
  const code = [
    'import { wallContact } from "sweptlab";',
    "",
    `const a = ${ballCode(ball)};`,
    `const wall = ${wallCode(wall)};`,
    `console.log(wallContact(a, wall${dt === 1 ? "" : `, ${dt}`}));`,
  ].join("\n");
  return { who: "the ball and the wall", time: wallContact(ball, wall, dt)?.time ?? null, code };
}

function referenceSays({ result, index }: ResultCell): string {
  const { reference } = verdictsAt(result, index);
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
