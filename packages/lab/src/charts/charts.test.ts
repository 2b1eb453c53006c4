import { expect, it } from "vitest";
import {
  barChart,
  differenceChart,
  figure,
  html,
  htmlTable,
  intervalChart,
  keyFigures,
  lineChart,
  page,
  section,
  survivalChart,
} from "./index.js";

const estimate = { value: 0.25, low: 0.2, high: 0.3 };

it("escapes text but not markup, and joins lists", () => {
  const items = ["a<b", 2].map((item) => html`<li>${item}</li>`);
  expect(String(html`<ul title="${`"'&\u001b`}">${items}${false}${undefined}</ul>`)).toBe(
    '<ul title="&quot;&#39;&amp;\uFFFD"><li>a&lt;b</li><li>2</li></ul>',
  );
});

it("keeps text as text in every part of a page", () => {
  const label = '"><blink>';
  const rows = [{ label, estimate, value: 3, note: label }];
  const source = page({
    title: label,
    subtitle: label,
    body: section(
      label,
      keyFigures([{ label, value: label, detail: label }]),
      htmlTable({ columns: [{ heading: label }, { heading: label }], rows: [[label, label]] }),
      figure(intervalChart({ title: label, rows }), label),
      barChart({ title: label, rows }),
      lineChart({ title: label, xLabel: label, series: [{ label, points: [{ x: 1, estimate }] }] }),
    ),
  });
  expect(source).not.toContain("<blink");
  expect(source).toContain("&quot;&gt;&lt;blink&gt;");
});

it("tells a screen reader the figures", () => {
  const change = { value: -0.04, low: -0.07, high: 0.01 };
  expect(
    String(differenceChart({ title: "Wins", rows: [{ label: "Monk", estimate: change, note: "unclear" }] })),
  ).toContain('role="img" aria-label="Wins. Monk: -4 (-7 to +1) unclear"');
  expect(
    String(survivalChart([{ label: "Monk", reached: [{ value: 1, low: 0.9, high: 1 }, estimate] }])),
  ).toContain("Monk: 100% at 1, 25% at 2");
});

it("puts a dot at its value's tick", () => {
  const source = String(intervalChart({ title: "Wins", rows: [{ label: "Monk", estimate }] }));
  const tick = /x="([\d.]+)"[^>]*>25%<\/text>/.exec(source)?.[1];
  expect(source).toContain(`cx="${tick}"`);
});

it("draws nothing, equal values and endless intervals without a broken number", () => {
  const endless = { value: Infinity, low: -Infinity, high: Infinity };
  const charts = [
    survivalChart([]),
    barChart({ title: "None", rows: [{ label: "a", value: 0 }] }),
    intervalChart({ title: "Endless", rows: [{ label: "a", estimate: endless }] }),
    survivalChart([{ label: "a", reached: [endless] }]),
  ];
  expect(charts.join("")).not.toMatch(/NaN|Infinity|undefined/);
});
