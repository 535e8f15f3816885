import { escapeHtml } from "../text/escape.ts";

const LIGHT = `--ink: #1f2328; --faint: #59636e; --paper: #fff; --tint: #f6f8fa; --rule: #d1d9e0;
  --link: #0969da; --keyword: #cf222e; --literal: #0550ae; --name: #6639ba`;
const DARK = `--ink: #e6edf3; --faint: #9198a1; --paper: #0d1117; --tint: #161b22; --rule: #3d444d;
  --link: #4493f8; --keyword: #ff7b72; --literal: #79c0ff; --name: #d2a8ff`;

// In VS Code, a page follows the editor's theme, and undoes the colours that the editor gives to code.
const STYLE = `
:root { color-scheme: light dark; ${LIGHT} }
@media (prefers-color-scheme: dark) { :root { ${DARK} } }
:root:has(> .vscode-dark, > .vscode-high-contrast) { color-scheme: dark; ${DARK}; background: var(--paper) }
:root:has(> .vscode-light, > .vscode-high-contrast-light) { color-scheme: light; ${LIGHT}; background: var(--paper) }
code { padding: 0; color: inherit; background: none }
body { max-width: 780px; margin: 0 auto; padding: 8px 16px 48px; color: var(--ink);
  background: var(--paper); font: 16px/1.55 system-ui, sans-serif; overflow-wrap: break-word }
h1, h2 { line-height: 1.25; scroll-margin-top: 140px }
a[href] { color: var(--link) }
img, svg[role="img"] { max-width: 100%; height: auto }
figure { margin: 16px 0; break-inside: avoid }
figure svg[role="img"] { display: block }
figure .narrow { display: none }
@media screen and (max-width: 700px) {
  figure .wide { display: none }
  figure .narrow { display: block }
  figure .narrow > svg { width: min(100%, 460px) }
}
figure:has(.pause :checked) .sweptlab-moving { animation-play-state: paused }
@media (prefers-reduced-motion: reduce), print { .pause { display: none } }
math[display="block"] { margin: 12px 0; overflow: auto hidden; padding: 2px 0 }
.unbroken { white-space: nowrap }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 12px 0; font-size: 14px }
.warning, .error { padding: 8px 12px; border-left: 4px solid #d4a72c; background: var(--tint); white-space: pre-wrap }
.error { border-color: var(--keyword) }
pre { padding: 12px; overflow-x: auto; border-radius: 6px; background: var(--tint); font-size: 13px }
summary { color: var(--faint); font-size: 14px; cursor: pointer }
table { display: block; margin: 16px 0; overflow-x: auto; border-collapse: collapse; font-size: 14px }
th, td { padding: 4px 12px; border-bottom: 1px solid var(--rule); text-align: left;
  font-variant-numeric: tabular-nums }
/* A table too wide for the screen keeps its first column, and has a shadow on the side that hides more. */
table { background: linear-gradient(to left, var(--paper) 24px, transparent) right / 48px 100% no-repeat local,
  linear-gradient(to left, #8889, transparent) right / 24px 100% no-repeat }
tr > :first-child { position: sticky; left: 0; background: var(--paper) }
@media screen and (max-width: 700px) { th, td { padding: 4px 6px } table { font-size: 13px }
  tr > :first-child { box-shadow: inset -1px 0 var(--rule) } }
mark { background: #ffe8a3; color: #1f2328 }
.added { background: #2da44e33 }
.removed { background: #cf222e2b }
.hljs-comment { color: var(--faint) }
.hljs-keyword { color: var(--keyword) }
.hljs-string, .hljs-number, .hljs-literal { color: var(--literal) }
.hljs-title { color: var(--name) }
@page { margin: 15mm }
@media print {
  :root { color-scheme: light; --ink: #000; --faint: #444; --paper: #fff; --tint: #f6f8fa; --rule: #bbb }
  nav, details.code:not([open]) { display: none }
  h1, h2, h3 { break-after: avoid }
  table, tr { display: revert; break-inside: avoid; background: none }
  pre { white-space: pre-wrap }
  figure svg[role="img"] { max-height: 230mm }
  .sweptlab-moving { animation: none !important }
}
`;

/** A whole HTML page that needs no network, in light and dark. `body` is trusted markup. */
export function page(title: string, body: string, moreStyle: string = ""): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="sweptlab">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${STYLE}${moreStyle}</style>
</head>
<body>
${body}
</body>
</html>
`;
}
