const DEVICE = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(?= *(\.|$))/i;

/** A file name that Windows takes too: "aux.svg" becomes "aux_.svg". Most names stay as they are. */
export function portableName(name: string): string {
  return name.replace(/[<>:"/\\|?*\p{Cc}]|[. ]$/gu, "_").replace(DEVICE, "$1_");
}
