import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { allCells } from "../../src/report/cells.ts";
import { readCells, writeCells } from "../../src/vscode/cell-file.ts";
import { ROOT } from "../support/project.ts";

const saved = (source, change = (cells) => cells) => {
  const file = readCells(Buffer.from(source, "latin1"));
  return writeCells({ ...file, cells: change(file.cells) }).bytes.toString("latin1");
};
const edited = (at, text) => (cells) => cells.with(at, { ...cells[at], text });

const LINES = [
  "// %%",
  "//%% [md] T",
  "// %% [markdown] [folded]  U ",
  "// %% [open] V",
  "// caf\xc3\xa9",
  "//",
  "",
  " ",
  "  x();",
  "y;  ",
];
const sources = fc
  .tuple(
    fc.constantFrom("", "\xef\xbb\xbf"),
    fc.array(fc.tuple(fc.constantFrom(...LINES), fc.constantFrom("\n", "\r\n", "\r"))),
    fc.constantFrom("", ...LINES),
  )
  .map((parts) => parts.flat(2).join(""));

test("a file that is saved unedited keeps every byte", () => {
  fc.assert(
    fc.property(sources, (source) => saved(source) === source),
    { seed: 1, numRuns: 3000 },
  );
  const folder = join(ROOT, "notebooks");
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".ts"))) {
    const source = readFileSync(join(folder, name), "latin1");
    expect(saved(source)).toBe(source);
  }
});

test("cells in any order are read back as the same cells", () => {
  const cellsOf = (source) =>
    allCells(new TextDecoder().decode(Buffer.from(source, "latin1")))
      .filter(({ text }) => text)
      .map(({ kind, title, text }) => [kind, title, text]);
  fc.assert(
    fc.property(sources, (source) => {
      expect(cellsOf(saved(source, (cells) => cells.toReversed()))).toEqual(
        cellsOf(source).reverse(),
      );
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test.each([
  Buffer.from("// Café", "latin1"),
  Buffer.from("\ufeff// %%", "utf16le"),
  Buffer.from("// %%", "utf16le"),
])("a file that is not UTF-8 is refused: %#", (bytes) => {
  expect(() => readCells(bytes)).toThrow(/not UTF-8.*UTF-16.*Windows-1252/);
});

const SOURCE =
  "// %% [markdown] [folded] Hint\r\n//  Look.\r\n\r\n//%% [open] Sum\r\n\r\na();\r\n\r\n\r\n// %%\r\nb();";

test.each([
  [edited(1, "c();\nd();"), "a();", "c();\r\nd();"],
  [edited(0, "## Hint\n\nSee\n\n%% this"), "//  Look.", "// See\r\n//\r\n//  %% this"],
  [edited(0, "## Tip\n\nLook."), "Hint\r\n//  Look.", "Tip\r\n// Look."],
  [(cells) => cells.toSpliced(1, 1), "//%% [open] Sum\r\n\r\na();\r\n\r\n\r\n", ""],
  [
    (cells) => [...cells, { kind: "markdown", text: "End" }],
    "b();",
    "b();\r\n\r\n// %% [markdown]\r\n// End",
  ],
])("edit %# changes only its own cell", (change, before, after) => {
  expect(saved(SOURCE, change)).toBe(SOURCE.replace(before, after));
});

test.each([
  [
    "a title is set",
    (cells) => cells.with(1, { ...cells[1], title: "New" }),
    "// %% A\na;\n\n// %% [open] New\nb;\n",
  ],
  [
    "a title goes with code that becomes prose",
    (cells) => cells.with(0, { ...cells[0], kind: "markdown", title: "A" }),
    "// %% [markdown] A\n// a;\n\n// %% [open] B\nb;\n",
  ],
  [
    "moved cells keep the file's spacing",
    (cells) => cells.toReversed(),
    "// %% [open] B\nb;\n\n// %% A\na;\n",
  ],
  [
    "an added cell gets it",
    (cells) => [...cells, { kind: "code", text: "c;" }],
    "// %% A\na;\n\n// %% [open] B\nb;\n\n// %%\nc;\n",
  ],
])("%s", (_, change, after) => {
  expect(saved("// %% A\na;\n\n// %% [open] B\nb;\n", change)).toBe(after);
});
