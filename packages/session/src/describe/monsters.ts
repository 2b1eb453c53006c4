import type { ChanceEffect, MonsterKind, Range, Traits } from "@amulets/content";
import { afterDefense, type GameView, type MonsterView } from "@amulets/engine";
import {
  capitalized,
  counted,
  explainEffect,
  type Message,
  monsterSprite,
  moodOf,
  rangeText,
} from "@amulets/renderers";
import type { Description, MonsterLine } from "../state.js";
import { flavorOf, line } from "./lines.js";

/** Undefined for a trait that makes no difference to someone facing it. */
const TRAITS: Readonly<Record<keyof Traits, string | undefined>> = {
  others: undefined,
  neverSleeps: undefined,
  vaultOnly: undefined,
  erratic: "moves erratically",
  stationary: "never moves",
  shrieks: "raises the alarm",
  slow: "slow",
  neverFlees: "fearless",
  regenerates: "regenerates",
  drains: "heals by its blows",
  opensDoors: "opens doors",
  keepsDistance: "keeps its distance",
  pack: "hunts in packs",
  venomous: "venomous",
};

/** Nearest first, and then in reading order. */
export function nearestMonsters({ monsters, map, hero }: GameView): MonsterView[] {
  const distance = ({ cell }: MonsterView): number => map.distanceSquared(hero.cell, cell);
  return monsters.toSorted((a, b) => distance(a) - distance(b) || a.cell - b.cell);
}

export function monsterLine(view: GameView, monster: MonsterView): MonsterLine {
  const { id, cell, kind, health } = monster;
  const [worst] = [meleeOf(view, kind), rangedOf(view, kind)]
    .filter((damage) => damage !== undefined)
    .sort((a, b) => b.high - a.high);
  return {
    id,
    cell,
    name: kind.name,
    sprite: monsterSprite(kind),
    health,
    maxHealth: kind.hp,
    mood: moodOf(monster),
    hitsNeeded: hitsNeeded(view, monster),
    damage: worst && rangeText(worst),
    isDeadly: worst !== undefined && worst.high >= view.hero.health,
  };
}

export function describeMonster(view: GameView, monster: MonsterView): Description {
  const { kind, health } = monster;
  const { sprite, mood, isDeadly } = monsterLine(view, monster);
  const melee = meleeOf(view, kind);
  const ranged = rangedOf(view, kind);
  const hits = hitsNeeded(view, monster);
  const traits = Object.entries(TRAITS).flatMap(
    ([trait, words]) => (kind.traits[trait as keyof Traits] && words) || [],
  );
  const ability = (when: string, chance: ChanceEffect | undefined): Message | undefined =>
    chance &&
    line(
      `${when}${chance.chance < 100 ? ` (${chance.chance}%)` : ""}: ${explainEffect(chance.effect, view.behavior)}`,
      "warning",
    );

  const lines = [
    line(`${woundsOf(monster)} (${health}/${kind.hp})${mood ? `, ${mood}` : ""}.`),
    line(/^\d/.test(hits) ? `You kill it in ${hits}.` : "Your blows can't hurt it."),
    melee && line(`It hits you for ${rangeText(melee)}.`),
    ranged &&
      line(
        `Its ${kind.ranged?.kind}: ${rangeText(ranged)}, from ${counted(kind.ranged?.range ?? 0, "step")}.`,
      ),
    isDeadly ? line("It could kill you in one attack!", "bad") : undefined,
    ability("On a hit", kind.onHit),
    ability("When it dies", kind.onDeath),
    traits.length > 0 ? line(`${capitalized(traits.join(", "))}.`) : undefined,
    ...flavorOf(kind),
  ];
  return { title: capitalized(kind.name), sprite, lines: lines.filter((each) => each !== undefined) };
}

function woundsOf({ health, kind: { hp } }: MonsterView): string {
  if (health >= hp) return "Unhurt";
  if (health * 3 >= hp * 2) return "Lightly wounded";
  return health * 3 >= hp ? "Wounded" : "Badly wounded";
}

function through({ rules }: GameView, { low, high }: Range, defense: number): Range {
  return { low: afterDefense(rules, low, defense), high: afterDefense(rules, high, defense) };
}

function meleeOf(view: GameView, kind: MonsterKind): Range | undefined {
  return kind.traits.stationary ? undefined : through(view, kind.damage, view.hero.defense);
}

function rangedOf(view: GameView, { ranged, traits }: MonsterKind): Range | undefined {
  if (ranged === undefined || traits.stationary) return undefined;
  return ranged.kind === "arrows" ? through(view, ranged.damage, view.hero.defense) : ranged.damage;
}

function hitsNeeded(view: GameView, { kind, health }: MonsterView): string {
  const blow = through(view, view.hero.damage, kind.defense);
  if (blow.high === 0) return "can't be hurt";
  const low = Math.ceil(health / blow.high);
  if (blow.low === 0) return `${low}+ hits`;
  const high = Math.ceil(health / blow.low);
  return high === 1 ? "1 hit" : `${rangeText({ low, high })} hits`;
}
