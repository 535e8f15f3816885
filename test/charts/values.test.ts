import * as Plot from "@observablehq/plot";
import { Resvg } from "@resvg/resvg-js";
import { JSDOM } from "jsdom";
import { afterEach, expect, test, vi } from "vitest";
import * as lab from "sweptlab/lab";
import { NO_VALUE_COLOUR } from "../../src/charts/palette.ts";
import { describeCell } from "../../src/browser/explorer/cell.ts";
import { uniform } from "../../src/sweep/random.ts";

afterEach(() => vi.restoreAllMocks());
const parse = (chart) =>
  new JSDOM(lab.toSvg(chart), { contentType: "image/svg+xml" }).window.document;
const texts = (chart, selector = "[aria-label=legend] text") =>
  Array.from(parse(chart).querySelectorAll(selector), (each) => each.textContent);
const measured = (x, y, by) =>
  lab.measure({
    axes: { x, y },
    pair: (at) => [lab.ball({ ...at, r: 1 }), lab.ball({ r: 1 })],
    by: (a) => by(a.x, a.y),
  });

/** The colours of a chart's pixels, and where the named colour lies. */
function pixelsOf(chart) {
  const { pixels, width } = new Resvg(lab.toSvg(chart), {
    font: { loadSystemFonts: false },
  }).render();
  return (colour) => {
    const [wanted, xs] = [parseInt(colour.slice(1), 16), []];
    for (let at = 200 * width + 1; at < pixels.length / 4; at++)
      if (pixels.readUIntBE(4 * at, 3) === wanted) xs.push(at % width);
    return [xs.reduce((p, q) => Math.min(p, q), Infinity), xs.reduce((p, q) => Math.max(p, q), 0)];
  };
}

test.each([
  ["even", [1, 2, 3, 4, 5], 3],
  ["log", [1, 10, 100, 1000, 1e4], 100],
  ["uneven", [1, 2, 7, 9, 50], 7],
])(
  "a mark lands on its cell of an %s axis, and no value has its own colour",
  async (_, x, middle) => {
    const map = lab.valueMap(await measured(x, [0, 1, 2], (at) => (at === middle ? null : at)), {
      title: "t",
      marks: [Plot.ruleX([middle], { stroke: "#ff0000", strokeWidth: 4 })],
    });
    const [cell, rule] = [NO_VALUE_COLOUR, "#ff0000"].map(pixelsOf(map));
    expect(cell[1] - cell[0]).toBeCloseTo(460 / 5, -1);
    expect(Math.abs(rule[0] + rule[1] - cell[0] - cell[1]) / 2).toBeLessThan(2);
    expect(texts(map)).toContain("no value (3 cells)");
  },
);

test("a ramp has its label and round ticks, and a log scale keeps 0 apart", async () => {
  const result = await measured(lab.integers(0, 5), [0, 1], (x) => x && 1.3 * 10 ** -x);
  expect(
    texts(lab.valueMap(result, { title: "t", color: { type: "log", label: "Error" } })),
  ).toEqual(["Error", "1e−4", "0.001", "0.01", "0.1", "0 (2 cells)"]);
});

test.each([[[0.3, 0.7]], [[0.7, 0.3]]])(
  "the threshold domain %j is painted as Plot paints it",
  async (domain) => {
    const color = { type: "threshold", domain, range: ["#110000", "#220000", "#330000"] };
    const map = lab.valueMap(await measured([0, 0.5, 1], [0, 1], (x) => x), { title: "t", color });
    const dots = lab.plot({
      title: "t",
      color,
      marks: [Plot.dot([0, 0.5, 1], { x: (d) => d, fill: (d) => d })],
    });
    const painted = Array.from(parse(dots).querySelectorAll("[aria-label=dot] > *"), (dot) =>
      dot.getAttribute("fill"),
    );
    const starts = painted.map(pixelsOf(map)).map(([from]) => from);
    expect([new Set(starts).size, starts]).toEqual([3, starts.toSorted((p, q) => p - q)]);
    for (const chart of [map, dots]) {
      expect(texts(chart)).toEqual(["0.3", "0.7"]);
      const shades = parse(chart).querySelectorAll("[aria-label=legend] [shape-rendering] rect");
      expect(Array.from(shades, (rect) => rect.getAttribute("fill"))).toEqual(painted);
    }
  },
);

test("a noisy 200 × 200 value map takes under 400 kB, and a chart past 2 MB gives a warning", async () => {
  const noise = (side) =>
    measured(lab.integers(1, side), lab.integers(1, side), (x, y) => uniform(1, x, y));
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  expect(lab.toSvg(lab.valueMap(await noise(200), { title: "t" })).length).toBeLessThan(400_000);
  expect(warn).not.toHaveBeenCalled();
  lab.toSvg(lab.valueMap(await noise(600), { title: "Big" }));
  expect(warn.mock.calls.join()).toMatch(/"Big" takes 2\.\d MB/);
});

test("width enlarges a map, fontSize its text, and a heading can be left out", async () => {
  const result = await measured([1, 2, 3], [1, 2, 3], (x) => x);
  const drawn = (options) => parse(lab.valueMap(result, { title: "Heading", ...options }));
  expect(
    Number(drawn({ width: 1600 }).querySelector(".panel").getAttribute("width")),
  ).toBeGreaterThan(1400);
  expect(drawn({ fontSize: 24 }).documentElement.getAttribute("viewBox")).toMatch(/^0 0 380 /);
  const bare = drawn({ heading: false });
  expect(
    Array.from(bare.querySelectorAll("text, title"), (each) => each.textContent).filter(
      (text) => text === "Heading",
    ),
  ).toHaveLength(1);
});

