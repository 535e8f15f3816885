import { BALL_COLOURS } from "../../charts/palette.ts";
import { DARK_CHARTS, themed } from "./dark.ts";

export const STYLE = `
html { overflow-y: scroll; scroll-padding-top: 150px }
body { min-width: 280px; max-width: 1400px; padding-top: 0; font-size: 15px }
h1 { margin: 10px 0 2px; font-size: clamp(18px, 4vw, 22px) }
h2 { margin-bottom: 4px; font-size: 17px }
header p { margin: 0 0 8px }
button, select, input { font: inherit }
button { padding: 3px 10px; white-space: nowrap }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px }
[aria-invalid="true"] { outline: 2px solid var(--keyword) }
[aria-busy="true"] > * { opacity: 0.5; transition: opacity 0s 0.4s }
.note { color: var(--faint); font-size: 13px }
.problem { margin: 0; color: var(--keyword); font-size: 13px }
#message:empty { margin: 0 }
#message:not(:empty) { position: fixed; z-index: 2; inset: auto 16px 12px; max-width: 760px; margin: auto;
  padding: 10px 14px; border: 2px solid var(--keyword); border-radius: 6px; background: var(--tint); cursor: pointer }

.explorer, footer { display: grid; gap: 8px 20px; grid-template-columns: minmax(0, 1fr) }
.column { display: flex; flex-direction: column; gap: 8px }
.top, .time { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 32px }
.top, .verdict, footer > p { grid-column: 1 / -1 }
.explorer form { --label-width: 56px; --input-width: 260px; width: auto; max-width: 100%; margin: 0; font: inherit }
.time { gap: 4px 8px }
.time > input { flex: 1; width: 60px }
.time .number { flex: 0 1 132px; grid-template-columns: 38px 1fr }
.time .number:has(.problem:not(:empty)) { flex-basis: 100% }
.play { width: 64px; padding-inline: 0 }

.verdict { position: sticky; z-index: 1; top: 0; display: grid; gap: 4px 20px; padding: 4px 0;
  border-bottom: 1px solid var(--rule); background: var(--paper); font-size: 13px; line-height: 1.3 }
#verdicts { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 3fr) max-content; gap: 6px; height: calc(2lh + 8px); margin: 0 }
#verdicts div { min-width: 0; padding: 4px 6px; border-radius: 6px; background: var(--tint) }
#verdicts :is(dt, dd) { margin: 0; overflow: auto hidden; scrollbar-width: none; white-space: nowrap }
#verdicts dt { color: var(--faint) }
#verdicts dd { font-weight: bold; font-size: 0.93em }
.verdict.wrong #verdicts div:first-child { box-shadow: inset 0 0 0 2px var(--keyword) }
#blame { height: 3lh; margin: 0; overflow-y: auto; align-content: center }

@media (min-width: 760px) {
  .explorer, footer { grid-template-columns: repeat(2, minmax(0, 1fr)) }
  .column:last-child { grid-column: 1 / -1 }
  #blame { height: 2lh }
  .verdict { font-size: 15px }
}
@media (min-width: 1180px) {
  .explorer { grid-template-columns: minmax(0, 12fr) minmax(0, 10fr) minmax(0, 9fr) }
  .verdict { grid-template-columns: subgrid; align-items: center }
  #blame { grid-column: span 2 }
  .column:last-child { grid-column: auto }
  footer { grid-template-columns: repeat(auto-fit, minmax(300px, 1fr)) }
}
@media (max-height: 420px) { .verdict { font-size: 12px } #blame { height: 2lh } }

.card, #map { border-radius: 6px; box-shadow: 0 0 0 1px var(--rule) }
.card { padding-top: 8px }
#map { cursor: crosshair; user-select: none; -webkit-user-select: none }
#map > svg, #scene svg { display: block }
#cell { min-height: 2lh; margin: 6px 0 0 }
#scene { position: relative; height: clamp(260px, min(100svh - 340px, 90vw), 560px); overflow: clip;
  isolation: isolate; user-select: none; -webkit-user-select: none }
.legend { display: flex; flex-wrap: wrap; align-content: start; gap: 0 14px; min-height: 3lh; margin: 0;
  padding: 4px 12px; font-size: 12px }
.legend span::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 5px;
  background: var(--swatch) }
.handle { position: absolute; display: grid; place-items: center; translate: -50% -50%; border-radius: 50%;
  cursor: grab; touch-action: none }
.handle:hover { background: color-mix(in srgb, currentColor 15%, transparent) }
.of-a { color: ${themed(BALL_COLOURS.a)} }
.of-b { color: ${themed(BALL_COLOURS.b)} }
.knob::before { content: ""; position: absolute; top: 50%; left: 50%; width: var(--tether); border-top: 1px dotted;
  transform-origin: 0 0; rotate: var(--towards); pointer-events: none }
.knob::after { content: ""; position: relative; width: 8px; height: 8px; border: 2px solid; border-radius: 50%;
  background: var(--paper) }
.radius::after { border-radius: 0 }
.position::after { background: currentColor }

.numbers { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px }
.number { display: grid; grid-template-columns: 30px minmax(0, 1fr); align-items: center; gap: 0 2px; font-size: 13px }
.numbers .number { margin-bottom: 3px }
.number label + span { container-type: inline-size }
.number input { width: 100%; height: 28px; padding: 0 2px; box-sizing: border-box; appearance: textfield;
  font-size: min(16px, (100cqw - 8px) / var(--length) / 0.62) }
.number input::-webkit-inner-spin-button { display: none }
.number .problem { grid-column: 1 / -1 }
#stages { display: table; width: 100%; margin: 0; font-size: 12px }
#stages :is(th, td) { padding: 3px 5px }
#stages td:nth-child(3) { overflow-wrap: anywhere }
#stages td:not(:nth-child(3)) { white-space: nowrap }
.decides { background: var(--tint); box-shadow: inset 3px 0 var(--link); font-weight: bold }
.decides.wrong { box-shadow: inset 3px 0 var(--keyword) }
#code { margin: 0 0 6px; padding: 8px; font-size: 11px; white-space: pre-wrap }
footer { font-size: 14px }
footer > div:not([hidden]) { display: contents }
#finding ul { margin: 4px 0 0; padding-left: 18px }
#finding { font-size: 13px }
footer :is(ol, ul) { margin: 0; padding-left: 22px }
${DARK_CHARTS}
`;
