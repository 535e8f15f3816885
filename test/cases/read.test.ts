import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { readCases, readCasesSync } from "../../src/cases/read.ts";
import { toCsv } from "../../src/cases/write-csv.ts";
import { ball } from "../support/ball.ts";

const HEADER = "name,ax,ay,avx,avy,ar,bx,by,bvx,bvy,br,hit";
const PLAIN = `${HEADER}\né,-1.5,0,10,0,5,15,0.25,0,0,5,true\nb,0,0,0,1e-3,1,9,0,0,0,1,false\n`;
const EXPECTED = [
  { name: "é", a: ball(-1.5, 0, 10, 0, 5), b: ball(15, 0.25, 0, 0, 5), dt: 1, hit: true },
  { name: "b", a: ball(0, 0, 0, 0.001, 1), b: ball(9, 0, 0, 0, 1), dt: 1, hit: false },
];
const eachLine = (change) => PLAIN.replace(/.+/g, change);

async function read(content, pieceSize = 7) {
  const bytes = Buffer.from(content);
  const pieces = Array.from({ length: bytes.length / pieceSize + 1 }, (_, at) =>
    bytes.subarray(at * pieceSize, (at + 1) * pieceSize),
  );
  return Readable.from(await readCases(Readable.from(pieces))).toArray();
}

test.each(
  Object.entries({
    plain: PLAIN,
    "semicolons and decimal commas": PLAIN.replaceAll(",", ";").replaceAll(".", ","),
    "quoted decimal commas": PLAIN.replace(/(-?\d)\.(\d+)/g, '"$1,$2"'),
    tabs: PLAIN.replaceAll(",", "\t"),
    "spaces around every field": PLAIN.replaceAll(",", " , "),
    "a sep= line": `sep=:\n${PLAIN.replaceAll(",", ":")}`,
    "a byte-order mark": `\ufeff${PLAIN}`,
    "UTF-16": Buffer.from(`\ufeff${PLAIN}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${PLAIN}`, "utf16le").swap16(),
    CRLF: PLAIN.replaceAll("\n", "\r\n"),
    "CR, and no last line end": PLAIN.trim().replaceAll("\n", "\r"),
    "a title": `[Level 3], "logged\n\n${PLAIN}`,
    "empty rows": PLAIN.replaceAll("\n", "\n\n,,,,\n"),
    "reversed columns": eachLine((line) => line.split(",").reverse().join()),
    "upper case and spaces": PLAIN.replace(HEADER, HEADER.toUpperCase().replaceAll(",", ", ")),
    "extra columns": eachLine((line) => `"x,\ny",${line},z`).replace('"x,\ny"', "note"),
    "a typographic minus": PLAIN.replaceAll("-", "−"),
    "TRUE and no": PLAIN.replace("true", "TRUE").replace("false", "no"),
    "1 and 0": PLAIN.replace("true", "1").replace("false", "0"),
    "a Markdown fence": `Here it is:\n\`\`\`csv\n${PLAIN}\`\`\`\nAny good, then?\n`,
    JSON: JSON.stringify({ cases: EXPECTED }),
    "JSON with numbers as text": JSON.stringify(EXPECTED).replace(/:(-?[\d.]+)/g, ':"$1"'),
    "JSON with a trailing comma": JSON.stringify(EXPECTED).replace(/]$/, ",]"),
    "JSON under comments": `// a log\n# of level 3\n${JSON.stringify(EXPECTED)}`,
    "JSON in a fence": `\`\`\`json\n${JSON.stringify(EXPECTED)}\n\`\`\``,
  }),
)("reads %s", async (_, content) => {
  expect(await read(content)).toMatchObject(EXPECTED);
});

