import { html, type Markup } from "../charts/markup.js";
import { figure, htmlTable, type KeyFigure, keyFigures, page, section } from "../charts/page.js";
import { markdownTable, markdownText, type Table, terminalText, textTable } from "../tables/table.js";

/** A result as people read it, before it is text, Markdown or a page. All of its strings are plain text. */
export interface Findings {
  readonly title: string;
  readonly subtitle: string;
  /** Shown large at the top of a page. Other forms leave them out, so the parts must say the same. */
  readonly figures: readonly KeyFigure[];
  readonly parts: readonly Part[];
  /** For a page or Markdown, which are read away from the terminal that the warnings went to. */
  readonly warnings?: readonly string[];
}

export interface Part {
  readonly heading: string;
  readonly table?: Table;
  readonly charts?: readonly { readonly chart: Markup; readonly caption: string }[];
  /** A chart in characters, for the forms that can't show the others. */
  readonly drawing?: readonly string[];
  readonly notes?: readonly string[];
  /** Reasons to doubt the result, set apart after the notes. */
  readonly cautions?: readonly string[];
}

export type FindingsFormat = "text" | "markdown" | "html";

export function writeFindings(findings: Findings, format: FindingsFormat): string {
  return { text: asText, markdown: asMarkdown, html: asPage }[format](findings);
}

/** JSON has no infinity: a monster that can never be killed takes `null` hits. */
export function writeJson(result: unknown): string {
  return `${JSON.stringify(result, undefined, 2)}\n`;
}

/** Columns from their headings. Those at `numeric` places line up on the right. */
export function columnsOf(headings: readonly string[], numeric: readonly number[]): Table["columns"] {
  return headings.map((heading, at) => ({ heading, align: numeric.includes(at) ? "right" : "left" }));
}

function asText({ title, subtitle, parts }: Findings): string {
  const blocks = parts.flatMap(({ heading, table, drawing, notes, cautions }, at) => [
    // The first part is what the title promised.
    (at > 0 ? lines([heading], terminalText) : "") + (table ? textTable(table) : ""),
    lines(drawing, terminalText),
    lines(notes, terminalText),
    lines(cautions, terminalText),
  ]);
  return [lines([title, subtitle], terminalText), ...blocks].filter(Boolean).join("\n");
}

function asMarkdown({ title, subtitle, parts, warnings = [] }: Findings): string {
  const blocks = parts.flatMap(({ heading, table, drawing, notes = [], cautions = [] }) => [
    `### ${markdownText(heading)}\n`,
    table && markdownTable(table),
    // Indented, because no text can end an indented block as it could a fenced one.
    lines(drawing, (line) => `    ${terminalText(line)}`),
    ...notes.map((note) => `${markdownText(note)}\n`),
    cautions.map((caution) => `> ${markdownText(caution)}\n`).join(">\n"),
  ]);
  const quotes = warnings.map((warning) => `> **Warning:** ${markdownText(warning)}\n`);
  return [`## ${markdownText(title)}\n`, `${markdownText(subtitle)}\n`, ...quotes, ...blocks]
    .filter(Boolean)
    .join("\n");
}

function asPage({ title, subtitle, figures, parts, warnings = [] }: Findings): string {
  const paragraphs = (texts: readonly string[]): Markup[] => texts.map((text) => html`<p>${text}</p>`);
  const sections = parts.map(({ heading, table, charts = [], notes = [], cautions = [] }) =>
    section(
      heading,
      paragraphs(notes),
      cautions.length > 0 && html`<div class="caution" role="note">${paragraphs(cautions)}</div>`,
      charts.map(({ chart, caption }) => figure(chart, caption)),
      table && htmlTable(table),
    ),
  );
  const warned = warnings.length > 0 && section("Warnings", paragraphs(warnings));
  return page({ title, subtitle, body: [figures.length > 0 && keyFigures(figures), warned, sections] });
}

function lines(texts: readonly string[] = [], write: (text: string) => string): string {
  return texts.map((text) => `${write(text)}\n`).join("");
}
