import { widthOf, wrap } from "@amulets/renderers/terminal";
import type { Choice, Section, Table } from "../state.js";
import {
  ACCENT,
  BRIGHT,
  FAINT,
  glyphOf,
  type Row,
  rowsOf,
  spread,
  TEXT,
  TONES,
  widthOfRow,
} from "./theme.js";

const GUTTER: number = 2;

export function sectionRows(sections: readonly Section[], width: number): Row[] {
  return sections.flatMap(({ heading, lines = [], table, verbatim }, index): Row[] => [
    ...(index > 0 ? [[]] : []),
    ...(heading ? [[[heading, ACCENT]] as const] : []),
    ...rowsOf(lines, width),
    ...(table ? tableRows(table, width) : []),
    ...(verbatim?.trimEnd().split("\n") ?? []).flatMap((line) =>
      wrap(line, width).map((part): Row => [[part, TEXT]]),
    ),
  ]);
}

/** The widest column wraps when the table doesn't fit. */
function tableRows({ columns, rows }: Table, width: number): Row[] {
  const all: Table["rows"] = columns ? [{ cells: columns }, ...rows] : rows;
  const indent = rows.some(({ sprite }) => sprite) ? 2 : 0;
  const widths = (all[0]?.cells ?? []).map((_, column) =>
    Math.max(...all.map(({ cells }) => widthOf(cells[column] ?? ""))),
  );
  const room = width - indent - GUTTER * (widths.length - 1);
  for (let excess = widths.reduce((sum, each) => sum + each, 0) - room; excess > 0; excess--) {
    widths[widths.indexOf(Math.max(...widths))]!--;
  }
  return all.flatMap(({ cells, sprite, isMarked }, index) => {
    const parts = cells.map((cell, column) => wrap(cell, widths[column]!));
    return Array.from(
      { length: Math.max(...parts.map(({ length }) => length)) },
      (_, line): Row => [
        ...(sprite && line === 0 ? glyphOf(sprite) : [[" ".repeat(indent), TEXT] as const]),
        ...parts.map((part, column) => {
          const text = part[line] ?? "";
          const padding = column === parts.length - 1 ? 0 : widths[column]! + GUTTER - widthOf(text);
          const isLabel = columns ? index === 0 : column === 0;
          return [
            text + " ".repeat(Math.max(0, padding)),
            isMarked ? ACCENT : isLabel ? FAINT : TEXT,
          ] as const;
        }),
      ],
    );
  });
}

/** Whether a choice's note fits on its row. */
export function hasRoomForNote(choice: Choice, width: number): boolean {
  return widthOfRow(labelOf(choice, false, true)) + widthOf(choice.note ?? "") < width;
}

export function choiceRow(choice: Choice, isFocused: boolean, hasKeys: boolean, width: number): Row {
  const { note, value, tone } = choice;
  const aside: Row =
    note && hasRoomForNote(choice, width) ? [[note, tone && tone !== "plain" ? TONES[tone] : FAINT]] : [];
  const label = labelOf(choice, isFocused, hasKeys);
  const right: Row = value === undefined ? aside : [[`‹ ${value} ›`, isFocused ? ACCENT : TEXT]];
  return right.length === 0 ? label : spread(label, right, width);
}

function labelOf({ key, sprite, label, disabled }: Choice, isFocused: boolean, hasKeys: boolean): Row {
  return [
    [isFocused ? "› " : "  ", ACCENT],
    [hasKeys ? `${key ?? " "}  ` : "", ACCENT],
    ...glyphOf(sprite),
    [label, disabled ? FAINT : isFocused ? BRIGHT : TEXT],
  ];
}