test("toPng gives a PNG at its scale, even with a mark far outside the picture", async () => {
  const marks = [Plot.dot([[1e4, 1e4]])];
  const png = Buffer.from(
    lab.toPng(lab.valueMap(await measured([1, 2, 3], [1, 2, 3], (x) => x), { title: "t", marks }), {
      scale: 0.5,
    }),
  );
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 380]);
});

test("plot keeps Plot's legends: times in UTC, labels, formats and symbols", () => {
  const data = [0, 1, 2].map((at) => ({
    at,
    when: new Date(Date.UTC(2020, at * 2, 1)),
    kind: "abc"[at],
  }));
  const legend = (options, channels) =>
    texts(lab.plot({ title: "t", ...options, marks: [Plot.dot(data, { x: "at", ...channels })] }));
  expect(legend({ legend: true, color: { label: "When" } }, { fill: "when" }).join()).toMatch(
    /^When,Jan2020,Feb,Mar/,
  );
  expect(
    legend({ color: { type: "ordinal", tickFormat: "%Y-%m-%d %H" } }, { fill: "when" })[0],
  ).toBe("2020-01-01 00");
  expect(legend({ color: { tickFormat: ".0%" } }, { fill: "at" })).toContain("100%");
  expect(legend({ symbol: { legend: true } }, { symbol: "kind" })).toEqual(["a", "b", "c"]);
});

test("a zoomed scene spreads the two times apart, and names the error", () => {
  const pair = [lab.ball({ vx: 1e6, r: 1 }), lab.ball({ x: 5e5 + 2, r: 1 })];
  const chart = lab.scene(pair, { title: "t", zoom: true, claimed: 0.5000005 });
  expect(texts(chart).join(" ")).toContain("claimed, at t = 0.5000005: 5e-7 late");
  expect(new Resvg(lab.toSvg(chart), { font: { loadSystemFonts: false } }).render().width).toBe(
    760,
  );
  const [exact, claimed] = ['[stroke="#1f2328"]', '[stroke-dasharray="2 3"]'].map((style) =>
    parse(chart).querySelector(`${style} circle`),
  );
  expect(
    (claimed.getAttribute("cx") - exact.getAttribute("cx")) / exact.getAttribute("r"),
  ).toBeCloseTo(0.5, 3);
});

test("slips in a chart's options are warnings", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  lab.valueMap(await measured([1, 2], [1, 2], (x) => x), {
    title: "t",
    labels: { X: "x" },
    colour: {},
  });
  lab.plot({ title: "t", marks: [Plot.dot([1], { tip: true })] });
  expect(warn.mock.calls.join()).toMatch(/"colour".*mean "color".*names "X".*mean "x".*Plot\.tip/);
});

const scattered = await lab.sweep({
  random: { count: 5, seed: 1, ranges: { x: [0, 1], y: [0, 1] } },
  pair: (at) => [lab.ball({ ...at, r: 1 }), lab.ball({ r: 1 })],
  detector: lab.endOfFrame,
});
test.each([
  [() => lab.outcomeMap(scattered, { title: "t" }), "A `random` sweep has no axes to map"],
  [() => lab.valueMap(scattered, { title: "t" }), "take a rate() of it"],
  [
    () => lab.plot({ title: "t", marks: [Plot.raster([1], { width: 1, height: 1 })] }),
    "Plot.raster needs a canvas",
  ],
  [
    () => lab.replay([{ pair: scattered.pairAt(0) }], { title: "t" }),
    "needs the size of the screen",
  ],
])("what cannot be drawn says why: %#", (make, message) => {
  expect(make).toThrow(message);
});

test("a narrow axis counts from a round number, and its cells keep their digits", async () => {
  const map = lab.valueMap(await measured([0, 1, 2], lab.linear(1.99999, 2.00001, 100), (x) => x), {
    title: "t",
  });
  expect(texts(map, '[aria-label="y-axis label"]')).toEqual(["y − 2"]);
  expect(texts(map, '[aria-label="y-axis tick label"] text')).toContain("0");
  expect(describeCell(map.cellAt({ panel: 0, column: 0, row: 49 }))).toContain("y = 1.9999999");
});

test.each([
  [{ scheme: "RdBu" }, 0],
  [{ scheme: "RdBu", pivot: 1 }, 1],
])("%j is white at %i", async (color, middle) => {
  const map = lab.valueMap(await measured(lab.integers(-1, 9), [0, 1], (x) => x), {
    title: "t",
    color,
  });
  const ticks = texts(map).map((text) => Number(text.replace("−", "-")));
  expect(Math.abs(ticks[0] + ticks.at(-1) - 2 * middle)).toBeLessThanOrEqual(2);
});

test("Plot's own marks get colours that any renderer knows, and an absent field a warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  expect(lab.toSvg(lab.plot({ title: "t", marks: [Plot.boxX([1, 2, 9])] }))).not.toContain(
    "light-dark",
  );
  lab.plot({ title: "t", marks: [Plot.dot([{ speed: 1 }], { x: "sped" })] });
  expect(warn.mock.calls.join()).toMatch(/field "sped".*mean "speed"/);
});
