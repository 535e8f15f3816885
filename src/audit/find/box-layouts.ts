// The ways of sharing a function's parts between two shapes, of which the second is a box.
import { type Meaning, type Part, TELLS } from "./box-parts.ts";
import { AT_REST, type Usage } from "./shape.ts";
import { hasWord } from "./slots.ts";

export type Meant = Part & { meaning: Meaning };

export interface BoxLayout {
  /** The parts of the shape that moves, and of the box that it may hit. */
  a: Meant[];
  b: Meant[];
  /** How much it departs from the usual order and from the likeliest meanings. */
  oddness: number;
}

/** Parts that have one owner: the fields of one object, or the x and y of one quantity. */
type Unit = Meant[];

const MOST_UNITS = 10;
const MOST_READINGS = 200;
const SCENERY = /^(wall|tile|block|solid|platform|brick|ground|target|other)$/;

const tells =
  (what: string) =>
  (part: Meant): boolean =>
    TELLS[part.meaning] === what;
const isRead = ({ slot }: Meant): boolean => !slot.shapes.every(({ isAssumed }) => isAssumed);
const moves = (parts: Meant[]): boolean => parts.filter(isRead).some(tells("motion"));
export const isBall = (parts: Meant[]): boolean =>
  parts.some(({ meaning }) => meaning === "radius" || meaning === "diameter");

/** The likeliest first. */
export function boxLayouts(parts: Part[], shapes: Usage[]): BoxLayout[] {
  return readingsOf(parts)
    .flatMap(({ meant, oddness }) =>
      sharings(unitsOf(meant)).flatMap(([first, second, disorder]) =>
        inRoles(first, second, shapes).map((layout) => ({
          ...layout,
          oddness: layout.oddness + disorder + oddness,
        })),
      ),
    )
    .sort((first, second) => first.oddness - second.oddness);
}

/** Every choice of a meaning for each part. */
function readingsOf(parts: Part[]): { meant: Meant[]; oddness: number }[] {
  let readings = [{ meant: [] as Meant[], oddness: 0 }];
  for (const [at, part] of parts.entries()) {
    readings = readings.slice(0, MOST_READINGS).flatMap(({ meant, oddness }) =>
      part.meanings.map((meaning, rank) => ({
        meant: meaning ? [...meant, { ...part, meaning }] : meant,
        // Of two places, the later one is the likelier to be an end.
        oddness: oddness + (rank && 1 - at / parts.length / 2),
      })),
    );
  }
  // The items of two lists of four numbers all mean the same.
  const itemsIn = (meant: Meant[]): Meant[] =>
    meant.filter(({ meanings, axis }) => axis && meanings.length > 1);
  return readings.filter(
    ({ meant }) => new Set(itemsIn(meant).map(({ meaning }) => meaning)).size < 2,
  );
}

function unitsOf(meant: Meant[]): Unit[] {
  const units: Unit[] = [];
  for (const part of meant) {
    const fellows = meant.filter(({ slot }) => slot.argument === part.slot.argument);
    const holderOf = ({ slot }: Meant): string | undefined =>
      slot.field?.match(/^[^.]+(?=\.)/)?.[0];
    // One argument may hold both shapes, each in a field of its own.
    const holders = new Set(fellows.filter(tells("extent")).map(holderOf));
    const belongs = (unit: Unit): boolean =>
      fellows.length > 1
        ? fellows.includes(unit[0]!) && (holders.size < 2 || holderOf(unit[0]!) === holderOf(part))
        : unit.length === 1 &&
          unit[0]!.meaning === part.meaning &&
          !!unit[0]!.axis &&
          !!part.axis &&
          unit[0]!.axis !== part.axis;
    const own = units.find(belongs);
    if (own) own.push(part);
    else units.push([part]);
  }
  return units;
}

