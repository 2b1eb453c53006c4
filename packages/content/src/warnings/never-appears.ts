import { bundlesOf, hasQuality } from "../behavior/bearers.js";
import { behaviorOf } from "../behavior/behavior.js";
import { type Sources, sourcesOf } from "../floors/sources.js";
import { plansNeverUsed } from "../floors/warnings.js";
import type { GameData } from "../game-data.js";
import { wornBundleOf, wornTraitsOf } from "../items/explain-worn.js";
import type { MonsterKind } from "../kinds/monsters.js";
import { monstersMadeBy } from "./reach.js";
import type { Warning } from "./warning.js";

/** The game shows these without their being found at random. */
const ALWAYS_USED: readonly string[] = ["gold", "amulet", "arrow"];

export function* neverAppearing(data: GameData): Iterable<Warning> {
  const sources = sourcesOf(data);
  yield* monstersThatNeverAppear(data, sources);
  yield* thingsThatNeverAppear(data, sources);
}

function* monstersThatNeverAppear(data: GameData, sources: Sources): Iterable<Warning> {
  const { lastFloor, deeperFloors } = data.rules;
  const behavior = behaviorOf(data);
  const isVaultOnly = (kind: MonsterKind): boolean => hasQuality(kind, "vault_only", behavior);
  const { named, isOpen } = sources.monsters;
  const roams = (kind: MonsterKind): boolean => !isVaultOnly(kind) && isInReach(kind, data);
  const monsters = [
    ...data.monsters.filter((kind) => named.has(kind.id) || (isOpen && roams(kind))).map(({ id }) => id),
    ...data.vaults.flatMap(({ guardian, floors }) => (guardian && floors.low <= lastFloor ? guardian : [])),
  ];
  const effects = [
    ...[...data.items, ...data.traps, ...(data.levels ?? [])].flatMap(
      (kind) => ("effect" in kind && kind.effect) || [],
    ),
    ...data.items.flatMap(({ onThrown }) => onThrown ?? []),
    ...(data.fields ?? []).flatMap(({ explodes }) => explodes ?? []),
    ...[...(data.terrains ?? []), ...(data.fields ?? [])].flatMap(({ onEnter, onTurn }) =>
      [onEnter, onTurn].flatMap((trigger) => trigger?.effect ?? []),
    ),
  ];
  const bundles = [
    ...data.classes.flatMap((kind) => bundlesOf(kind, behavior)),
    ...data.items.flatMap((kind) => wornBundleOf(kind, 0) ?? []),
    ...[
      ...data.items.flatMap((kind) => wornTraitsOf(kind)),
      ...(data.levels ?? []).flatMap(({ traits = [] }) => traits),
    ].map(({ id }) => behavior.traits.get(id)!),
    ...(data.spawns ?? []).flatMap(({ traits = [], statuses = [] }) => [
      ...traits.map((id) => behavior.traits.get(id)!),
      ...statuses.map(({ id }) => behavior.statuses.get(id)!),
    ]),
  ];
  const appearing = monstersMadeBy({ monsters, effects, bundles }, data.monsters, behavior);

  for (const kind of data.monsters) {
    const { id, is, floors } = kind;
    if (appearing.has(id)) continue;
    if (id === data.game?.winMonster) {
      const message = `the game can't be won, since the monster '${id}' can never appear`;
      const hint = "make it a [floor]'s 'guardian'";
      yield { collection: "game", id: "", keys: ["win_monster"], code: "never-appears", message, hint };
      continue;
    }
    if (roams(kind)) {
      yield neverAppears(
        "monster",
        id,
        "id",
        "every floor has a 'spawn', and no table that is used names it",
      );
      continue;
    }
    const hint = isVaultOnly(kind)
      ? "it is vault_only, but is no vault's guardian, and nothing summons it"
      : `it starts on floor ${floors.low}, but the last floor is ${lastFloor}, whose monsters come from ${lastFloor + deeperFloors} at the deepest`;
    const key = is?.includes("vault_only") ? "is" : isVaultOnly(kind) ? "traits" : "floors";
    yield neverAppears("monster", id, key, hint);
  }
}

function isInReach({ floors }: MonsterKind, { rules, spawns = [] }: GameData): boolean {
  if (spawns.some(({ deeper }) => deeper)) return true;
  const comesFromDeeper =
    floors.low <= rules.lastFloor + rules.deeperFloors && floors.high > rules.deeperFloors;
  return floors.low <= rules.lastFloor || comesFromDeeper;
}

function* thingsThatNeverAppear(data: GameData, sources: Sources): Iterable<Warning> {
  const { items, traps, classes, rules, effects = [], loots = [] } = data;
  const dropped = effects.flatMap((effect) => (effect.type === "drop" && effect.item) || []);
  const given = new Set([
    ...ALWAYS_USED,
    ...dropped,
    ...classes.flatMap(({ kit }) => kit.map(({ id }) => id)),
  ]);
  const groups = [
    [
      "item",
      items.filter(({ id }) => !given.has(id)),
      sources.items,
      ", and no class starts with it",
      "loot",
    ],
    ["trap", traps, sources.traps, "", "trap_kinds"],
  ] as const;
  for (const [collection, kinds, { named, isOpen }, norGiven, key] of groups) {
    for (const kind of kinds) {
      const { id, frequency, floors } = kind;
      if (named.has(id)) continue;
      const mayComeFromDeeper = collection === "item" && loots.some(({ deeper }) => deeper);
      if (frequency === 0) {
        yield neverAppears(collection, id, "frequency", `its frequency is 0${norGiven}`);
      } else if (floors && floors.low > rules.lastFloor && !mayComeFromDeeper) {
        const hint = `it starts on floor ${floors.low}, but the last floor is ${rules.lastFloor}`;
        yield neverAppears(collection, id, "floors", hint);
      } else if (!isOpen && !("type" in kind && named.has(kind.family ?? kind.type))) {
        yield neverAppears(
          collection,
          id,
          "id",
          `every floor has its own '${key}', and nothing that is used names it`,
        );
      }
    }
  }
  yield* plansNeverUsed(data, sources);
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
