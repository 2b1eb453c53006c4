import {
  type Behavior,
  behaviorOf,
  capitalized,
  explainBundle,
  explainEffectKind,
  explainField,
  explainTerrain,
  type GameData,
  linksOf,
  QUALITIES,
  type StatKind,
  type StatusKind,
  storyOf,
  type Table,
  type Telling,
  type TraitKind,
} from "@amulets/content";
import type { Subject } from "../check/subject.js";
import { floorParts, lootParts, roomParts, spawnParts } from "./explain-floors.js";
import { abilityParts, levelParts } from "./explain-growth.js";
import { familyParts, itemParts, variantParts } from "./explain-items.js";
import { type Part, sentences } from "./phrases.js";

/** No sound effect comes to more. */
const MOST_STEPS: number = 64;

const AGAIN: Readonly<Record<StatusKind["again"], string>> = {
  longest: "Given again, it lasts the longer of the two times.",
  add: "Given again, the two times add up.",
  pile_up: "Given again, the two times add up, even on a hero that it has made helpless.",
  ignore: "It can't be given again while it lasts.",
};

/**
 * What a record does, in sentences made from it. One that its keys tell well enough, such as a tile, has none.
 * @internal
 */
export function explainRecord(data: GameData, { collection, id }: Subject): string[] {
  const behavior = withoutRunaways(behaviorOf(data));
  const telling: Telling = { behavior, monsters: data.monsters };
  const linesOf = <Value>(
    values: ReadonlyMap<string, Value>,
    explain: (value: Value) => string[],
  ): string[] => {
    const value = values.get(id);
    return value === undefined ? [] : explain(value);
  };
  const partsOf = <Value>(
    values: ReadonlyMap<string, Value>,
    explain: (value: Value, telling: Telling) => Part[],
  ): string[] => linesOf(values, (value) => sentences(explain(value, telling)));
  switch (collection) {
    case "effect":
      return linesOf(behavior.effects, () => [explainEffectKind(id, telling)]);
    case "status":
      return linesOf(behavior.statuses, (status) => statusLines(status, telling));
    case "trait":
      return linesOf(behavior.traits, (trait) => traitLines(trait, telling));
    case "stat":
      return linesOf(behavior.stats, statLines);
    case "table":
      return linesOf(behavior.tables, tableLines);
    case "item":
      return partsOf(new Map(data.items.map((kind) => [kind.id, kind])), itemParts);
    case "family":
      return partsOf(behavior.families, familyParts);
    case "variant":
      return partsOf(behavior.variants, variantParts);
    case "ability":
      return partsOf(behavior.abilities, abilityParts);
    case "level":
      return partsOf(behavior.levels, levelParts);
    case "terrain":
      return linesOf(behavior.terrains, (kind) => explainTerrain(kind, behavior));
    case "field":
      return linesOf(behavior.fields, (kind) => explainField(kind, behavior));
    case "floor":
      return partsOf(behavior.plans, (plan) => (plan.type === "room" ? roomParts(plan) : floorParts(plan)));
    case "spawn":
      return partsOf(behavior.spawns, spawnParts);
    case "loot":
      return partsOf(behavior.loots, lootParts);
    case "game":
      return [storyOf(data).goal];
    default:
      return [];
  }
}

function statusLines(status: StatusKind, telling: Telling): string[] {
  const { ends, preventedBy, again } = status;
  const nameOf = (id: string): string => telling.behavior.statuses.get(id)?.name ?? id;
  return [
    ...bundleLines(status, telling),
    ...(ends ? [`It puts an end to ${ends.map(nameOf).join(", ")}.`] : []),
    ...(preventedBy ? [`It can't be given to one that is ${preventedBy.join(" or ")}.`] : []),
    AGAIN[again],
  ];
}

function traitLines(trait: TraitKind, telling: Telling): string[] {
  const { id, mostGiven } = trait;
  const number = mostGiven === undefined ? [] : [`It is written ${id}:N, with N up to ${mostGiven}.`];
  return [...bundleLines(trait, { ...telling, self: "it" }), ...number];
}

/** A designer is told what each quality means to the engine, where a player has a word or two. */
function bundleLines(bundle: StatusKind | TraitKind, telling: Telling): string[] {
  const parts = explainBundle({ ...bundle, is: undefined }, telling);
  return [
    ...(bundle.is ?? []).map((quality) => QUALITIES[quality].help),
    ...parts.map((part) => `${capitalized(part)}.`),
  ];
}

function statLines({ start, least, most, shown }: StatKind): string[] {
  const [usual, low, high] = [start, least, most].map((number) => number.toLocaleString("en"));
  return [
    `It starts at ${usual} unless a creature has its own, and stays from ${low} to ${high}.`,
    ...(shown ? ["The hero's is shown in the panel."] : []),
  ];
}

function tableLines({ values }: Table): string[] {
  const rows = values.map(({ id, amount }) => ({ key: Number(id), amount })).sort((a, b) => a.key - b.key);
  return rows.map(({ key, amount }, index) => {
    const last = (rows[index + 1]?.key ?? Number.NaN) - 1;
    const isLast = Number.isNaN(last);
    if (index === 0) return isLast ? `Always ${amount}.` : `Up to ${last}: ${amount}.`;
    return `${isLast ? `${key} and up` : last === key ? key : `${key} to ${last}`}: ${amount}.`;
  });
}

const tamed: WeakMap<Behavior, Behavior> = new WeakMap();

/** A game that is being typed may have a cycle or a doubling chain, whose explanation would never end. */
export function withoutRunaways(behavior: Behavior): Behavior {
  const isShort = (start: string): boolean => {
    const steps = [start];
    for (const id of steps) {
      const effect = behavior.effects.get(id);
      for (const link of effect ? linksOf(effect) : []) if (steps.push(link) > MOST_STEPS) return false;
    }
    return true;
  };
  const known = tamed.get(behavior) ?? {
    ...behavior,
    effects: new Map([...behavior.effects].filter(([id]) => isShort(id))),
  };
  tamed.set(behavior, known);
  return known;
}
