// What code gets in place of a page, or of the system. It is source, since each realm needs its own.

/**
 * An expression for a value that takes any use, and does nothing. As a number it is NaN, so that a detector
 * which needs the real thing gives no likely answer. A class may extend it. It counts its calls in the
 * realm's `sweptlabStandInUses`. One that is `awaitable` has no `then`, so that awaiting it ends.
 */
export function standInSource(awaitable: boolean): string {
  return `(() => {
  const use = () => ("sweptlabStandInUses" in globalThis && globalThis.sweptlabStandInUses++, anything);
  const anything = new Proxy(function () {}, {
    get(_, key) {
      if (key === Symbol.toPrimitive) return () => NaN;
      if (key === Symbol.iterator) return () => [].values();
      return key === "then" && ${awaitable} ? undefined : anything;
    },
    set: (_, key, value, self) =>
      self === anything ? !!use() : Reflect.defineProperty(self, key, { value, writable: true, enumerable: true, configurable: true }),
    apply: use,
    construct: (_, __, subclass) => (subclass === anything ? use() : Object.create(subclass.prototype)),
  });
  return anything;
})()`;
}
