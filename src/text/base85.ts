// Bytes as text for a page, in 5 characters for 4 bytes. Base 64 would make each page about 40 kB larger.

/** None of them needs an escape in JSON or in a script element. */
const DIGITS =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?~_|()[]{}@%$#";
const BASE = DIGITS.length;

export function toBase85(bytes: Uint8Array): string {
  const padding = -bytes.length & 3;
  const padded = new Uint8Array(bytes.length + padding);
  padded.set(bytes);
  const words = new DataView(padded.buffer);
  const text = new Uint8Array((padded.length / 4) * 5);
  for (let group = 0; group < padded.length / 4; group++) {
    let word = words.getUint32(4 * group);
    for (let place = 4; place >= 0; place--, word = Math.floor(word / BASE))
      text[5 * group + place] = DIGITS.charCodeAt(word % BASE);
  }
  return `${new TextDecoder().decode(text)}${padding}`;
}

export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let digit = 0; digit < BASE; digit++) values[DIGITS.charCodeAt(digit)] = digit;
  const groups = (text.length - 1) / 5;
  const words = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let word = 0;
    for (let place = 0; place < 5; place++)
      word = word * BASE + values[text.charCodeAt(5 * group + place)]!;
    words.setUint32(4 * group, word);
  }
  // The last character counts the bytes of padding.
  return new Uint8Array(words.buffer, 0, 4 * groups - Number(text.at(-1)));
}
