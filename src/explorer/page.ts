import { INK, PAPER } from "../charts/palette.ts";
import { page } from "../text/page.ts";

const STYLE = `
html { overflow-y: scroll }
body { max-width: 1160px; font-size: 15px }
h1 { margin: 12px 0 4px; font-size: clamp(19px, 4vw, 24px) }
button, select, input { font: inherit }
button { padding: 4px 14px }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px }
input:invalid { outline: 2px solid var(--keyword) }
.note { color: var(--faint); font-size: 13px }
#message:not(:empty) { padding: 8px 12px; border-left: 4px solid var(--keyword); background: var(--tint) }

.explorer { display: grid; gap: 12px 24px; grid-template-columns: minmax(0, 1fr) }
@media (min-width: 860px) {
  .explorer { grid-template-columns: repeat(2, minmax(0, 1fr)) }
  .top { grid-column: span 2 }
}
.column { display: flex; flex-direction: column; gap: 10px }
.top, .time { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 32px }
.explorer form { --label-width: 56px; max-width: none; margin: 0; font: inherit }
.top form, .column > form { width: auto }
.time { flex-wrap: nowrap; gap: 12px }
.time form { flex: 1; min-width: 0 }
.time button { width: 72px; padding-inline: 0 }

.card, #map { border-radius: 6px; background: ${PAPER}; color: ${INK}; box-shadow: 0 0 0 1px var(--rule) }
.card { padding-top: 8px }
#map { cursor: crosshair }
#map > svg, #scene svg { display: block }
#cell { min-height: 2lh; margin: 6px 0 0 }
#scene { position: relative; overflow: clip; user-select: none; -webkit-user-select: none }
.legend { display: flex; flex-wrap: wrap; align-content: start; gap: 0 14px; min-height: 3lh; margin: 0;
  padding: 6px 12px; font-size: 12px }
.legend span::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 5px;
  background: var(--swatch) }
.handle { position: absolute; display: grid; place-items: center; translate: -50% -50%; border-radius: 50%;
  cursor: grab; touch-action: none }
.handle:hover { background: color-mix(in srgb, currentColor 15%, transparent) }
.radius::after, .velocity::after { content: ""; width: 8px; height: 8px; border: 2px solid; background: ${PAPER} }
.velocity::after { border-radius: 50% }

#verdicts { display: grid; grid-template-columns: repeat(3, 1fr); gap: 8px; margin: 0 }
#verdicts div { padding: 6px 10px; border-radius: 6px; background: var(--tint) }
dt { color: var(--faint); font-size: 13px }
dd { margin: 0; font-weight: bold }
#blame { min-height: 2lh; margin: 8px 0 0 }
#stages { display: table; width: 100%; margin: 0; font-size: 13px }
#stages :is(th, td) { padding-inline: 6px }
#stages td { overflow-wrap: anywhere }
#stages td:nth-child(-n + 2) { white-space: nowrap }
#code { white-space: pre-wrap }
.decides { background: var(--tint); box-shadow: inset 3px 0 var(--link); font-weight: bold }
.numbers { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 4px 8px }
.numbers form { display: block; width: auto }
.numbers label { display: block; padding: 0 }
.numbers input { width: 100%; box-sizing: border-box }
`;

const INTRODUCTION = `<h1>Will these two balls touch in the next frame?</h1>
<p class="note">Drag a ball, its round handle (velocity) or its square one (radius). Dashed circles end the
step, and black ones are the true first touch. The coloured lengths are what the four stages believe, seen
from b; the dotted circle has the summed radius R.</p>
<noscript>The explorer needs JavaScript.</noscript>`;

const CREDIT = `<p class="note">Made by sweptlab, with Observable Plot and Observable Inputs (ISC licence,
© Observable, Inc.) and D3 (ISC licence, © Mike Bostock).</p>`;

/** The whole page around the bundled script. */
export function explorerPage(script: string, inputsStyle: string): string {
  const body = `<main>${INTRODUCTION}</main>\n${CREDIT}\n<script>${script}</script>`;
  return page("sweptlab explorer", body, inputsStyle + STYLE);
}
