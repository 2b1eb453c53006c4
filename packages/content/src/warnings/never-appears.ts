import { hasQuality } from "../behavior/bearers.js";
import { behaviorOf } from "../behavior/behavior.js";
import type { GameData } from "../game-data.js";
import { wornBundleOf, wornTraitsOf } from "../items/explain-worn.js";
import type { MonsterKind } from "../kinds/monsters.js";
import { bundlesOf, monstersMadeBy } from "./reach.js";
import type { Warning } from "./warning.js";

/** The game shows these without their being found at random. */
const ALWAYS_USED: readonly string[] = ["gold", "amulet", "arrow"];

export function* monstersThatNeverAppear(data: GameData): Iterable<Warning> {
  const { lastFloor, deeperFloors } = data.rules;
  const behavior = behaviorOf(data);
  const isVaultOnly = (kind: MonsterKind): boolean => hasQuality(kind, "vault_only", behavior);
  const monsters = [
    ...data.monsters.filter((kind) => !isVaultOnly(kind) && isInReach(kind, data)).map(({ id }) => id),
    ...data.vaults.flatMap(({ guardian, floors }) => (guardian && floors.low <= lastFloor ? guardian : [])),
  ];
  const effects = [
    ...[...data.items, ...data.traps, ...(data.levels ?? [])].flatMap(
      (kind) => ("effect" in kind && kind.effect) || [],
    ),
    ...data.items.flatMap(({ onThrown }) => onThrown ?? []),
  ];
  const bundles = [
    ...data.classes.flatMap((kind) => bundlesOf(kind, behavior)),
    ...data.items.flatMap((kind) => wornBundleOf(kind, 0) ?? []),
    ...[
      ...data.items.flatMap((kind) => wornTraitsOf(kind)),
      ...(data.levels ?? []).flatMap(({ traits = [] }) => traits),
    ].map(({ id }) => behavior.traits.get(id)!),
  ];
  const appearing = monstersMadeBy({ monsters, effects, bundles }, data.monsters, behavior);

  for (const kind of data.monsters) {
    const { id, is, floors } = kind;
    if (appearing.has(id)) continue;
    const hint = isVaultOnly(kind)
      ? "it is vault_only, but is no vault's guardian, and nothing summons it"
      : `it starts on floor ${floors.low}, but the last floor is ${lastFloor}, whose monsters come from ${lastFloor + deeperFloors} at the deepest`;
    const key = is?.includes("vault_only") ? "is" : isVaultOnly(kind) ? "traits" : "floors";
    yield neverAppears("monster", id, key, hint);
  }
}

function isInReach({ floors }: MonsterKind, { rules }: GameData): boolean {
  const comesFromDeeper =
    floors.low <= rules.lastFloor + rules.deeperFloors && floors.high > rules.deeperFloors;
  return floors.low <= rules.lastFloor || comesFromDeeper;
}

export function* thingsThatNeverAppear({
  items,
  traps,
  classes,
  rules,
  effects = [],
}: GameData): Iterable<Warning> {
  const dropped = effects.flatMap((effect) => (effect.type === "drop" && effect.item) || []);
  const given = new Set([
    ...ALWAYS_USED,
    ...dropped,
    ...classes.flatMap(({ kit }) => kit.map(({ id }) => id)),
  ]);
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
