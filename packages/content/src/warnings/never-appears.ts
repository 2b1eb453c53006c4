import type { GameData } from "../game-data.js";
import type { MonsterKind } from "../kinds/monsters.js";
import type { Warning } from "./warning.js";

/** The game shows these without their being found at random. */
const ALWAYS_USED: readonly string[] = ["gold", "amulet", "arrow"];

export function* monstersThatNeverAppear(data: GameData): Iterable<Warning> {
  const { lastFloor, deeperFloors } = data.rules;
  const appearing = new Set(data.monsters.filter((kind) => isPlacedAtRandom(kind, data)).map(({ id }) => id));
  for (const { guardian, floors } of data.vaults) {
    if (guardian && floors.low <= lastFloor) appearing.add(guardian);
  }
  const summoned = new Map(
    data.monsters.filter(({ summons }) => summons).map(({ id, summons }) => [id, summons]),
  );
  // A set's iterator also visits what is added on the way, so chains of summoning are followed.
  for (const id of appearing) appearing.add(summoned.get(id) ?? id);

  for (const { id, traits, floors } of data.monsters) {
    if (appearing.has(id)) continue;
    const hint = traits.vaultOnly
      ? "it is vault_only, but is no vault's guardian, and nothing summons it"
      : `it starts on floor ${floors.low}, but the last floor is ${lastFloor}, whose monsters come from ${lastFloor + deeperFloors} at the deepest`;
    yield neverAppears("monster", id, traits.vaultOnly ? "traits" : "floors", hint);
  }
}

function isPlacedAtRandom({ traits, floors }: MonsterKind, { rules }: GameData): boolean {
  const comesFromDeeper =
    floors.low <= rules.lastFloor + rules.deeperFloors && floors.high > rules.deeperFloors;
  return !traits.vaultOnly && (floors.low <= rules.lastFloor || comesFromDeeper);
}

export function* thingsThatNeverAppear({ items, traps, classes, rules }: GameData): Iterable<Warning> {
  const given = new Set([...ALWAYS_USED, ...classes.flatMap(({ kit }) => kit.map(({ id }) => id))]);
  const groups = [
    ["item", items.filter(({ id }) => !given.has(id)), ", and no class starts with it"],
    ["trap", traps, ""],
  ] as const;
  for (const [collection, kinds, norGiven] of groups) {
    for (const { id, frequency, floors } of kinds) {
      if (frequency === 0) {
        yield neverAppears(collection, id, "frequency", `its frequency is 0${norGiven}`);
      } else if (floors && floors.low > rules.lastFloor) {
        const hint = `it starts on floor ${floors.low}, but the last floor is ${rules.lastFloor}`;
        yield neverAppears(collection, id, "floors", hint);
      }
    }
  }
}

function neverAppears(collection: Warning["collection"], id: string, key: string, hint: string): Warning {
  return {
    collection,
    id,
    keys: [key],
    code: "never-appears",
    message: `the ${collection} '${id}' can never appear`,
    hint,
  };
}
