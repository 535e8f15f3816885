/** An address to import a script from. In a page that is opened from disk, Safari's workers can load no blob. */
export function scriptUrl(code: string): string {
  return `data:text/javascript,${encodeURIComponent(code)}`;
}
