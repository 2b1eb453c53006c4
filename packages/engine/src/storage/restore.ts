import { behaviorOf, type GameData, PLAY_LIMITS } from "@amulets/content";
import { programOf } from "../behavior/program.js";
import { isHelpless } from "../behavior/statuses.js";
import { setTurns } from "../creatures/creature.js";
import { maxHealthOf } from "../creatures/stats.js";
import { Dice } from "../dice.js";
import { emptyFloor } from "../dungeon/floor.js";
import { restoreJourney } from "../dungeon/journey.js";
import { restorePlot } from "../dungeon/plot.js";
import { TERRAIN_SYMBOLS } from "../dungeon/terrain.js";
import { bareHero } from "../hero/hero.js";
import { isAimed } from "../hero/magic.js";
import { dress } from "../hero/outfit.js";
import { lookAround, noticeMonsters } from "../hero/perception.js";
import { dealLooks, suits } from "../items/looks.js";
import { newMonster, placeMonster } from "../monsters/monster.js";
import { giveTraits } from "../monsters/spawning.js";
import { KnownMap } from "../navigation/known-map.js";
import { TrueMaps } from "../navigation/true-maps.js";
import type { EquipmentSlot, Floor, GameState, Hero, Item, Look, Monster } from "../state.js";
import { restoreGround } from "../terrain/storage.js";
import { newState } from "../turn/new-state.js";
import { StorageError } from "./envelope.js";
import { restoreNovelties } from "./novelties.js";
import type { FloorSnapshot, HeroSnapshot, ItemSnapshot, MonsterSnapshot, RunSnapshot } from "./snapshot.js";

/** The state that a snapshot describes, with today's content. */
export function restore(data: GameData, snapshot: RunSnapshot): GameState {
  for (const floor of [snapshot.floor, ...(snapshot.journey?.kept ?? [])])
    checkContentHolds(data, { ...snapshot, floor });
  const { seed, turn, monstersSeen, question, ending } = snapshot;
  const state = newState(data, {
    seed,
    dice: Dice.restore(snapshot.dice),
    turn,
    hero: restoreHero(data, snapshot.hero),
    floor: restoreFloor(data, snapshot.floor),
    journey: restoreJourney(snapshot.journey, snapshot.floor.depth, (saved) => restoreFloor(data, saved)),
    looks: restoreLooks(data, snapshot),
    identified: new Set(snapshot.identified),
    kills: new Map(snapshot.kills),
    monstersSeen,
    question,
    ending,
  });
  lookAround(state);
  noticeMonsters(state);
  return state;
}

function checkContentHolds(data: GameData, { hero, floor, question }: RunSnapshot): void {
  const { behavior } = programOf(data);
  const lying = [...floor.piles.map(({ item }) => item), ...floor.monsters.flatMap(({ loot = [] }) => loot)];
  const items = [...Object.values(hero.equipment), ...(hero.gear ?? []), ...hero.pack, ...lying];
  const idsIn = (list: "statuses" | "raised"): string[] =>
    [hero, ...floor.monsters].flatMap((creature) => creature[list] ?? []).map(([id]) => id);
  const missing = (
    noun: string,
    kinds: readonly { id: string }[],
    ids: readonly (string | undefined)[],
  ): string[] =>
    [...new Set(ids)]
      .filter((id) => id && !kinds.some((kind) => kind.id === id))
      .map((id) => `the ${noun} '${id}'`);
  const gone = [
    ...missing("class", data.classes, [hero.class]),
    ...missing(
      "monster",
      data.monsters,
      floor.monsters.map(({ kind }) => kind),
    ),
    ...missing(
      "item",
      data.items,
      items.map((item) => item?.kind),
    ),
    ...missing(
      "trap",
      data.traps,
      floor.traps.map(({ kind }) => kind),
    ),
    ...missing(
      "trait",
      [...behavior.traits.values()],
      items.flatMap((item) => item?.particulars?.traits ?? []),
    ),
    ...missing(
      "ability",
      [...behavior.abilities.values()],
      floor.monsters.map(({ windup }) => windup?.ability),
    ),
    ...missing(
      "effect",
      [...behavior.effects.values()],
      question?.type === "choose_item" ? [question.effect] : [],
    ),
    ...missing("status", [...behavior.statuses.values()], idsIn("statuses")),
    ...missing("stat", [...behavior.stats.values()], idsIn("raised")),
  ];
  if (question?.type === "aim" && question.slot === undefined) {
    const { effect } = question;
    const lacking = `the aimed effect '${effect}'`;
    if (!isAimed(effect, behavior)) gone.push(lacking);
  }
  if (floor.depth > data.rules.lastFloor) gone.push(`floor ${floor.depth}`);
  if (gone.length > 0)
    throw new StorageError(`This save needs ${gone.join(", ")}, which the game no longer has.`);
}

