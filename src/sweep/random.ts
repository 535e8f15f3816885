/** A number in [0, 1) that depends only on its arguments, so any cell can be made in any order. */
export function uniform(seed: number, index: number, slot: number): number {
  const key = mix(mix(seed) + slot);
  return (mix(mix(index ^ key) + key + Math.floor(index / 2 ** 32)) >>> 0) / 2 ** 32;
}

/** The 32-bit finaliser of MurmurHash3. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function checkSeed(seed: number): void {
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32) {
    throw new RangeError(`The seed must be a whole number from 0 to ${2 ** 32 - 1}, not ${seed}.`);
  }
}
