import { expect, it } from "vitest";
import { csvRow, markdownTable, markdownText, type Table, textTable } from "./table.js";

const table: Table = {
  columns: [{ heading: "Monster" }, { heading: "Met", align: "right" }],
  rows: [
    ["moth", 1200],
    ["a|b \x1b[2J", 7],
  ],
};

it("aligns text, and lets no escape sequence through", () => {
  expect(textTable(table)).toBe("Monster    Met\nmoth      1200\na|b \ufffd[2J     7\n");
});

it("keeps a cell's text within its Markdown cell", () => {
  expect(markdownTable(table)).toBe(
    "| Monster | Met |\n|---|--:|\n| moth | 1200 |\n| a\\|b \ufffd\\[2J | 7 |\n",
  );
  expect(markdownText("<b>*hi*</b> https://x")).toBe("&lt;b&gt;\\*hi\\*&lt;/b&gt; https\\://x");
});

it("writes no formula into CSV, and leaves numbers as numbers", () => {
  expect(csvRow(["=1+1", "@sum", -3, 'a "big", moth', " -x"])).toBe(
    `'=1+1,'@sum,-3,"a ""big"", moth",' -x\n`,
  );
});

it("lines text up by the columns that it takes on a terminal", () => {
  const columns = [{ heading: "Class" }, { heading: "Won", align: "right" }] as const;
  const rows = [
    ["潜水夫", 1],
    ["Pe\u0302che", 20],
  ];
  expect(textTable({ columns, rows })).toBe("Class   Won\n潜水夫    1\nPe\u0302che    20\n");
});
