import { expect, it } from "vitest";
import {
  closestWord,
  type Diagnostic,
  formatAnnotation,
  formatDiagnostic,
  printable,
  Report,
} from "../index.js";

const misspelt: Diagnostic = {
  severity: "error",
  code: "unknown-key",
  message: "unknown key 'crow'",
  hint: "did you mean 'crew'?",
  file: "fleet.txt",
  line: 3,
  column: 3,
  length: 4,
  sourceLine: "\t crow = 4",
};

it("shows the source line, a caret and the hint", () => {
  expect(formatDiagnostic(misspelt).split("\n")).toEqual([
    "fleet.txt:3: unknown key 'crow'",
    "    |   crow = 4",
    "    |   ^^^^",
    "    hint: did you mean 'crew'?",
  ]);
});

it("marks a warning, and leaves out a line that it doesn't have", () => {
  const warning = { severity: "warning", code: "odd", message: "odd", file: "f", hint: "h" } as const;
  expect(formatDiagnostic(warning, { plain: true })).toBe("f: warning: odd");
});

it("keeps the caret under its place after wide characters, and in a long line", () => {
  const caretOf = (before: string) =>
    formatDiagnostic({ ...misspelt, sourceLine: `${before}crow`, column: before.length + 1 })
      .split("\n")
      .slice(1, 3);
  expect(caretOf("船 ")[1]).toBe("    |    ^^^^");
  const [line, caret] = caretOf("x".repeat(5000));
  expect(line.length).toBeLessThan(120);
  expect(caret.indexOf("^")).toBe(line.indexOf("crow"));
});

it("lets no text command a terminal", () => {
  const text = "\x1b[2J\x9b\r\n\u202e";
  expect(printable(text)).toBe("\\x1b[2J\\x9b\\x0d\\x0a\\u202e");
  const shown = formatDiagnostic({ ...misspelt, file: text, message: text, hint: text, sourceLine: text });
  expect(shown.split("\n")).toHaveLength(4);
  expect(shown.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

it("lets no text command a CI runner", () => {
  expect(formatAnnotation({ ...misspelt, file: "a,b::c", message: "100%0A\n::stop-commands::x ##[y]" })).toBe(
    "::error file=a%2Cb%3A%3Ac,line=3,col=3,endColumn=6,title=unknown-key::100%250A\\x0a::stop-commands::x ## [y]%0Adid you mean 'crew'?",
  );
});

it.each([
  ["tonage", "tonnage"],
  ["cerw", "crew"],
  ["Home Port", "home_port"],
  ["sail", undefined],
  ["crew", undefined],
])("suggests for %s: %s", (word, suggestion) => {
  expect(closestWord(word, ["tonnage", "crew", "home_port"])).toBe(suggestion);
});

it("reports one mistake once, and never lets warnings crowd out an error", () => {
  const report = new Report();
  for (let line = 1; line <= 1200; line++) report.warn({ file: "f", line }, "w", "w");
  report.error({ file: "f", line: 1 }, "e", "e");
  report.error({ file: "f", line: 1 }, "e", "e");
  expect(report.diagnostics.slice(-3).map(({ message }) => message)).toEqual(["w", "e", "and 201 more"]);
});

it("quotes lines asked for in any order", () => {
  const report = new Report();
  report.remember("f", "\nb\r\n\nd");
  expect([4, 2, 1, 3, 9, 2].map((line) => report.sourceLine({ file: "f", line }))).toEqual([
    "d",
    "b",
    "",
    "",
    undefined,
    "b",
  ]);
});
