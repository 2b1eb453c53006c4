import { type LogLine, textOfLine } from "@amulets/renderers";
import {
  type Area,
  mix,
  NIGHT,
  type Surface,
  type TerminalRenderer,
  wrap,
} from "@amulets/renderers/terminal";
import type { Button, Description, PlayState, WatchState } from "../state.js";
import { sidePanel } from "./side-panel.js";
import {
  ACCENT,
  BRIGHT,
  FAINT,
  glyphOf,
  PANEL,
  type Row,
  RULE,
  spread,
  TEXT,
  TONES,
  widthOfRow,
  writeRows,
} from "./theme.js";

const MOST_LOG_ROWS: number = 8;

/** The map, with the hero beside it, and under it a banner, the log and the keys. */
export function paintPlay(
  surface: Surface,
  play: PlayState,
  map: TerminalRenderer,
  helpKey: string | undefined,
): void {
  const { width, height } = surface;
  const sideWidth = width >= 100 ? 32 : 28;
  const usualRows = Math.max(height >= 28 ? 5 : 4, Math.min(MOST_LOG_ROWS, height - play.scene.height - 2));
  // The map gives way to a long description, and scrolls to keep the cursor in view.
  const wanted = play.mode === "aim" ? 0 : lookRows(play.look ?? [], width - 2).length;
  const logRows = Math.max(usualRows, Math.min(wanted, Math.floor(height / 2)));
  const area: Area = { x: 0, y: 0, width: width - sideWidth, height: height - logRows - 2 };
  map.paint(surface, area);

  surface.fill({ x: area.width, y: 0, width: sideWidth, height: area.height }, PANEL);
  writeRows(surface, area.width + 1, 0, sidePanel(play, sideWidth - 2, area.height), sideWidth - 2);

  surface.write(0, area.height, "─".repeat(width), RULE);
  writeRows(surface, 1, area.height, [banner(play, width - 2)], width - 2);
  paintBelow(surface, play, { x: 1, y: area.height + 1, width: width - 2, height: logRows });

  surface.fill({ x: 0, y: height - 1, width, height: 1 }, PANEL);
  writeRows(surface, 1, height - 1, [keyBar(play, width - 2, helpKey)], width - 2);
}

function paintBelow(surface: Surface, { look, log, watch, hint, mode }: PlayState, area: Area): void {
  const { x, y, width, height } = area;
  if (look !== undefined && mode !== "aim") {
    writeRows(surface, x, y, lookRows(look, width).slice(0, height), width);
  } else if (watch !== undefined) {
    const half = Math.floor(width / 2);
    writeRows(surface, x, y, decisionRows(watch).slice(-height), half - 1);
    writeRows(surface, x + half, y, logRowsOf(log, width - half, height), width - half);
  } else {
    const advice = hint ? wrap(`Hint: ${hint}`, width).map((part): Row => [[part, TONES.notable]]) : [];
    writeRows(surface, x, y, [...logRowsOf(log, width, height - advice.length), ...advice], width);
  }
}

function banner({ prompt, watch }: PlayState, width: number): Row {
  if (prompt !== undefined) return [[` ${prompt} `, ACCENT]];
  if (watch === undefined) return [];
  const title: Row = [[` ${watch.title} `, BRIGHT]];
  const figures: Row = [
    [` ${watch.position}/${watch.length}  ${watch.isPlaying ? `${watch.speed}/s` : "paused"} `, TEXT],
  ];
  const track = Math.max(0, width - widthOfRow(title) - widthOfRow(figures));
  const done = Math.round((track * watch.position) / Math.max(1, watch.length));
  return [...title, ["━".repeat(done), ACCENT], ["─".repeat(track - done), RULE], ...figures];
}

function logRowsOf(log: readonly LogLine[], width: number, height: number): Row[] {
  if (height <= 0) return [];
  const recent = log.slice(-Math.max(height, log.filter(({ isNew }) => isNew).length));
  const rows = recent.flatMap((line) =>
    wrap(textOfLine(line), width).map((part): Row => [[part, styleOf(line)]]),
  );
  const news = recent.filter(({ isNew }) => isNew);
  if (news.length <= height) return rows.slice(-height);
  // A busy turn is run together, so that none of it scrolls away unread.
  return flow(
    news.map((line) => [textOfLine(line), styleOf(line)]),
    width,
  ).slice(-height);
}

function styleOf({ tone, isNew }: LogLine): Row[number][1] {
  const { color = NIGHT } = TONES[tone];
  return isNew ? TONES[tone] : { color: mix(color, NIGHT, 0.4), fallback: "dim" };
}

/** Spans run on as one paragraph. */
function flow(spans: Row, width: number): Row[] {
  const rows: Row[number][][] = [[]];
  for (const [text, style] of spans) {
    for (const word of text.split(" ").filter(Boolean)) {
      if (rows.at(-1)?.length && widthOfRow([...rows.at(-1)!, [word, style]]) > width) rows.push([]);
      rows.at(-1)?.push([`${word} `, style]);
    }
  }
  return rows;
}

function lookRows(look: readonly Description[], width: number): Row[] {
  return look.flatMap(({ sprite, title, lines }) =>
    flow(
      [
        ...glyphOf(sprite),
        [`${title}.`, BRIGHT],
        ...lines.map(({ text, tone }) => [text, TONES[tone]] as const),
      ],
      width - 1,
    ),
  );
}

function decisionRows({ decisions, position }: WatchState): Row[] {
  return decisions.map((decision) => [
    [`${decision.turn} `.padStart(6), FAINT],
    [decision.reason, decision.position === position ? BRIGHT : FAINT],
  ]);
}

/** As many as fit. The last buttons, which lead out, always do. */
function keyBar({ buttons, mode }: PlayState, width: number, helpKey: string | undefined): Row {
  const keyed = ({ key, label, disabled }: Pick<Button, "key" | "label" | "disabled">): Row =>
    key === undefined
      ? []
      : [
          [key, disabled ? FAINT : ACCENT],
          [` ${label}  `, disabled ? FAINT : TEXT],
        ];
  const pinned = mode === "watch" ? 2 : 1;
  const help = mode === "play" || mode === "watch" ? keyed({ key: helpKey, label: "Help" }) : [];
  const exits = [...help, ...buttons.slice(-pinned).flatMap(keyed)];
  const right = exits.map(
    ([text, style], index) => [index === exits.length - 1 ? text.trimEnd() : text, style] as const,
  );
  let left: Row = [];
  for (const button of buttons.slice(0, -pinned).filter(({ id }) => width > 90 || id !== "slower")) {
    if (widthOfRow([...left, ...keyed(button), ...right]) >= width) break;
    left = [...left, ...keyed(button)];
  }
  return spread(left, right, width);
}
