import type { PageData } from "../browser/live/protocol.ts";
import type { Script } from "../load/notebook-bundle.ts";
import type { Input } from "../report/inputs.ts";
import type { Params } from "../report/params.ts";
import type { Links } from "../document/prose.ts";
import { type Report, picturesOf } from "../report/report.ts";
import { escapeHtml, scriptJson } from "../text/escape.ts";

const CREDIT = `<!-- Includes Observable Plot (ISC licence, © Observable, Inc.), D3 (ISC, © Mike Bostock), linkedom (ISC,
© Andrea Giammarchi), markdown-it (MIT, © Vitaly Puzrin and Alex Kocharin), Temml (MIT, © Ron Kok) and Node's util.inspect (MIT). -->`;

const STYLE = `
form#params { margin: 16px 0 0; padding: 8px 12px; border-radius: 6px; background: var(--tint); font-size: 14px }
form#params fieldset { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  gap: 6px 24px; min-width: 0; margin: 0; padding: 0; border: 0 }
form#params fieldset > div { display: grid; grid-template-columns: minmax(0, 5fr) 6.5em minmax(0, 4fr); gap: 8px; align-items: center }
form#params label { line-height: 1.2 }
form#params input, button { min-width: 0; font: inherit }
form#params [type="text"] { grid-column: span 2 }
form#params [type="checkbox"], form#params button { justify-self: start }
@media screen and (min-width: 700px) and (min-height: 600px) { form#params { position: sticky; top: 0; z-index: 1; max-height: 30vh; overflow: auto } }
p#status, .readout, .still { min-height: 1lh; margin: 4px 0 0; color: var(--faint); font-size: 13px }
[data-state="failed"] p#status { color: var(--keyword) }
.stale { opacity: 0.35 }
[data-map][tabindex] { margin-bottom: 0 }
[data-map][tabindex] .panel { pointer-events: all; cursor: crosshair }
.pair { margin: 8px 0 24px; border-top: 1px solid var(--rule); border-bottom: 1px solid var(--rule) }
@media print { .readout, p#status, button, [type="range"] { display: none } }
`;

/** What a live page has beyond the report, all as markup. */
export interface LiveParts {
  /** Stands before the first code. */
  controls?: string;
  scripts?: string;
  style?: string;
}

export function liveParts(report: Report, links: Links, script: Script): LiveParts {
  const hasMaps = picturesOf(report).some(({ figure }) => figure.startsWith("<figure data-map"));
  if ("obstacle" in script) {
    const why = `This page is still: the notebook cannot run in a browser, because ${script.obstacle}.`;
    const instead = report.inputs.length > 0 ? " To change a parameter, run it with --set." : "";
    return { controls: `<p class="still">${escapeHtml(why + instead)}</p>\n`, style: STYLE };
  }
  if (report.inputs.length === 0 && !hasMaps) return {};

  const data: PageData = {
    lines: report.cells.map(({ firstLine }) => firstLine),
    params: Object.fromEntries(
      report.inputs.flatMap(({ name }) =>
        isFixed(report.params[name]) ? [] : [[name, String(report.params[name])]],
      ),
    ),
    links,
    worker: script.worker,
    notebook: script.notebook,
  };
  const status =
    '<p id="status" role="status"><noscript>With scripts off, this page shows one run.</noscript></p>';
  const fields = report.inputs.flatMap((input, at) =>
    input.name in data.params ? fieldOf(input, report.params, `input.${at}`) : [],
  );
  const form = `<form id="params" autocomplete="off"><fieldset disabled>${fields.join("")}<button type="button">Reset</button></fieldset>${status}</form>`;
  return {
    controls: `${fields.length > 0 ? form : status}\n`,
    scripts: `<script type="application/json" id="notebook">${scriptJson(data)}</script>\n<script>${script.page}</script>\n${CREDIT}`,
    style: STYLE,
  };
}

/** What `--set` could not give, such as Infinity, keeps its default. */
function isFixed(value: unknown): boolean {
  return !(typeof value === "string" || typeof value === "boolean" || Number.isFinite(value));
}

function fieldOf({ name, label, slider }: Input, params: Params, id: string): string {
  const [value, text] = [params[name], escapeHtml(String(params[name]))];
  const kind =
    typeof value === "boolean"
      ? `type="checkbox"${value ? " checked" : ""}`
      : `${typeof value === "number" ? 'type="number" step="any"' : 'type="text"'} value="${text}"`;
  const range =
    slider &&
    `<input type="range" aria-label="${escapeHtml(label)}, as a slider" min="${slider.min}" max="${slider.max}" step="${slider.step}" value="${text}">`;
  return `<div><label for="${id}">${escapeHtml(label)}</label><input id="${id}" name="${escapeHtml(name)}" ${kind}>${range ?? ""}</div>`;
}
