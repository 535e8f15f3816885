// How a call places its shapes: a ball by its centre or its corner, and a box likewise.
import type { Reading } from "../../judge/reading.ts";
import type { Settings } from "../../judge/settings.ts";
import type { PairName } from "../../shapes/kinds.ts";

type Rewrite = (expression: string) => string;

/** For the calls that we write ourselves. The shape is wrapped where it is passed whole, or one of those fields is read. */
function wrapping(helper: string, names: string, fields: string): Rewrite {
  const use = new RegExp(`(?<![\\w$.]|byCentre\\()([${names}])(?=[,)]|\\.(${fields})\\b)`, "g");
  return (expression) => expression.replace(use, `${helper}($1)`);
}

const PLACE = "x|y|pos|end";
const byCorner = (names: string): Rewrite => wrapping("byCorner", names, PLACE);
const byCentre = (names: string): Rewrite => wrapping("byCentre", names, PLACE);
const yUp = (names: string): Rewrite => wrapping("yUp", names, "top|bottom");

/** The other ways in which code may place these shapes. */
export function otherPlacings(shapes: PairName): Rewrite[] {
  if (shapes === "box,box") return [byCentre("ab"), yUp("ab")];
  if (shapes !== "ball,box") return [byCorner("ab")];
  return [byCentre("b"), byCorner("a"), (call) => byCentre("b")(byCorner("a")(call)), yUp("b")];
}

/** Undefined for balls that are placed as usual. */
export function placingIn(expression: string, { shapes }: Settings): Reading["placed"] {
  if (!shapes.includes("box") && !expression.includes("byCorner(")) return undefined;
  const [a, b] = shapes.split(",").map((kind, at) => {
    const name = "ab"[at]!;
    if (kind === "ball") return expression.includes(`byCorner(${name})`) ? "corner" : "centre";
    return new RegExp(`byCentre\\(${name}\\)|\\b${name}\\.cent`).test(expression)
      ? "centre"
      : "corner";
  });
  return { a: a!, b: shapes === "ball,wall" ? a! : b! };
}
