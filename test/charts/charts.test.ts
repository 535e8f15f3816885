import * as Plot from "@observablehq/plot";
import { Resvg } from "@resvg/resvg-js";
import { JSDOM } from "jsdom";
import { describe, expect, test } from "vitest";
import { original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { figureOf } from "../../src/charts/figure.ts";
import { lightCanvas } from "../../src/charts/light-canvas.ts";
import { endsOf } from "../../src/charts/overflow.ts";
import { OUTCOME_COLOURS } from "../../src/charts/palette.ts";
import * as inBrowser from "../../src/lab-browser.ts";
import { figureHtml } from "../../src/render/to-svg.ts";
import { ball } from "../support/ball.ts";

const parse = (svg) => new JSDOM(svg, { contentType: "image/svg+xml" }).window.document;
const pair = [ball(0, 0, 26, 0, 4), ball(20, 6, 0, 0, 6)];
const velocities = (side, more = {}) =>
  lab.sweep({
    axes: { vx: lab.linear(-30, 30, side), vy: lab.linear(-30, 30, side), ...more },
    pair: ({ vx, vy, r = 5 }) => [ball(0, 0, vx, vy, r), ball(3, 18, 0, 0, 5)],
    detector: original2004,
  });
const small = await velocities(13);

const CHARTS = {
  outcomeMap: (text) =>
    lab.outcomeMap({ [text]: small, other: small }, { title: text, labels: { vx: text } }),
  scene: (text) => lab.scene(pair, { title: text, subtitle: text }),
  construction: (text) => lab.construction(pair, { title: text }),
  replay: (text) =>
    lab.replay([{ pair, says: false, truth: true }], {
      title: text,
      stage: { width: 50, height: 40 },
    }),
  lineChart: (text) =>
    lab.lineChart([{ x: 1, y: 2, series: text }], { title: text, x: { label: text }, y: {} }),
  panels: (text) => lab.panels([CHARTS.scene(text), CHARTS.lineChart(text)], { title: text }),
  barChart: (text) => lab.barChart([{ label: text, value: 3 }], { title: text, label: text }),
  plot: (text) =>
    lab.plot({
      title: text,
      color: { legend: true },
      marks: [Plot.dot([1, 2], { x: (d) => d, fill: (d) => d })],
    }),
};

test.each(Object.entries(CHARTS))("%s is valid, repeatable, and keeps text as text", (_, make) => {
  const text = '</text><script>"&';
  const svg = lab.toSvg(make(`${text}\u0000`));
  const document = parse(svg);
  expect(document.documentElement.namespaceURI).toBe("http://www.w3.org/2000/svg");
  expect(document.querySelector("title").textContent).toBe(`${text}\ufffd`);
  expect(document.querySelector("script")).toBeNull();
  expect(svg).not.toMatch(/⚠|NaN|undefined/);
  expect(lab.toSvg(make(`${text}\u0000`))).toBe(svg);
});

test.each(Object.entries(CHARTS))("%s is the same in a page, whichever DOM drew it", (_, make) => {
  const chart = make('&lt; </text><script>"&');
  const [full, light] = [figureHtml(chart), figureOf(chart, lightCanvas)].map((html) =>
    Array.from(JSDOM.fragment(html).querySelectorAll("*"), (node) => [
      node.tagName,
      node.getAttribute("aria-label"),
      node.tagName === "style" || node.children.length > 0 || node.textContent,
    ]),
  );
  expect(light).toEqual(full);
});

/** Where an element's own origin lies on the page. */
function placeOf(element) {
  const place = { x: 0, y: 0 };
  for (let node = element; node; node = node.parentElement) {
    const [, x = 0, y = 0] = /translate\((.*),(.*)\)/.exec(node.getAttribute("transform")) ?? [];
    const isFrame = node.tagName === "svg";
    place.x += Number(x) + (isFrame ? Number(node.getAttribute("x")) : 0);
    place.y += Number(y) + (isFrame ? Number(node.getAttribute("y")) : 0);
  }
  return place;
}

describe("a map", () => {
  test.each([[[5]], [[2, 5]], [[2, 3, 4, 5]]])(
    "paints each cell where its axes say, with radii %j",
    async (radii) => {
      const result = await velocities(13, { r: radii });
      const svg = lab.toSvg(lab.outcomeMap(result, { title: "A map" }));
      const { pixels, width } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
      const ticks = (axis, text) =>
        [...parse(svg).querySelectorAll(`[aria-label="${axis}-axis tick label"] text`)]
          .filter((label) => label.textContent === text)
          .map((label) => placeOf(label)[axis]);
      // The last panel, by its ticks. Their labels stand beside the axis, but level along it.
      const [x0, x20, y0, y20] = [
        ticks("x", "0"),
        ticks("x", "20"),
        ticks("y", "0"),
        ticks("y", "20"),
      ].map((each) => Math.max(...each));

      const cells = [...result.cells.keys()].filter((index) => result.valuesAt(index).r === 5);
      const painted = cells.flatMap((index) =>
        [-2, 2].map((offset) => {
          const { vx, vy } = result.valuesAt(index);
          const [x, y] = [
            x0 + ((x20 - x0) * (vx + offset)) / 20,
            y0 + ((y20 - y0) * (vy + offset)) / 20,
          ];
          const at = 4 * (Math.floor(y) * width + Math.floor(x));
          return `#${pixels.subarray(at, at + 3).toString("hex")}`;
        }),
      );
      expect(painted).toEqual(
        cells.flatMap((index) => Array(2).fill(OUTCOME_COLOURS[result.classAt(index)])),
      );
      expect(new Set(painted).size).toBeGreaterThanOrEqual(4);
    },
  );

  test("counts conventions apart from misses in its legend", async () => {
    const ties = await lab.sweep({
      axes: { vx: [4, 5, 6, 7], r: [5, 5.25] },
      pair: ({ vx, r }) => [ball(0, 0, vx, 0, r), ball(15, 0, 0, 0, 5)],
      detector: () => false,
    });
    const legend = parse(lab.toSvg(lab.outcomeMap(ties, { title: "Ties" }))).querySelectorAll(
      "[aria-label=legend] text",
    );
    expect(Array.from(legend, (entry) => entry.textContent)).toEqual([
      "clear: 2",
      "hit: 0",
      "missed: 5",
      "phantom: 0",
      "convention: 1",
    ]);
  });

  test.each([
    [6, ["clear", "hit", "missed", "phantom"]],
    [7, ["missed", "phantom"]],
  ])("of %i panels counts %j in each", async (panels, counted) => {
    const result = await velocities(12, { r: lab.linear(4.1, 5.1, panels) });
    const names = lab.toSvg(lab.outcomeMap(result, { title: "t" })).match(/\w+(?=:\u00a0\d)/g);
    expect(names).toEqual(Array(panels).fill(counted).flat());
  });

  test("of 512 × 512 cells takes under 200 kB", async () => {
    expect(
      lab.toSvg(lab.outcomeMap(await velocities(512), { title: "Large" })).length,
    ).toBeLessThan(200_000);
  });
});

test("a scene draws the first touch at its time", () => {
  // 20 − √(10² − 6²) = 12, of a step of 26.
  expect(lab.toSvg(lab.scene(pair, { title: "Scene" }))).toContain("first touch, at t = 0.4615");
  expect(lab.toSvg(lab.construction(pair, { title: "Lengths" }))).toMatch(
    /D = 20:.*F = 6:.*T = 8:/,
  );
});

test.each([
  [() => lab.outcomeMap(velocities(2), { title: "t" }), "Is an await missing?"],
  [() => lab.outcomeMap(small, { title: "t", x: "speed" }), "The choices are vx and vy"],
  [() => lab.outcomeMap(small, {}), "needs a title"],
  [() => lab.lineChart([{ x: 1, y: NaN }], { title: "t" }), "Item 0 is NaN"],
  [() => lab.barChart([], { title: "t" }), "no data"],
])("a chart that cannot be drawn says why: %#", (make, message) => {
  expect(make).toThrow(message);
});

test("a string for a style, and a mark's links, reach a file and a page from either DOM", () => {
  const chart = lab.plot({
    title: "Links",
    style: "color: red",
    marks: [Plot.dot([1], { x: (d) => d, href: () => "a.html?b&c" })],
  });
  const files = [lab.toSvg(chart), inBrowser.toSvg(chart)].map(parse);
  const pages = [figureHtml(chart), figureOf(chart, lightCanvas)].map((html) =>
    JSDOM.fragment(html),
  );
  for (const root of [...files, ...pages]) {
    expect(root.querySelector("a").namespaceURI).toBe("http://www.w3.org/2000/svg");
    expect(root.querySelector("a").getAttribute("href")).toBe("a.html?b&c");
    expect(root.querySelector("svg svg").getAttribute("style")).toMatch(/12px.*color: red/);
  }
});

test("a PNG obeys a quoted font in a list, and a generic one", (context) => {
  const set = (fontFamily) =>
    lab.toPng(lab.plot({ title: "", marks: [Plot.text(["abg"], { fontFamily })] }), { scale: 1 });
  const [serif, mono] = ["DejaVu Serif", "DejaVu Sans Mono"].map(set);
  context.skip(serif.equals(mono), "The DejaVu fonts are not installed.");
  expect(set(`nothing, 'DejaVu Serif'`).equals(serif)).toBe(true);
  expect(set(`nothing, "DejaVu Sans Mono"`).equals(mono)).toBe(true);
  expect(set("monospace").equals(set("sans-serif"))).toBe(false);
});

describe("on a phone", () => {
  const narrow = (chart) => chart.draw(new JSDOM().window.document, 344);
  const ticks = (svg, axis) => [
    ...svg.querySelectorAll(`[aria-label="${axis}-axis tick label"] text`),
  ];
  const map = (axes, options) =>
    lab
      .sweep({
        axes,
        pair: (cell) => [
          ball(
            0,
            0,
            Object.values(cell).reduce((p, q) => p + q),
            0,
            1,
          ),
          pair[1],
        ],
        detector: original2004,
      })
      .then((result) => narrow(lab.outcomeMap(result, { title: "", ...options })));

  test("each stacked panel has its own scales and labels", async () => {
    const svg = await map({ across: [1, 2, 7], up: [1, 2], panel: [1, 2, 3] });
    expect(
      ticks(svg, "x")
        .map((tick) => tick.textContent)
        .join(""),
    ).toBe("127127127");
    const texts = Array.from(svg.querySelectorAll("text"), (text) => text.textContent);
    expect(texts.filter((text) => /^(across, not to scale|up)$/.test(text))).toHaveLength(6);
  });

  test("a flat map has several y ticks, and its y label stays under the legend", async () => {
    const svg = await map(
      { x: [1, 2], y: lab.linear(-28.8, -28.1, 15) },
      { aspect: 0.5, labels: { y: "Heading minus bearing (°)" } },
    );
    expect(ticks(svg, "y").length).toBeGreaterThan(1);
    const label = svg.querySelector('[aria-label="y-axis label"] text');
    expect(Math.min(...endsOf(label).ys)).toBeGreaterThanOrEqual(0);
  });
});
