import { adjustable, fieldsHtml } from "../browser/live/fields.ts";
import type { PageData } from "../browser/live/protocol.ts";
import type { Script } from "../load/notebook-bundle.ts";
import type { Links } from "../document/prose.ts";
import type { Report } from "../report/report.ts";
import { escapeHtml, scriptJson } from "../text/escape.ts";

const CREDIT = `<!-- Includes Observable Plot (ISC licence, © Observable, Inc.), D3 (ISC, © Mike Bostock), linkedom (ISC,
© Andrea Giammarchi), markdown-it (MIT, © Vitaly Puzrin and Alex Kocharin), Temml (MIT, © Ron Kok),
CodeMirror (MIT, © Marijn Haverbeke and others), Sucrase (MIT, © its contributors), and Node's util.inspect and assert (MIT). -->`;

const STYLE = `
form#params { position: relative; margin: 16px 0 0; padding: 8px 12px; border-radius: 6px; background: var(--tint); font-size: 14px }
form#params fieldset { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  gap: 6px 24px; min-width: 0; margin: 0; padding: 0; border: 0 }
form#params fieldset > div { display: grid; grid-template-columns: minmax(0, 5fr) 6.5em minmax(0, 4fr); gap: 8px; align-items: center }
form#params label { line-height: 1.2 }
form#params input, button { min-width: 0; font: inherit }
form#params [type="text"] { grid-column: span 2 }
form#params [type="checkbox"], form#params button { justify-self: start }
@media screen and (min-width: 700px) and (min-height: 600px) { form#params { position: sticky; top: 0; z-index: 1; max-height: 30vh; overflow: auto } }
form#params:has(fieldset:empty) { position: relative; margin: 0; padding: 0; background: none }
p#status, .readout, .still { min-height: 1lh; margin: 4px 0 0; color: var(--faint); font-size: 13px }
[data-state="failed"] p#status { color: var(--keyword) }
.stale { opacity: 0.35 }
[data-map][tabindex] { margin-bottom: 0 }
[data-map][tabindex] .panel { pointer-events: all; cursor: crosshair }
.pair { position: sticky; bottom: 0; z-index: 2; max-height: 55vh; overflow: auto; margin: 8px 0 24px;
  border-bottom: 1px solid var(--rule); background: var(--paper); box-shadow: 0 -6px 8px -4px #0006 }
.pair .close { position: sticky; top: 4px; margin: 4px 0; text-align: right; font-size: 14px }
@media screen and (min-width: 701px) {
  .pair { display: grid; grid-template-columns: 360px minmax(0, 1fr); grid-template-rows: repeat(3, auto) 1fr; gap: 0 16px; font-size: 14px }
  .pair figure { grid-area: 1 / 1 / 5; margin: 4px 0 }
  .pair figure .wide { display: none }
  .pair figure .narrow { display: block }
  .pair > p, .pair pre { margin: 4px 0; white-space: pre-wrap }
}
.alone nav, body:not(.stoppable) .stop { display: none }
form#params .stop { position: absolute; right: 12px; bottom: 4px }
p#status { padding-right: 60px }
html:has(#edits) { scroll-padding-bottom: 90px }
details.code { margin: 8px 0 }
details.code button, #edits button { padding: 2px 12px }
.edited { color: var(--ink) }
.actions { margin: 8px 0; color: var(--faint); font-size: 14px }
main details .cm-editor { margin-top: 12px; border: 1px solid var(--rule); background: var(--tint); font-size: 13px; isolation: isolate }
main details .cm-editor.cm-focused { outline: 2px solid var(--link) }
main details .cm-editor .cm-content { caret-color: var(--ink) }
main details .cm-editor .cm-gutters { border-color: var(--rule); background: none; color: var(--faint) }
.blamed { background: color-mix(in srgb, var(--keyword) 20%, transparent) }
#edits { margin-top: 24px; padding: 4px 12px; border-radius: 6px; background: var(--tint); font-size: 14px }
#edits > div { display: flex; flex-wrap: wrap; gap: 4px 8px; align-items: center; margin: 4px 0 }
#edits p { flex: 1 1 20em; margin: 0 }
#edits details { width: 100% }
#edits:has(.offer, .stop + :not([hidden])) { position: sticky; bottom: 0; z-index: 1; max-height: 40vh; overflow: auto; border: 2px solid #d4a72c }
@media print { .readout, p#status, button, .actions, [type="range"] { display: none } }
`;

/** What a live page has beyond the report, all as markup. */
export interface LiveParts {
  /** Stands before the first code. */
  controls?: string;
  scripts?: string;
  style?: string;
}

/** `set` names the parameters that this run overrode. */
export function liveParts(
  report: Report,
  script: Script,
  links: Links,
  set: string[],
  folder: string,
): LiveParts {
  if ("obstacle" in script) {
    const why = `This page is still: the notebook cannot run in a browser, because ${script.obstacle}.`;
    const instead = report.inputs.length > 0 ? " To change a parameter, run it with --set." : "";
    return { controls: `<p class="still">${escapeHtml(why + instead)}</p>\n`, style: STYLE };
  }
  const data: PageData = {
    ...script.packed,
    inputs: adjustable(report.inputs),
    set: Object.fromEntries(set.map((name) => [name, String(report.params[name])])),
    folder,
    links,
  };
  const status =
    '<p id="status" role="status"><noscript>With scripts off, this page shows one run.</noscript></p>';
  const fields = fieldsHtml(data.inputs, report.params);
  return {
    controls: `<form id="params" autocomplete="off"><fieldset disabled>${fields}</fieldset>${status}</form>\n`,
    scripts: `<script type="application/json" id="notebook">${scriptJson(data)}</script>\n<script>${script.page}</script>\n${CREDIT}`,
    style: STYLE,
  };
}
