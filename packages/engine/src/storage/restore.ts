import type { GameData } from "@amulets/content";
import { Dice } from "../dice.js";
import { emptyFloor } from "../dungeon/floor.js";
import { TERRAIN_SYMBOLS } from "../dungeon/terrain.js";
import { lookAround, noticeMonsters } from "../hero/perception.js";
import { dealLooks } from "../items/looks.js";
import { addMonster } from "../monsters/spawning.js";
import type { Floor, GameState, Hero, Item, Look } from "../state.js";
import { StorageError } from "./envelope.js";
import type { FloorSnapshot, HeroSnapshot, ItemSnapshot, Snapshot } from "./snapshot.js";

/** The state that a snapshot describes, with today's content. */
export function restore(data: GameData, snapshot: Snapshot): GameState {
  checkContentHolds(data, snapshot);
  const { seed, turn, monstersSeen, question, ending } = snapshot;
  const state: GameState = {
    data,
    rules: data.rules,
    seed,
    dice: Dice.restore(snapshot.dice),
    turn,
    hero: restoreHero(data, snapshot.hero),
    floor: restoreFloor(data, snapshot.floor),
    looks: restoreLooks(data, snapshot),
    identified: new Set(snapshot.identified),
    kills: new Map(snapshot.kills),
    monstersSeen,
    question,
    ending,
    emit: (): void => {},
    leave: undefined,
  };
  lookAround(state);
  noticeMonsters(state);
  return state;
}

function checkContentHolds(data: GameData, { hero, floor }: Snapshot): void {
  const items = [...Object.values(hero.equipment), ...hero.pack, ...floor.piles.map(({ item }) => item)];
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
  ];
  if (floor.depth > data.rules.lastFloor) gone.push(`floor ${floor.depth}`);
  if (gone.length > 0)
    throw new StorageError(`This save needs ${gone.join(", ")}, which the game no longer has.`);
}

function restoreHero(data: GameData, { class: classId, equipment, pack, ...facts }: HeroSnapshot): Hero {
  const worn = (item: ItemSnapshot | undefined): Item | undefined => item && restoreItem(data, item);
  return {
    classKind: data.classes.find(({ id }) => id === classId)!,
    ...facts,
    equipment: {
      weapon: worn(equipment.weapon),
      armor: worn(equipment.armor),
      bow: worn(equipment.bow),
      quiver: worn(equipment.quiver),
    },
    pack: pack.map((item) => restoreItem(data, item)),
  };
}

function restoreFloor(data: GameData, snapshot: FloorSnapshot): Floor {
  const { terrain, remembered, monsters, piles, traps, ...facts } = snapshot;
  // The floor keeps its own size, whatever the rules now say of new ones.
  const rules = { ...data.rules, mapWidth: terrain[0]!.length, mapHeight: terrain.length };
  const codes = Uint8Array.from(terrain.join(""), (symbol) => TERRAIN_SYMBOLS.indexOf(symbol));
  const floor = Object.assign(emptyFloor({ ...facts, terrain: codes }, rules), facts);

  for (const [cell, symbol] of [...remembered.join("")].entries()) {
    if (symbol !== " ") floor.known.remember(cell, TERRAIN_SYMBOLS.indexOf(symbol));
  }
  for (const saved of monsters) {
    const kind = data.monsters.find(({ id }) => id === saved.kind)!;
    const monster = { ...saved, kind, health: Math.min(saved.health, kind.hp) };
    Object.assign(addMonster(floor, monster), monster);
  }
  for (const pile of piles) floor.piles.push({ ...pile, item: restoreItem(data, pile.item) });
  for (const trap of traps) {
    floor.traps.push({ ...trap, kind: data.traps.find(({ id }) => id === trap.kind)! });
    if (trap.known) floor.known.avoid(trap.cell);
  }
  return floor;
}

function restoreItem(data: GameData, item: ItemSnapshot): Item {
  return { ...item, kind: data.items.find(({ id }) => id === item.kind)! };
}

/** Kinds that are new since the save are dealt looks of their own, without touching the run's dice. */
function restoreLooks(data: GameData, { looks, seed }: Snapshot): Map<string, Look> {
  const stillFits = ([id, look]: readonly [string, Look]): boolean =>
    data.items.some((kind) => kind.id === id && kind.type === (look.color ? "potion" : "scroll"));
  const kept = looks.filter(stillFits).map(([id, { name, color }]): [string, Look] => [id, { name, color }]);
  return dealLooks(data, new Dice(seed), new Map(kept));
}
