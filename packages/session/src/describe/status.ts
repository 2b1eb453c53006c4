import type { GameView, Origin, Running } from "@amulets/engine";
import {
  badgeOf,
  capitalized,
  counted,
  heroSprite,
  itemName,
  itemSprite,
  nameOfRecord,
  rangeText,
  wordsOfStatus,
} from "@amulets/renderers";
import type { Run } from "../play/run.js";
import type { Condition, ShownStat, Status } from "../state.js";

export function statusOf({ game: { view, seed }, origin, unscored }: Run): Status {
  const { hero, rules } = view;
  const spell = hero.spellTimer === 0 ? "ready" : `in ${counted(hero.spellTimer, "turn")}`;
  return {
    className: hero.classKind.name,
    sprite: heroSprite(hero.classKind),
    depth: view.depth,
    lastFloor: rules.lastFloor,
    health: hero.health,
    maxHealth: hero.maxHealth,
    damage: rangeText(hero.damage),
    defense: hero.defense,
    gold: hero.gold,
    amulets: hero.amulets,
    amuletsToWin: rules.amuletFloors.length,
    turn: view.turn,
    seed,
    mods: origin.mods,
    spell: hero.spell === undefined ? undefined : spell,
    spellName: hero.spell === undefined ? undefined : capitalized(nameOfRecord({ id: hero.spell })),
    stats: shownStatsOf(view),
    conditions: conditionsOf(hero),
    equipment: Object.entries(hero.equipment).flatMap(([slot, item]) =>
      item ? { slot: capitalized(slot), name: itemName(item), sprite: itemSprite(item) } : [],
    ),
    unscored,
  };
}

export function conditionsOf({ statuses }: { readonly statuses: readonly Running[] }): Condition[] {
  return statuses.map(({ kind, turns }) => {
    const { label, tone } = wordsOfStatus(kind);
    return { text: `${label} ${turns}`, tone, badge: badgeOf(kind) };
  });
}

export function shownStatsOf({ behavior, hero: { stats } }: GameView): ShownStat[] {
  return [...behavior.stats.values()]
    .filter(({ shown }) => shown)
    .map((stat) => ({
      id: stat.id,
      name: capitalized(nameOfRecord(stat)),
      value: stats.get(stat.id) ?? stat.start,
    }));
}

/** "won", or "killed by an ogre on floor 4". */
export function fateOf({ ending, depth }: GameView): string {
  if (ending === undefined) return `alive on floor ${depth}`;
  return ending.type === "won" ? "won" : `killed by ${ending.cause} on floor ${depth}`;
}

/** "Diver, floor 3, turn 1204" */
export function progressOf({ hero, depth, turn }: GameView): string {
  return `${hero.classKind.name}, floor ${depth}, turn ${turn}`;
}

/** "Mods: hard, ghost-ship", if there are any. */
export function modsLines({ mods }: Origin): string[] {
  return mods.length === 0 ? [] : [`Mods: ${mods.join(", ")}`];
}

/** "Killed by an ogre on floor 4, on turn 1813." */
export function outcomeOf(view: GameView): string {
  return `${capitalized(fateOf(view))}, on turn ${view.turn}.`;
}