function restoreHero(data: GameData, saved: HeroSnapshot): Hero {
  const { cell, health, maxHealth, strength, gold, amulets, spellTimer, killedBy } = saved;
  const hero = bareHero(programOf(data), data.classes.find(({ id }) => id === saved.class)!);
  Object.assign(hero, { cell, health, maxHealth, strength, gold, amulets, spellTimer, killedBy });
  for (const [id, turns] of Object.entries(saved.conditions)) setTurns(hero, id, turns);
  restoreNovelties(hero, saved);
  // A long status may have been made one that leaves the hero helpless, whose turns all pass in one action.
  for (const { kind, turns } of hero.statuses)
    if (isHelpless(kind)) setTurns(hero, kind.id, Math.min(turns, PLAY_LIMITS.lostTurns));
  for (const slot of Object.keys(hero.equipment) as EquipmentSlot[]) {
    const item = saved.equipment[slot];
    hero.equipment[slot] = item && restoreItem(data, item);
  }
  hero.pack.push(...saved.pack.map((item) => restoreItem(data, item)));
  hero.gear = (saved.gear ?? []).map((item) => restoreItem(data, item));
  dress(hero);
  return hero;
}

function restoreMonster(data: GameData, saved: MonsterSnapshot): Monster {
  const {
    kind: kindId,
    statuses,
    raised,
    energy,
    readyAt,
    loot = [],
    windup,
    guise,
    traits,
    ...facts
  } = saved;
  const kind = data.monsters.find(({ id }) => id === kindId)!;
  const monster = Object.assign(
    newMonster(programOf(data), { ...facts, kind }),
    { maxHealth: kind.hp },
    facts,
  );
  if (traits !== undefined) giveTraits(monster, traits);
  restoreNovelties(monster, { statuses, raised, energy, readyAt });
  monster.windup = windup && { ...windup, ability: behaviorOf(data).abilities.get(windup.ability)! };
  monster.guise = data.items.find(({ id }) => id === guise);
  monster.loot = loot.map((item) => restoreItem(data, item));
  monster.health = Math.min(saved.health, maxHealthOf(monster));
  return monster;
}

function restoreFloor(data: GameData, snapshot: FloorSnapshot): Floor {
  const { terrain, remembered, monsters, piles, traps, ground, plot, ...facts } = snapshot;
  // The floor keeps its own size, whatever the rules now say of new ones.
  const rules = { ...data.rules, mapWidth: terrain[0]!.length, mapHeight: terrain.length };
  const codes = Uint8Array.from(terrain.join(""), (symbol) => TERRAIN_SYMBOLS.indexOf(symbol));
  const blocksCorners = data.mechanics?.corners === "block";
  const [maps, known] = [new TrueMaps(codes, rules, blocksCorners), new KnownMap(rules, blocksCorners)];
  const floor = Object.assign(emptyFloor({ ...facts, terrain: codes }, rules, maps, known), facts);

  if (plot !== undefined) restorePlot(data, floor, plot);
  for (const [cell, symbol] of [...remembered.join("")].entries()) {
    if (symbol !== " ") floor.known.remember(cell, TERRAIN_SYMBOLS.indexOf(symbol));
  }
  for (const saved of monsters) placeMonster(floor, restoreMonster(data, saved));
  for (const pile of piles) floor.piles.push({ ...pile, item: restoreItem(data, pile.item) });
  for (const trap of traps) {
    floor.traps.push({ ...trap, kind: data.traps.find(({ id }) => id === trap.kind)! });
    if (trap.known) floor.known.avoid(trap.cell);
  }
  if (ground !== undefined) restoreGround(data, floor, ground);
  return floor;
}

function restoreItem(data: GameData, item: ItemSnapshot): Item {
  const { count, bonus, cursed, particulars } = item;
  return { kind: data.items.find(({ id }) => id === item.kind)!, count, bonus, cursed, particulars };
}

/** Kinds that are new since the save are dealt looks of their own, without touching the run's dice. */
function restoreLooks(data: GameData, { looks, seed }: RunSnapshot): Map<string, Look> {
  const stillFits = ([id, look]: readonly [string, Look]): boolean =>
    data.items.some((kind) => kind.id === id && suits(look, kind, data));
  const kept = looks.filter(stillFits).map(([id, { name, color }]): [string, Look] => [id, { name, color }]);
  return dealLooks(data, new Dice(seed), new Map(kept));
}
