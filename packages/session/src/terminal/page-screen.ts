import { type Area, mix, rgb, type Surface, widthOf } from "@amulets/renderers/terminal";
import { line } from "../describe/lines.js";
import type { Page, PageId } from "../state.js";
import { choiceRow, hasRoomForNote, sectionRows } from "./page-rows.js";
import {
  ACCENT,
  BRIGHT,
  FAINT,
  FOCUS,
  PANEL,
  type Row,
  RULE,
  rowsOf,
  TONES,
  widthOfRow,
  writeRows,
} from "./theme.js";

const LOGO: readonly string[] = [
  "▄▀▀▀▄ █▄ ▄█ █   █ █     █▀▀▀▀ ▀▀█▀▀ ▄▀▀▀▀",
  "█▄▄▄█ █ ▀ █ █   █ █     █▄▄▄    █   ▀▄▄▄ ",
  "█   █ █   █ █   █ █     █       █       █",
  "▀   ▀ ▀   ▀  ▀▀▀  ▀▀▀▀▀ ▀▀▀▀▀   ▀   ▀▀▀▀ ",
];

const WIDE_PAGES: ReadonlySet<PageId> = new Set([
  "help",
  "messages",
  "known",
  "journal",
  "scores",
  "morgue",
  "classes",
  "keys",
  "pack",
  "abilities",
]);
/** Rows kept for the focused choice's details, so that the page holds still as the focus moves. Long ones take more. */
const DETAIL_ROWS: number = 5;
const LEAST_TEXT_ROWS: number = 4;

/** Draws a page in a box in the middle. Gives how far its text is scrolled, which may be less than was asked. */
export function paintPage(surface: Surface, page: Page, wantedScroll: number): number {
  const isTitle = page.id === "title";
  const width = Math.min(surface.width - 4, WIDE_PAGES.has(page.id) ? 76 : isTitle ? 52 : 60);
  const head = headRows(page, width);
  const foot = footRows(page, width, Math.floor(surface.height / 2));
  const text = sectionRows(page.sections, width);

  const gap = text.length > 0 && page.choices.length > 0 ? 1 : 0;
  const room = Math.max(2, surface.height - 2 - head.length - foot.length - gap);
  const choiceCount = Math.max(
    0,
    Math.min(page.choices.length, room - Math.min(text.length, LEAST_TEXT_ROWS)),
  );
  const textCount = Math.min(text.length, room - choiceCount);
  const scroll = Math.max(0, Math.min(wantedScroll, text.length - textCount));
  const first = Math.max(
    0,
    Math.min(page.focus - Math.floor(choiceCount / 2), page.choices.length - choiceCount),
  );
  const hasKeys = page.choices.some(({ key }) => key !== undefined);
  const choices = page.choices
    .slice(first, first + choiceCount)
    .map((choice, index) => choiceRow(choice, first + index === page.focus, hasKeys, width));
  const above = [...head, ...text.slice(scroll, scroll + textCount), ...(gap ? [[]] : [])];
  const rows = [...above, ...choices, ...foot];

  const x = Math.floor((surface.width - width) / 2);
  const y = Math.max(1, Math.floor((surface.height - rows.length) / 2));
  if (!isTitle) {
    const hasMore = textCount < text.length || choiceCount < page.choices.length;
    paintFrame(surface, { x: x - 2, y: y - 1, width: width + 4, height: rows.length + 2 }, page, hasMore);
  }
  if (choices.length > 0 && page.focus >= 0)
    surface.fill({ x: x - 1, y: y + above.length + page.focus - first, width: width + 2, height: 1 }, FOCUS);
  writeRows(surface, x, y, rows, width);
  return scroll;
}

function headRows({ id, title, subtitle, field }: Page, width: number): Row[] {
  const centered = (row: Row): Row => [
    [" ".repeat(Math.max(0, (width - widthOfRow(row)) / 2)), FAINT],
    ...row,
  ];
  const lead =
    subtitle === undefined
      ? []
      : rowsOf([line(subtitle, id === "death" || id === "victory" ? "plain" : "hint")], width);
  if (id === "title") {
    const logo = (
      title === "Amulets" ? LOGO : [[...title.toUpperCase()].join(title.length * 2 < width ? " " : "")]
    ).map((art, index): Row => [[art, { color: mix(rgb(0xffe08a), rgb(0x48c8b8), index / 3) }]]);
    return [...logo.map(centered), ...lead.map(centered), []];
  }
  const shown = [...(field?.text ?? "")].slice(-(width - widthOf(field?.label ?? "") - 3)).join("");
  const entry: Row[] = field
    ? [
        [
          [`${field.label}: `, FAINT],
          [shown, BRIGHT],
          ["_", ACCENT],
        ],
        [],
      ]
    : [];
  return [...lead, ...(lead.length > 0 ? [[]] : []), ...entry];
}

function footRows({ choices, focus, detail, notice }: Page, width: number, most: number): Row[] {
  const focused = choices[focus];
  const note = focused?.note && !hasRoomForNote(focused, width) ? [line(focused.note, "notable")] : [];
  const details = rowsOf([...note, ...(detail?.lines ?? [])], width);
  const kept = Array.from(
    { length: Math.max(DETAIL_ROWS, Math.min(details.length, most)) },
    (_, index) => details[index] ?? [],
  );
  return [
    ...(details.length > 0 ? [[["─".repeat(width), RULE]] as const, ...kept] : []),
    ...(notice ? [[], ...rowsOf([notice], width)] : []),
  ];
}

function paintFrame(surface: Surface, area: Area, page: Page, hasMore: boolean): void {
  const { x, y, width, height } = area;
  const bottom = y + height - 1;
  surface.fill(area, PANEL);
  surface.write(x, y, `╭${"─".repeat(width - 2)}╮`, RULE);
  surface.write(x, bottom, `╰${"─".repeat(width - 2)}╯`, RULE);
  for (let row = y + 1; row < bottom; row++) {
    surface.write(x, row, "│", RULE);
    surface.write(x + width - 1, row, "│", RULE);
  }
  surface.write(
    x + 2,
    y,
    ` ${page.title} `,
    page.id === "death" ? { ...TONES.bad, bold: true } : ACCENT,
    width - 4,
  );
  const keys = [
    hasMore && "↑↓ more",
    page.focus < 0 && !hasMore && "↑↓ move",
    page.choices.length > 0 && "Enter choose",
    page.canGoBack && "Esc back",
  ];
  const legend = ` ${keys.filter(Boolean).join(" · ")} `;
  surface.write(x + width - 2 - widthOf(legend), bottom, legend, FAINT);
}
