/** A page that was mailed or copied out of its folder has no neighbours, so its links to them become plain text. */
export function unlinkIfAlone(folder: string): void {
  // A web server may leave out the page's own name. `unescape` takes any path, and gives its bytes.
  const lastNames = unescape(location.pathname).split("/").slice(-2);
  if (lastNames.includes(unescape(encodeURIComponent(folder)))) return;
  document.body.classList.add("alone");
  for (const link of document.querySelectorAll('main a[href^="../"]')) link.removeAttribute("href");
}
