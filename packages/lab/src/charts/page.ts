import { type Content, html, Markup } from "./markup.js";
import type { Tone } from "./row-charts.js";
import { chartStyles, pageStyles } from "./styles.js";

/** @internal */
export interface Page {
  readonly title: string;
  readonly subtitle?: string;
  readonly body: Content;
}

/**
 * A whole HTML document, light or dark as the reader likes, that runs no script and fetches nothing.
 * @internal
 */
export function page({ title, subtitle, body }: Page): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(pageStyles + chartStyles)}</style>
</head>
<body>
<main>
<p class="brand">Amulets lab</p>
<h1>${title}</h1>
${subtitle !== undefined && html`<p class="muted">${subtitle}</p>`}
${body}
</main>
</body>
</html>
`.toString();
}

/** @internal */
export function section(heading: string, ...contents: readonly Content[]): Markup {
  return html`<section><h2>${heading}</h2>${contents}</section>\n`;
}

/**
 * A chart under its caption. On a narrow screen it scrolls sideways rather than shrink past reading.
 * @internal
 */
export function figure(chart: Markup, caption: string): Markup {
  return html`<figure><figcaption>${caption}</figcaption><div class="scroll" tabindex="0">${chart}</div></figure>`;
}

/** @internal */
export interface KeyFigure {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
  readonly tone?: Tone;
}

/** @internal The few large numbers at the top of a page. */
export function keyFigures(figures: readonly KeyFigure[]): Markup {
  const cards = figures.map(
    ({ label, value, detail, tone = "neutral" }) =>
      html`<div><dt>${label}</dt><dd class="${tone}">${value}</dd>${detail !== undefined && html`<dd class="muted">${detail}</dd>`}</div>`,
  );
  return html`<dl class="figures">${cards}</dl>\n`;
}

/** @internal */
export interface HtmlTable {
  readonly columns: readonly { readonly heading: string; readonly align?: "left" | "right" }[];
  readonly rows: readonly (readonly Content[])[];
}

/**
 * A table whose first column names its rows. Other columns are right-aligned unless they say otherwise.
 * @internal
 */
export function htmlTable({ columns, rows }: HtmlTable): Markup {
  const alignOf = (column: number): string => columns[column]?.align ?? (column === 0 ? "left" : "right");
  const headings = columns.map(
    ({ heading }, column) => html`<th scope="col" class="${alignOf(column)}">${heading}</th>`,
  );
  const lines = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row" class="${alignOf(0)}">${name}</th>${cells.map((cell, index) => html`<td class="${alignOf(index + 1)}">${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="scroll" tabindex="0"><table><thead><tr>${headings}</tr></thead><tbody>\n${lines}</tbody></table></div>`;
}
