import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { readCases } from "../../src/cases/read.ts";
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
    "big-endian UTF-16 with no mark": Buffer.from(PLAIN, "utf16le").swap16(),
    "Windows-1252": Buffer.from(PLAIN, "latin1"),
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
    JSON: JSON.stringify({ cases: EXPECTED }),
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
  ["", "it is empty"],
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