/** Each way of making two whole shapes, and how much their parts are mixed in the list of arguments. */
function sharings(units: Unit[]): [first: Meant[], second: Meant[], disorder: number][] {
  if (units.length < 2 || units.length > MOST_UNITS) return [];
  const found: [Meant[], Meant[], number][] = [];
  for (let choice = 0; choice < 2 ** units.length; choice += 2) {
    const ownerOf = (unit: Unit): number => (choice >> units.indexOf(unit)) & 1;
    const [first, second] = [0, 1].map((owner) =>
      units.filter((unit) => ownerOf(unit) === owner),
    ) as [Unit[], Unit[]];
    if (!isWhole(first) || !isWhole(second)) continue;
    const isCrossed = ["where", "extent", "motion"].some((what) => {
      const loose = units.filter((unit) => unit.every(tells(what)));
      return loose.length === 2 && ownerOf(loose[0]!) === 1;
    });
    // To cross the parts of two boxes could hide a slip. A ball's radius may well come last.
    if (isCrossed && !isBall(units.flat())) continue;
    const owners = units.filter((unit) => !unit.every(tells("motion"))).map(ownerOf);
    const changes = owners.filter((owner, at) => at > 0 && owner !== owners[at - 1]).length;
    // As in `posA` and `sizeB`.
    const mixed = [first, second].filter(
      (own) => new Set(own.flat().flatMap(({ slot }) => slot.mark ?? [])).size > 1,
    );
    found.push([first.flat(), second.flat(), changes + mixed.length + Number(isCrossed) / 2]);
  }
  return found;
}

/** One unit tells where it is, one its extent, and at most one its motion. A guess never repeats what a name has told. */
function isWhole(units: Unit[]): boolean {
  return ["where", "extent", "motion"].every((what) => {
    const telling = units.filter((unit) =>
      what === "motion" ? moves(unit) : unit.some(tells(what)),
    );
    const parts = telling.flat().filter(tells(what));
    const repeats =
      parts.length > 1 && parts.some(({ meanings, axis }) => meanings.length > 1 && !axis);
    return !repeats && (telling.length === 1 || (what === "motion" && telling.length === 0));
  });
}

/** The ball, or else the box that moves, is a. */
function inRoles(first: Meant[], second: Meant[], shapes: Usage[]): BoxLayout[] {
  const nameOf = (parts: Meant[]): string =>
    shapes[parts.find(tells("extent"))!.slot.argument]!.name;
  const isScenery = (parts: Meant[]): boolean =>
    AT_REST.test(nameOf(parts)) || hasWord(nameOf(parts), SCENERY);
  const [usual, swapped] = [
    { a: first, b: second },
    { a: second, b: first },
  ].map(withEnds) as [Shapes, Shapes];
  if (isBall(first) || isBall(second)) {
    const layout = isBall(first) ? usual : swapped;
    return moves(layout.a) ? [{ ...layout, oddness: 0 }] : [];
  }
  // What a constructor takes need not be read, so either of two instances may be the one that moves.
  const mayBeEither = moves(usual.a) && shapes.some(({ built }) => built);
  return [
    ...(moves(usual.a) ? [{ ...usual, oddness: isScenery(first) ? 1 : 0 }] : []),
    ...(moves(swapped.a) && (!moves(usual.a) || mayBeEither)
      ? [{ ...swapped, oddness: isScenery(second) ? 1 : nameOf(first) === "this" ? 0 : 0.5 }]
      : []),
  ];
}

type Shapes = Pick<BoxLayout, "a" | "b">;

/** Beside an earlier place, as in `prevX` and `x`, the plain one is where the step ends. */
function withEnds({ a, b }: Shapes): Shapes {
  const ended = (parts: Meant[]): Meant[] =>
    parts.some((part) => part.meaning === "start" && isRead(part))
      ? parts.map((part) => (part.meaning === "place" ? { ...part, meaning: "end" } : part))
      : parts;
  return { a: ended(a), b: ended(b) };
}