test.each([
  [PLAIN.replace("0.25", ""), "line 2, column 8 (by): it is empty"],
  [`Title\n\n${PLAIN.replace("1e-3", "0x10")}`, 'line 5, column 5 (avy): "0x10" is not a number'],
  [PLAIN.replace("1e-3", "1e999"), "beyond the range of a double"],
  [PLAIN.replace("0.25", "0,25"), "line 2, column 13: the row has 13 fields"],
  [PLAIN.replace(",false", ""), "line 3, column 12 (hit)"],
  [PLAIN.replace("false", "maybe"), '"maybe" is no verdict'],
  [PLAIN.replace("1,false", "-1,false"), "column 11 (br): it must be 0 or more"],
  [`${HEADER}\nc,"1,234",0,0,0,1,9,0,0,0,1,no`, 'line 2, column 2 (ax): "1,234" could have'],
  [PLAIN.replace("1e-3", '"1,5"'), "Use one decimal mark"],
  [PLAIN.replace("bvy", "other"), "the header lacks bvy"],
  [PLAIN.replace("name", "AX"), "stands twice"],
  [PLAIN.replace("\nb,", '\n"b,'), "line 3, column 1: a quote is not closed"],
  [PLAIN.replace("é", '"a\nb\nc"').replace("\nb,", '\n"b,'), "line 5, column 1: a quote"],
  ['[{ "ax": 1 } { "ax": 2 }]', "not valid JSON (invalid character '{' at 1:14)"],
  ["", "it is empty"],
  [Buffer.from(PLAIN, "latin1"), "Windows-1252"],
  [Buffer.from(PLAIN.replace("é", "e"), "utf16le"), "UTF-16 without a byte-order mark"],
  ["x_i,y_i,vx_i,vy_i,x_j,vx_j,TTC\n1,2,3,4,5,6,7", "line 1: the header lacks ax, ay,"],
  ['[{ "ax": 1 }]', "case 1, ay: it is missing"],
])("refuses what is unclear: %#", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each([
  [PLAIN, "line 4 is longer than the limit of 1,000,000"],
  ["[", "32,000,000 characters at most"],
])("an endless file is refused against a limit: %#", async (opening, message) => {
  async function* endless() {
    for (yield Buffer.from(opening); ;) yield Buffer.alloc(65_536, "1");
  }
  await expect(readCases(endless()).then((rows) => Readable.from(rows).toArray())).rejects.toThrow(
    message,
  );
});

const PAIR = "ax,ay,avx,avy,ar,bx,by,bvx,bvy,br";
const REST = "0,10,0,1,9,0,0,0,1";

function whole(content, options = {}) {
  const file = readCasesSync(Buffer.from(content), options);
  return Object.assign(file, { rows: [...file] });
}

function xs(texts, delimiter = "\t") {
  const rows = texts.map((text) => [text, ...REST.split(",")].join(delimiter));
  const { rows: cases, notes } = whole([PAIR.replaceAll(",", delimiter), ...rows].join("\n"));
  return { values: cases.map(({ a }) => a.x), notes };
}

test.each([
  ["1,200.5", 1200.5],
  ["1.200,5", 1200.5],
  ["1 200,5", 1200.5],
  ["-1\u202f200,5", -1200.5],
  ["1'200.5", 1200.5],
  ["1,200,300", 1_200_300],
  ["－１２．５", -12.5],
  ["(5)", -5],
  ["(1,200.5)", -1200.5],
  ["5-", -5],
  ["1.200", 1.2],
])("%s is %d", (text, value) => {
  expect(xs([text])).toEqual({ values: [value], notes: [] });
});

test.each(["1,20.5", "1.2.3", "12 5", "(-5)", "-5-", "1,200,5", "10²", "1,200"])(
  "%s is refused",
  (text) => expect(() => xs([text])).toThrow(`line 2, column 1 (ax): "${text}"`),
);

test("the other numbers of a file say what 1,200 is, and a guess is never silent", () => {
  expect(xs(["1,200", "0,5"])).toEqual({ values: [1.2, 0.5], notes: [] });
  expect(xs(["1,200"], ";")).toEqual({ values: [1.2], notes: [] });
  const grouped = { values: [1200, 0.5], notes: [expect.stringContaining("was read as 1200")] };
  expect(xs(["1,200", "0.5"])).toEqual(grouped);
  expect(xs(["1.200", "0,5"], ";")).toEqual(grouped);
  expect(xs(["1.200"], ";").notes).toEqual([expect.stringContaining("read as a fraction")]);
  expect(() => xs(["1,200", "1.200"])).toThrow("line 2");
  expect(() => xs(["1,200", ...Array(300).fill("1"), "0.5"])).toThrow("line 2");
});

test.each([
  [PLAIN.replace("\n", "\n,m,m,m/s,m s^-1,m,m,m,m/s,m/s,m,\n"), /^line 2 .* units/],
  [`${PLAIN}Total,-1.5,0,10,0.001,6,24,0.25,0,0,6,\n`, /^line 4 .* totals/],
  [`${PLAIN}\nTotal,,,,,6\n\n`, /^line 5 .* totals/],
])("units and totals are skipped aloud: %#", (content, note) => {
  expect(whole(content)).toMatchObject({ rows: EXPECTED, notes: [expect.stringMatching(note)] });
});

test("a broken case is not taken for units, nor a case named total for totals", () => {
  expect(() => whole(`${PAIR}\n${Array(10).fill("NaN").join()}`)).toThrow('"NaN" is not a number');
  expect(whole(PLAIN.replace("\nb,", "\ntotal,")).rows).toHaveLength(2);
  expect(() => whole(PLAIN.replace("\nb,", "\nTotal,,,,,5\nb,"))).toThrow("line 3");
});

test("reads back a header that we wrote with line breaks in it", () => {
  const header = ["x,\nfirst", "y,\nsecond", "outcome", ...PAIR.split(",")];
  const { rows } = whole(toCsv([header, [1, 2, "hit", 7, ...REST.split(",").map(Number)]]));
  expect(rows).toMatchObject([{ a: { x: 7 }, line: 4 }]);
});

test("Python's NaN and Infinity are no hit, and an endless step", () => {
  const pair = JSON.stringify({ a: EXPECTED[0].a, b: EXPECTED[0].b }).slice(1, -1);
  const { rows } = whole(`[{${pair}, "dt": Infinity, "time": NaN}, {${pair}, "dt": 1.125}]`);
  expect(rows).toMatchObject([
    { dt: Infinity, time: NaN },
    { dt: 1.125, time: undefined },
  ]);
});

/** A file with these columns before and after the pair. */
function log(before, after, options = {}) {
  const count = Object.values({ ...before, ...after })[0].length;
  const rows = Array.from({ length: count }, (_, row) => {
    const [left, right] = [before, after].map((side) => Object.values(side).map((all) => all[row]));
    return [...left, 0, REST, ...right].join();
  });
  const header = [...Object.keys(before), PAIR, ...Object.keys(after)].join();
  return whole([header, ...rows].join("\n"), options);
}

const CLOCK = Array.from({ length: 10 }, (_, frame) => frame / 60);

test.each([
  ["toi", {}, { toi: [0.1, 0.7] }, ["toi"]],
  ["t", {}, { t: [0.7, "", -1] }, ["t"]],
  ["t, twice in order by chance", {}, { t: [0.1, 0.7] }, ["t"]],
  ["t, always 0", {}, { t: CLOCK.map(() => 0) }, ["t"]],
  ["t beside hit", {}, { hit: [1, 1], t: [0.7, 0.2] }, ["hit", "t"]],
  ["time before t", {}, { t: [0.5], time: [0.7] }, ["time"]],
  ["a leading clock", { t: [0.1, 0.2] }, { hit: [1, 1] }, ["hit"]],
  ["a trailing clock", {}, { t: CLOCK }, []],
  ["a late clock", {}, { hit: [1], t: [12.5] }, ["hit"]],
  ["a clock in a shuffled log", {}, { hit: [1, 1, 1], t: [12.5, 3, 40] }, ["hit"]],
  ["a shuffled clock alone", {}, { t: [12.5, 3, 40] }, []],
  ["an axis of a measurement", { t: [0.7, 0.2], value: [3, 4] }, {}, []],
  ["dates", {}, { t: ["2024-01-02T10:00"] }, []],
  ["an axis of our own CSV", { t: [0.7, 0.2], toi: [1, 0], outcome: ["hit", "hit"] }, {}, []],
])("the answers are found: %s", (_, before, after, answers) => {
  const file = log(before, after);
  expect(file.answers).toEqual(answers);
  expect(file.rows[0].time).toBe(after[answers.find((name) => name !== "hit")]?.[0]);
});

test("a program's t is its time, whatever it looks like", () => {
  expect(log({ t: CLOCK }, {}, { isAnswer: true }).rows.map(({ time }) => time)).toEqual(CLOCK);
});

test("columns that were not read say what they hold", () => {
  const after = { collides: ["True", "False"], when: [0.7, "None"], mass: [80, 75], az: [0, 2] };
  expect(log({ stamp: [0, 0.5] }, after).unread).toEqual([
    { name: "stamp", holds: "clock" },
    { name: "collides", holds: "verdicts" },
    { name: "when", holds: "times" },
    { name: "mass", holds: "other" },
    { name: "az", holds: "depth" },
  ]);
});

test("depth is read where all of it is there", () => {
  const [{ a, b }] = EXPECTED;
  const json = JSON.stringify([{ a: { ...a, z: 1, vz: 2 }, b: { ...b, z: 3, vz: 4 } }]);
  expect(whole(json)).toMatchObject({
    rows: [{ a: { z: 1, vz: 2 }, b: { z: 3, vz: 4 } }],
    notes: [expect.stringContaining("spheres")],
  });
  expect(log({}, { az: [1], bz: [2] }).rows[0].a.z).toBeUndefined();
  expect(log({}, { az: ["front"], avz: [0], bz: [1], bvz: [0] }).rows[0].a.z).toBeUndefined();
  expect(() => log({}, { az: [1] }, { spheres: true })).toThrow("lacks avz, bz and bvz");
});

test("a long stream gives what the same bytes give at once", async () => {
  const row = (index) => `"é\r\n${index}${" ".repeat(200)}",${index},${REST}\r\n`;
  const content = `name,${PAIR}\r\n${Array.from({ length: 11_000 }, (_, at) => row(at)).join("")}`;
  const rows = await read(content, 10_007);
  expect(rows.at(-1)).toMatchObject({ a: { x: 10_999 }, line: 22_000 });
  expect(JSON.stringify(rows)).toBe(JSON.stringify(whole(content).rows));
});
