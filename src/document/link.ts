/** A relative link that no file name can break. */
export function link(...parts: string[]): string {
  const encoded = parts.map(encodeURIComponent).join("/");
  return encoded.replaceAll("(", "%28").replaceAll(")", "%29");
}
