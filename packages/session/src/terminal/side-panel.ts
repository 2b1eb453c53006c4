import { capitalized } from "@amulets/renderers";
import type { Style } from "@amulets/renderers/terminal";
import type { Condition, MonsterLine, PlayState, Status } from "../state.js";
import { ACCENT, BRIGHT, FAINT, glyphOf, type Row, RULE, spread, TEXT, TONES, widthOfRow } from "./theme.js";

/** The hero and the monsters in sight. Where they don't all fit, the equipment gives way to the monsters. */
export function sidePanel({ status, monsters }: PlayState, width: number, height: number): Row[] {
  const hero = heroRows(status, width);
  const equipment = status.equipment.map(({ sprite, name }): Row => [...glyphOf(sprite), [name, TEXT]]);
  const foes = monsters.map((monster) => monsterRows(monster, width));
  const hasRoom = hero.length + equipment.length + 2 + foes.flat().length <= height;
  const top = [...hero, [], ...(hasRoom && equipment.length > 0 ? [...equipment, []] : [])];

  const rowsOfFirst = (count: number): Row[] => [
    ...top,
    ...foes.slice(0, count).flat(),
    ...(count < foes.length ? [[[`and ${foes.length - count} more`, FAINT]] as const] : []),
  ];
  let count = Math.min(foes.length, height);
  while (count > 0 && rowsOfFirst(count).length > height) count--;
  return rowsOfFirst(count).slice(0, height);
}

function heroRows(status: Status, width: number): Row[] {
  const { health, maxHealth, amulets, amuletsToWin, spell, spellName = "Spell", stats = [] } = status;
  const fact = (label: string, value: string | number, style: Style = TEXT): Row => [
    [`${label} `, FAINT],
    [`${value}`, style],
  ];
  const { experience, abilities = [] } = status;
  const ready = (name: string, readiness: string): Row =>
    fact(name, readiness, readiness === "ready" ? TONES.good : TEXT);
  // A long name gives way to the figures beside it.
  const prize = (status.prizeLabel ?? "").slice(0, width - 15);
  const figure = ` ${health}/${maxHealth}`;
  return [
    spread(
      [...glyphOf(status.sprite), [status.className, BRIGHT]],
      fact("Floor", `${status.depth}/${status.lastFloor}`, BRIGHT),
      width,
    ),
    [...bar(health / maxHealth, width - figure.length), [figure, BRIGHT]],
    ...(experience ? [spread(fact("Level", experience.level), fact("XP", experience.xp), width)] : []),
    spread(fact("Damage", status.damage), fact("Defense", status.defense), width),
    spread(
      amuletsToWin > 0 ? fact(prize, `${amulets}/${amuletsToWin}`, amulets > 0 ? TONES.notable : TEXT) : [],
      fact("Gold", status.gold, ACCENT),
      width,
    ),
    spread(fact("Turn", status.turn), fact("Seed", status.seed), width),
    ...packed(
      stats.map(({ name, value }) => fact(name, value)),
      width,
    ),
    ...(spell ? [ready(spellName, spell)] : []),
    ...packed(
      abilities.map(({ name, readiness }) => ready(name, readiness)),
      width,
    ),
    ...packed([...status.conditions, ...(status.surroundings ?? [])].map(conditionRow), width),
    ...(status.mods.length > 0 ? [fact("Mods", status.mods.join(", "))] : []),
    ...(status.unscored ? [[["Unscored", TONES.warning]] as const] : []),
  ];
}

function monsterRows(monster: MonsterLine, width: number): Row[] {
  const { sprite, name, mood, health, maxHealth, hitsNeeded, damage, isDeadly, conditions = [] } = monster;
  const threat: Row = damage
    ? [[`deals ${damage}${isDeadly ? "!" : ""}`, isDeadly ? { ...TONES.bad, bold: true } : FAINT]]
    : [];
  const state: Row = mood ? [[mood, TONES.notable]] : bar(health / maxHealth, 5);
  return [
    spread([...glyphOf(sprite), [capitalized(name), TEXT]], state, width),
    monster.isAlly ? [["  on your side", TONES.good]] : spread([[`  ${hitsNeeded}`, FAINT]], threat, width),
    ...packed(conditions.map(conditionRow), width - 2).map((row): Row => [["  ", TEXT], ...row]),
  ];
}

function conditionRow({ text, tone, badge }: Condition): Row {
  if (badge === undefined) return [[text, TONES[tone]]];
  const { glyph, color } = badge;
  return [
    [`${glyph} `, { color, bold: true }],
    [text, { color }],
  ];
}

/** As many to a row as fit. */
function packed(pieces: readonly Row[], width: number): Row[] {
  const rows: Row[] = [];
  for (const piece of pieces) {
    const joined: Row = [...(rows.at(-1) ?? []), ["  ", TEXT], ...piece];
    if (rows.length > 0 && widthOfRow(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(piece);
  }
  return rows;
}

function bar(fraction: number, width: number): Row {
  const full = Math.max(0, Math.min(width, Math.ceil(fraction * width)));
  const style = fraction > 2 / 3 ? TONES.good : fraction > 1 / 3 ? TONES.warning : TONES.bad;
  return [
    ["■".repeat(full), style],
    ["·".repeat(Math.max(0, width - full)), RULE],
  ];
}
