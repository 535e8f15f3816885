// Plain JavaScript, since the loader uses it before TypeScript can load.

/**
 * The text, without any byte-order mark. `name` is for the error, if the bytes are not UTF-8.
 * @param {Uint8Array} bytes
 * @param {string} name
 * @returns {string}
 */
export function decodeUtf8(bytes, name) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // Without its mark, UTF-16 is valid UTF-8 that has a zero beside each letter.
    if (!text.slice(0, 2).includes("\0")) return text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new Error(
    `${name} is not UTF-8: it may be saved as UTF-16, or as Windows-1252 ("ANSI"). Save it as UTF-8.`,
  );
}
