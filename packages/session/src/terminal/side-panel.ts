import { capitalized } from "@amulets/renderers";
import type { Style } from "@amulets/renderers/terminal";
import type { MonsterLine, PlayState, Status } from "../state.js";
import { ACCENT, BRIGHT, FAINT, glyphOf, type Row, RULE, spread, TEXT, TONES } from "./theme.js";

/** The hero and the monsters in sight. Where they don't all fit, the equipment gives way to the monsters. */
export function sidePanel({ status, monsters }: PlayState, width: number, height: number): Row[] {
  const hero = heroRows(status, width);
  const equipment = status.equipment.map(({ sprite, name }): Row => [...glyphOf(sprite), [name, TEXT]]);
  const hasRoom = hero.length + equipment.length + 2 + monsters.length * 2 <= height;
  const top = [...hero, [], ...(hasRoom && equipment.length > 0 ? [...equipment, []] : [])];

  const room = height - top.length;
  const shown = monsters.length * 2 <= room ? monsters : monsters.slice(0, Math.floor((room - 1) / 2));
  const more: Row[] =
    shown.length < monsters.length ? [[[`and ${monsters.length - shown.length} more`, FAINT]]] : [];
  return [...top, ...shown.flatMap((monster) => monsterRows(monster, width)), ...more];
}

function heroRows(status: Status, width: number): Row[] {
  const { health, maxHealth, amulets, amuletsToWin, spell } = status;
  const fact = (label: string, value: string | number, style: Style = TEXT): Row => [
    [`${label} `, FAINT],
    [`${value}`, style],
  ];
  const figure = ` ${health}/${maxHealth}`;
  return [
    spread(
      [...glyphOf(status.sprite), [status.className, BRIGHT]],
      fact("Floor", `${status.depth}/${status.lastFloor}`, BRIGHT),
      width,
    ),
    [...bar(health / maxHealth, width - figure.length), [figure, BRIGHT]],
    spread(fact("Damage", status.damage), fact("Defense", status.defense), width),
    spread(
      fact("Amulets", `${amulets}/${amuletsToWin}`, amulets > 0 ? TONES.notable : TEXT),
      fact("Gold", status.gold, ACCENT),
      width,
    ),
    spread(fact("Turn", status.turn), fact("Seed", status.seed), width),
    ...(spell ? [fact("Lightning", spell, spell === "ready" ? TONES.good : TEXT)] : []),
    ...status.conditions.map(({ text, tone }): Row => [[text, { ...TONES[tone], bold: true }]]),
    ...(status.mods.length > 0 ? [fact("Mods", status.mods.join(", "))] : []),
    ...(status.unscored ? [[["Unscored", TONES.warning]] as const] : []),
  ];
}

function monsterRows(monster: MonsterLine, width: number): Row[] {
  const { sprite, name, mood, health, maxHealth, hitsNeeded, damage, isDeadly } = monster;
  const threat: Row = damage
    ? [[`deals ${damage}${isDeadly ? "!" : ""}`, isDeadly ? { ...TONES.bad, bold: true } : FAINT]]
    : [];
  const state: Row = mood ? [[mood, TONES.notable]] : bar(health / maxHealth, 5);
  return [
    spread([...glyphOf(sprite), [capitalized(name), TEXT]], state, width),
    spread([[`  ${hitsNeeded}`, FAINT]], threat, width),
  ];
}

function bar(fraction: number, width: number): Row {
  const full = Math.max(0, Math.min(width, Math.ceil(fraction * width)));
  const style = fraction > 2 / 3 ? TONES.good : fraction > 1 / 3 ? TONES.warning : TONES.bad;
  return [
    ["■".repeat(full), style],
    ["·".repeat(Math.max(0, width - full)), RULE],
  ];
}
