import { stateOf } from "@amulets/engine/inspect";
import { itemName, type Scene, sceneOf, terrainSprite, textOfLine } from "@amulets/renderers";
import type { Run } from "../play/run.js";
import { fateOf, modsLines, statusOf } from "./status.js";

/** The account of a run that has ended or been given up, as plain text that is safe to print. */
export function morgueOf(run: Run): string {
  const { view, seed } = run.game;
  const { hero, rules } = view;
  const { data, hero: truth } = stateOf(run.game);
  const { damage, equipment, stats = [], conditions } = statusOf(run);
  const kills = [...view.kills].sort(([a], [b]) => (a < b ? -1 : 1));
  const nameOf = (id: string): string => data.monsters.find((kind) => kind.id === id)?.name ?? id;
  const messages = run.log.slice(Math.max(0, run.log.length - rules.morgueMessages));

  const fate = view.ending ? fateOf(view) : `gave up on floor ${view.depth}`;
  const lines = [
    `${hero.classKind.name}, ${fate}, on turn ${view.turn}.`,
    "",
    `Score ${view.score}${run.unscored ? ` (unscored: ${run.unscored})` : ""}`,
    `Gold ${hero.gold}, Amulets ${hero.amulets} of ${rules.amuletFloors.length}, seed ${seed}`,
    `Health ${hero.health}/${hero.maxHealth}, strength ${hero.strength}, defense ${hero.defense}, damage ${damage}`,
    ...[stats.map(({ name, value }) => `${name} ${value}`), conditions.map(({ text }) => text)]
      .filter((facts) => facts.length > 0)
      .map((facts) => facts.join(", ")),
    ...modsLines(run.origin),
    ...section(
      "Equipment",
      equipment.map(({ slot, name }) => `${slot}: ${name}`),
    ),
    ...section(
      "Pack",
      truth.pack.map((item) => itemName({ ...item, type: item.kind.type, look: undefined })),
    ),
    ...section(
      `Kills: ${kills.reduce((sum, [, count]) => sum + count, 0)}`,
      kills.map(([id, count]) => `${String(count).padStart(3)} ${nameOf(id)}`),
    ),
    ...section("Last messages", messages.map(textOfLine)),
    ...section(`Floor ${view.depth}`, croppedMap(sceneOf(view))),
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

function croppedMap({ width, height, terrainAt, things }: Scene): string[] {
  const glyphs = Array.from({ length: width * height }, (_, cell) => terrainSprite(terrainAt(cell)).glyph);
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
