import type { Message, Sprite, Tone } from "@amulets/renderers";
import { NIGHT, rgb, type Style, type Surface, widthOf, wrap } from "@amulets/renderers/terminal";

export const TEXT: Style = { color: rgb(0xd8d4c8) };
export const BRIGHT: Style = { color: rgb(0xffffff), bold: true };
export const FAINT: Style = { color: rgb(0x8b93a6), fallback: "dim" };
export const RULE: Style = { color: rgb(0x4c5670), fallback: "dim" };
export const ACCENT: Style = { color: rgb(0xffd070), bold: true };
export const SCREEN: Style = { ...TEXT, background: NIGHT };
export const PANEL: Style = { ...TEXT, background: rgb(0x171b26) };
export const FOCUS: Style = { ...BRIGHT, background: rgb(0x343e58) };
export const ALERT: Style = { ...BRIGHT, background: rgb(0x982828), fallback: "inverse" };

export const TONES: Readonly<Record<Tone, Style>> = {
  plain: TEXT,
  good: { color: rgb(0x8ce08c) },
  bad: { color: rgb(0xff8272) },
  warning: { color: rgb(0xf5c35a) },
  notable: { color: rgb(0x78e6dc) },
  hint: FAINT,
};

export type Span = readonly [text: string, style: Style];
export type Row = readonly Span[];

export function glyphOf(sprite: Sprite | undefined): Span[] {
  return sprite ? [[`${sprite.glyph} `, { color: sprite.color, bold: true }]] : [];
}

export function widthOfRow(row: Row): number {
  return row.reduce((sum, [text]) => sum + widthOf(text), 0);
}

export function rowsOf(messages: readonly Message[], width: number): Row[] {
  return messages.flatMap(({ text, tone }) => wrap(text, width).map((part): Row => [[part, TONES[tone]]]));
}

/** `left`, and `right` against the far edge if there is room for it. */
export function spread(left: Row, right: Row, width: number): Row {
  const gap = width - widthOfRow(left) - widthOfRow(right);
  return [...left, [" ".repeat(Math.max(1, gap)), TEXT], ...right];
}

export function writeRows(surface: Surface, x: number, y: number, rows: readonly Row[], width: number): void {
  for (const [index, row] of rows.entries()) {
    let column = x;
    for (const [text, style] of row)
      column = surface.write(column, y + index, text, style, x + width - column);
  }
}
