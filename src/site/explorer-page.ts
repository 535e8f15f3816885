import { escapeHtml, scriptJson } from "../text/escape.ts";
import { CONVENTION_IN_BRIEF } from "../text/outcomes.ts";
import { page } from "../document/page.ts";
import type { UserFunction } from "../browser/explorer/protocol.ts";
import { STYLE } from "../browser/explorer/style.ts";

export const EXPLORER = "explorer.html";

/** The pages of the course, by their paths from the explorer. */
export const COURSE: Record<string, string> = {
  "index.html": "the course",
  "stages/index.html": "the four stages",
  "negative-angle/index.html": "the three quirks",
};

export interface Contents {
  script: string;
  inputsStyle: string;
  /** Those pages of the course that are there. */
  course: string[];
  /** Shown in place of the 2004 test, unless an address asks for that. */
  own?: UserFunction;
  /** The markup that brings its code. */
  ownCode: string;
}

const ABOUT_2004 = `A Flash tutorial of 2004 answers in four stages, and has three quirks that make it
wrong. Here is that test beside the exact answer.`;

const GUIDE_2004 = `<section><h2>The four stages</h2>
<p class="note">R is the summed radius, C the distance between the centres, and s the length of a's step,
seen from b. A pair that passes all four is a hit.</p>
<ol>
<li><b>Reach.</b> Is the step as long as the gap, C − R?</li>
<li><b>Direction.</b> Does the closest point lie ahead, at D&nbsp;&gt;&nbsp;0?</li>
<li><b>Aim.</b> Is the least distance, F, less than R?</li>
<li><b>Distance.</b> Does the step reach the touch, at D&nbsp;−&nbsp;T?</li>
</ol></section>
<section><h2>The three quirks</h2><ul>
<li><b>Negative-angle fold.</b> It adds half a turn to every vector that points left.</li>
<li><b>Reversed velocity.</b> It takes b's velocity less a's, so time runs backwards.</li>
<li><b>Rounded π.</b> It uses 3.14, which tilts some angles by up to 0.2°.</li>
</ul></section>`;

const GUIDE = `<section><h2>The scene and the map</h2><ul>
<li>Drag a ball, its round handle (velocity) or its square one (radius). Dashed circles end the step.</li>
<li>Each cell of the map is a pair like yours. A phantom is a hit that never happens.</li>
<li>${escapeHtml(CONVENTION_IN_BRIEF)}</li>
<li>The samples only look at 65 instants, and are undecided where those prove nothing.</li>
</ul></section>`;

const CREDIT = `Made by sweptlab, with Observable Plot and Observable Inputs (ISC licence,
© Observable, Inc.) and D3 (ISC licence, © Mike Bostock).`;

const NO_COURSE = `For the course, run <code>sweptlab run stages negative-angle</code>, and then
<code>sweptlab explore</code> again.`;

/** The whole page around the bundled script. */
export function explorerPage({ script, inputsStyle, course, own, ownCode }: Contents): string {
  const links = course.map((path) => `<a href="${path}">${COURSE[path]}</a>`);
  const aboutOwn = own && `Here is <b>${escapeHtml(own.title)}</b> beside the exact answer.`;
  const askOwn = own && ` <button id="ask-own">Put this pair to ${escapeHtml(own.title)}</button>`;
  // The address decides which of the two is shown.
  const either = (tag: string, forOwn: string | undefined, for2004: string): string =>
    forOwn === undefined
      ? for2004
      : `<${tag} data-about="own">${forOwn}</${tag}><${tag} data-about="2004" hidden>${for2004}</${tag}>`;
  const body = `<header><h1>Will these two balls touch in the next frame?</h1>
<p class="note">${either("span", aboutOwn, ABOUT_2004 + (askOwn ?? ""))} Drag the balls. ${links.length > 0 ? `Read on: ${links.join(", ")}.` : ""}</p></header>
<main><noscript>The explorer needs JavaScript.</noscript></main>
<footer>${either("div", own && guideTo(own), GUIDE_2004)}${GUIDE}
<p class="note">${own || links.length > 0 ? "" : NO_COURSE} ${CREDIT}</p></footer>
${own ? `<script type="application/json" id="own">${scriptJson(own)}</script>` : ""}
${ownCode}<script>${script}</script>`;
  return page(`sweptlab explorer: ${own?.title ?? "the 2004 test"}`, body, inputsStyle + STYLE);
}

function guideTo({ call }: UserFunction): string {
  return `<section><h2>Your function</h2><ul>
<li>It is called as <code>${escapeHtml(call.expression)}</code>, and judged as the audit judges it.</li>
<li>A wrong answer that rounding may explain counts as precision, and not as a fault.</li>
<li>This page runs its code as it was when the page was written.</li>
</ul></section>`;
}
