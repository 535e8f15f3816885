// The vectors that the code under audit is given.

const AXES = ["x", "y", "z"];
/** Makes { x, y } an array too. A true array would lose x and y when copied through JSON. */
const AS_ARRAY = Object.create(Array.prototype, {
  ...(AXES.map((axis) => ({
    get(this: Record<string, number>) {
      return this[axis];
    },
    set(this: Record<string, number>, value: number) {
      this[axis] = value;
    },
  })) as object),
  length: {
    get(this: object) {
      return "z" in this ? 3 : 2;
    },
  },
}) as object;

export function servedVector(x: number, y: number, z?: number): object {
  const made = Object.create(AS_ARRAY) as Record<"x" | "y" | "z", number>;
  made.x = x;
  made.y = y;
  if (z !== undefined) made.z = z;
  return made;
}
