import { stateOf } from "@amulets/engine/inspect";
import { groundSprite, itemName, type Scene, sceneOf, textOfLine } from "@amulets/renderers";
import type { Run } from "../play/run.js";
import { fateOf, modsLines, statusOf } from "./status.js";

/** The account of a run that has ended or been given up, as plain text that is safe to print. */
export function morgueOf(run: Run): string {
  const { view, seed } = run.game;
  const { hero, rules, behavior } = view;
  const { data, hero: truth } = stateOf(run.game);
  const { damage, equipment, stats = [], conditions, experience, prizeLabel, floorName } = statusOf(run);
  const kills = [...view.kills].sort(([a], [b]) => (a < b ? -1 : 1));
  const nameOf = (id: string): string => data.monsters.find((kind) => kind.id === id)?.name ?? id;
  const messages = run.log.slice(Math.max(0, run.log.length - rules.morgueMessages));
  const worn = [...Object.values(truth.equipment), ...truth.gear].filter((item) => item !== undefined);
  const trueName = ({ particulars, ...item }: (typeof worn)[number]): string => {
    const { type, family } = item.kind;
    return itemName(
      { ...item, ...particulars, type, family, look: undefined, isHidden: undefined },
      behavior,
    );
  };

  const prizes = view.goal.amulets > 0 ? `, ${prizeLabel} ${hero.amulets} of ${view.goal.amulets}` : "";
  const fate = view.ending ? fateOf(view) : `gave up on floor ${view.depth}`;
  const lines = [
    `${hero.classKind.name}, ${fate}, on turn ${view.turn}.`,
    "",
    `Score ${view.score}${run.unscored ? ` (unscored: ${run.unscored})` : ""}`,
    `Gold ${hero.gold}${prizes}${view.deepest > view.depth ? `, deepest floor ${view.deepest}` : ""}, seed ${seed}`,
    `Health ${hero.health}/${hero.maxHealth}, strength ${hero.strength}, defense ${hero.defense}, damage ${damage}`,
    ...(experience
      ? [
          `Level ${experience.level}${experience.title ? ` (${experience.title})` : ""}, experience ${experience.xp}`,
        ]
      : []),
    ...[stats.map(({ name, value }) => `${name} ${value}`), conditions.map(({ text }) => text)]
      .filter((facts) => facts.length > 0)
      .map((facts) => facts.join(", ")),
    ...(behavior.game?.title ? [`Game: ${behavior.game.title}`] : []),
    ...modsLines(run.origin),
    ...section(
      "Equipment",
      equipment.map(({ slot }, index) => `${slot}: ${trueName(worn[index]!)}`),
    ),
    ...section("Pack", truth.pack.map(trueName)),
    ...section(
      `Kills: ${kills.reduce((sum, [, count]) => sum + count, 0)}`,
      kills.map(([id, count]) => `${String(count).padStart(3)} ${nameOf(id)}`),
    ),
    ...section("Last messages", messages.map(textOfLine)),
    ...section(`Floor ${view.depth}${floorName ? `: ${floorName}` : ""}`, croppedMap(sceneOf(view))),
  ];
  return lines.map((each) => `${each.replace(/\p{Cc}/gu, "\ufffd").trimEnd()}\n`).join("");
}

/** What a morgue file opens with: "Diver, won", and the score. */
export function summaryOf(morgue: string): { fate?: string; score?: string } {
  return /^(?<fate>.+), on turn \d+\.\s+Score (?<score>\d+)/.exec(morgue)?.groups ?? {};
}

function section(heading: string, lines: readonly string[]): string[] {
  return ["", heading, ...(lines.length === 0 ? ["(none)"] : lines).map((each) => `  ${each}`)];
}

function croppedMap(scene: Scene): string[] {
  const { width, height, things } = scene;
  const glyphs = Array.from({ length: width * height }, (_, cell) => groundSprite(scene, cell).glyph);
  for (const { cell, sprite } of things) glyphs[cell] = sprite.glyph;
  const rows = Array.from({ length: height }, (_, y) =>
    glyphs
      .slice(y * width, (y + 1) * width)
      .join("")
      .trimEnd(),
  );
  const margin = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
  return rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1).map((row) => row.slice(margin));
}
