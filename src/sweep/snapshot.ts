type Fields = Record<string, unknown>;

/** The fields of some objects, and of the objects that they hold, at one moment. */
export interface Snapshot {
  /** False if there may be state that it cannot see, such as a private field or a closure. */
  isComplete: boolean;
  objects: Fields[];
  copies: Fields[];
}

/** A ball may refer to a whole game world, which is too large to record at every cell. */
const MOST_OBJECTS = 16;
const LONGEST_LIST = 64;

export function snapshotOf(roots: readonly object[]): Snapshot {
  const [objects, copies] = [roots.slice() as Fields[], [] as Fields[]];
  let isComplete = true;
  // The loop also visits the objects that are added on the way.
  for (const object of objects) {
    const copy = Array.isArray(object) ? (object.slice() as object as Fields) : { ...object };
    copies.push(copy);
    if (!isLiteral(object) && !Array.isArray(object)) {
      isComplete = false;
      if (roots.includes(object)) copyAccessors(object, copy);
    }
    for (const name in copy) {
      const value = copy[name];
      if (typeof value === "function") isComplete = false;
      if (typeof value !== "object" || !value || objects.includes(value as Fields)) continue;
      if (objects.length < MOST_OBJECTS && !isLongList(value)) objects.push(value as Fields);
      else isComplete = false;
    }
  }
  return { isComplete, objects, copies };
}

/** Puts every field back as it was, and removes those that were added. */
export function restore({ objects, copies }: Snapshot): void {
  objects.forEach((object, at) => {
    const copy = copies[at]!;
    if (Array.isArray(object)) Reflect.set(object, "length", copy.length);
    for (const name in object) if (!(name in copy)) Reflect.deleteProperty(object, name);
    for (const name in copy) if (object[name] !== copy[name]) Reflect.set(object, name, copy[name]);
  });
}

/** A class may offer a private field through a getter and a setter, which a spread does not see. */
function copyAccessors(object: Fields, copy: Fields): void {
  for (const name of settersOf(Object.getPrototypeOf(object) as object | null)) {
    try {
      copy[name] = object[name];
    } catch {
      // What cannot be read need not be put back.
    }
  }
}

const knownSetters = new WeakMap<object, string[]>();

function settersOf(prototype: object | null): string[] {
  if (!prototype || prototype === Object.prototype) return [];
  if (!knownSetters.has(prototype)) {
    const own = Object.entries(Object.getOwnPropertyDescriptors(prototype));
    knownSetters.set(prototype, [
      ...own.filter(([, field]) => !!field.get && !!field.set).map(([name]) => name),
      ...settersOf(Object.getPrototypeOf(prototype) as object | null),
    ]);
  }
  return knownSetters.get(prototype)!;
}

export function isLiteral(object: object): boolean {
  return Object.getPrototypeOf(object) === Object.prototype;
}

function isLongList(value: object): boolean {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return isList && (value as ArrayLike<unknown>).length > LONGEST_LIST;
}
