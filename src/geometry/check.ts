/** Throws unless every field is a finite number, and a size is 0 or more. Slow: ask only in doubt. */
export function checkFields(
  name: string,
  shape: unknown,
  kind: string,
  fields: readonly string[],
): void {
  if (!shape || typeof shape !== "object") {
    throw mustBe(name, `a ${kind} { ${fields.join(", ")} }`, shape);
  }
  for (const field of fields) {
    const value: unknown = Reflect.get(shape, field);
    if (!Number.isFinite(value)) throw mustBe(`${name}.${field}`, "a finite number", value);
    if (/^[rwh]$/.test(field) && Number(value) < 0)
      throw mustBe(`${name}.${field}`, "0 or more", value);
  }
}

export function checkStep(dt: number): void {
  if (!(typeof dt === "number" && dt >= 0)) throw mustBe("dt", "a number, 0 or more", dt);
}

export function mustBe(name: string, wanted: string, value: unknown): Error {
  const opening = `${name} must be ${wanted}, but is`;
  if (typeof value === "number") return new RangeError(`${opening} ${value}`);
  if (typeof value === "string") return new TypeError(`${opening} the string "${value}"`);
  return new TypeError(`${opening} ${value == null ? "missing" : `of type ${typeof value}`}`);
}
