import type { Ball } from "../../geometry/ball.ts";

export type UserFunction = (...input: never[]) => unknown;

/** What a function did with its arguments. */
export interface Usage {
  read: Set<string>;
  /** Asked for, but not there. */
  lacking: Set<string>;
  /** It copied a ball whole, so what it read from the copy is not known. */
  copied: boolean;
}

/** The names under which a result may hold its time. */
export const TIME_FIELDS = ["t", "time", "toi"];

/** Asked for by loggers and serialisers, not by geometry. */
const HARMLESS = ["toJSON", "then", "inspect", "href", "nodeType", "$$typeof"];

/** A fresh ball that answers to all the usual names. */
export function serve({ x, y, vx, vy, r }: Ball): object {
  const [pos, vel] = [
    { x, y },
    { x: vx, y: vy },
  ];
  return { x, y, vx, vy, r, radius: r, pos, position: pos, vel, velocity: vel };
}

/** The same, noting every field that is asked for. */
export function spyOn(target: object, usage: Usage, path: string = ""): object {
  const whole = path.slice(0, -1) || "a ball";
  return new Proxy(target, {
    ownKeys(object) {
      usage.copied = true;
      return Reflect.ownKeys(object);
    },
    get(object, key) {
      const value: unknown = Reflect.get(object, key);
      if (key === Symbol.iterator) usage.lacking.add(`${whole} as an array`);
      if (key === Symbol.toPrimitive) usage.lacking.add(`${whole} as a number`);
      if (typeof key === "symbol" || key in Object.prototype || HARMLESS.includes(key))
        return value;
      if (typeof value === "object" && value) return spyOn(value, usage, `${path}${key}.`);
      (key in object ? usage.read : usage.lacking).add(path + key);
      return value;
    },
  });
}

/** The function could not be called or understood. That is no fault of its own. */
export class ShapeError extends TypeError {
  /** The wrapper's import line, which only the caller can know. */
  static readonly IMPORT = 'import detect from "./your-file.ts";';

  constructor(problem: string, takesDt: boolean) {
    const dt = takesDt ? ", dt" : "";
    super(`${problem}
Fill in this wrapper, and audit that instead:

  ${ShapeError.IMPORT}

  export default function wrapper(a, b${dt}) {
    // Each ball is { x, y, vx, vy, r }. Build what your function takes.
    const convert = ({ x, y, vx, vy, r }) => ({ /* your fields */ });
    const result = detect(convert(a), convert(b)${dt});
    // Return true or false, or else the time of first touch, and null for a miss.
    return result;
  }`);
  }
}
