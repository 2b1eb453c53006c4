import { familyOf, floorNameOf, storyOf } from "@amulets/content";
import type { GameView, ItemView, Origin, Running } from "@amulets/engine";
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
import type { Condition, Experience, ShownStat, Status } from "../state.js";
import { surroundingsOf } from "./ground.js";

export function statusOf({ game: { view, seed }, origin, unscored }: Run): Status {
  const { hero, behavior } = view;
  return {
    className: hero.classKind.name,
    sprite: heroSprite(hero.classKind),
    depth: view.depth,
    floorName: floorNameOf(behavior, view.depth),
    lastFloor: lastFloorOf(view),
    health: hero.health,
    maxHealth: hero.maxHealth,
    damage: rangeText(hero.damage),
    defense: hero.defense,
    gold: hero.gold,
    amulets: hero.amulets,
    amuletsToWin: view.goal.amulets,
    prizeLabel: storyOf(behavior).prizeLabel.split(" of ")[0],
    experience: experienceOf(view),
    turn: view.turn,
    seed,
    mods: origin.mods,
    spell: hero.spell === undefined ? undefined : waitText(hero.spellTimer),
    spellName: hero.spell === undefined ? undefined : capitalized(nameOfRecord({ id: hero.spell })),
    abilities: hero.abilities.map(({ kind, wait }) => ({
      name: capitalized(nameOfRecord(kind)),
      readiness: waitText(wait),
    })),
    stats: shownStatsOf(view),
    conditions: conditionsOf(hero),
    surroundings: surroundingsOf(view),
    equipment: hero.worn.map((item) => ({
      slot: slotNameOf(view, item),
      name: itemName(item, behavior),
      sprite: itemSprite(item, behavior),
    })),
    unscored,
  };
}

/** One who must climb out again has no call to go below the goal, however deep the dungeon is. */
export function lastFloorOf({ goal, rules, deepest }: GameView): number {
  const needed = [...rules.amuletFloors, ...(goal.depth ? [goal.depth] : [])];
  const isBounded = goal.win === "escape" && goal.monster === undefined && needed.length > 0;
  return isBounded ? Math.max(deepest, ...needed) : rules.lastFloor;
}

/** "ready", "in 4 turns" */
export function waitText(turns: number): string {
  return turns === 0 ? "ready" : `in ${counted(turns, "turn")}`;
}

/** Where something is worn: "Weapon", "Finger". */
export function slotNameOf({ behavior }: GameView, item: ItemView): string {
  return capitalized(nameOfRecord({ id: familyOf(item, behavior).slot ?? item.type }));
}

export function experienceOf({ hero, behavior }: GameView): Experience | undefined {
  if (behavior.levels.size === 0) return undefined;
  const level = hero.stats.get("level") ?? 1;
  const titles = [...behavior.levels.values()].filter(({ id, name }) => name && Number(id) <= level);
  const title = titles.sort((a, b) => Number(a.id) - Number(b.id)).at(-1)?.name;
  const next = hero.nextLevelXp === undefined ? "" : `/${hero.nextLevelXp}`;
  return { level, title, xp: `${hero.stats.get("xp") ?? 0}${next}` };
}

export function conditionsOf({ statuses }: { readonly statuses: readonly Running[] }): Condition[] {
  return statuses.map(({ kind, turns }) => {
    const { label, tone } = wordsOfStatus(kind);
    return { text: kind.timeless ? label : `${label} ${turns}`, tone, badge: badgeOf(kind) };
  });
}

export function shownStatsOf({ behavior, hero: { stats } }: GameView): ShownStat[] {
  return [...behavior.stats.values()]
    .filter(({ id, shown }) => shown && !(behavior.levels.size > 0 && (id === "level" || id === "xp")))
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

/** @internal "Killed by an ogre on floor 4, on turn 1813." */
export function outcomeOf(view: GameView): string {
  return `${capitalized(fateOf(view))}, on turn ${view.turn}.`;
}
