import type { Behavior } from "../behavior/behavior.js";
import { linksOf } from "../behavior/chains.js";
import type { EffectKind } from "../behavior/effects.js";
import type { FieldKind } from "./field.js";
import type { Passer, TerrainKind } from "./terrain.js";

const EVERYTHING: readonly Passer[] = ["sight", "shots", "walkers", "swimmers", "fliers"];

/** @internal What a terrain or a field is called. */
export function groundName({ id, name }: TerrainKind | FieldKind): string {
  return name ?? id.replaceAll("_", " ");
}

/** @internal What gets by a terrain; for a door, while it is shut. */
export function passersOf({ passes, over, key }: TerrainKind): readonly Passer[] {
  const passers = passes ?? (over === "floor" ? EVERYTHING : []);
  return key === undefined ? passers : passers.filter((passer) => passer === "sight" || passer === "shots");
}

/**
 * A way in which an effect is bad for its target: damage of an element, a status, or with neither, some other.
 * @internal
 */
export interface Hazard {
  readonly element?: string;
  readonly status?: string;
}

/** @internal How a terrain or a field can harm one that it doesn't spare. */
export function hazardsOf(kind: TerrainKind | FieldKind, behavior: Behavior): Hazard[] {
  const ids = new Set([kind.onEnter?.effect ?? [], kind.onTurn?.effect ?? []].flat());
  const hazards: Hazard[] = "drops" in kind && kind.drops ? [{}] : [];
  // A set's iterator also visits what is added on the way.
  for (const id of ids) {
    const effect = behavior.effects.get(id);
    if (effect === undefined) continue;
    hazards.push(...hazardsIn(effect, behavior));
    for (const link of linksOf(effect)) ids.add(link);
  }
  return hazards;
}

/** Those that are no hazard in themselves. A new verb doesn't compile until it is here, or has a case below. */
type HarmlessVerb =
  | "heal"
  | "cure"
  | "each"
  | "push"
  | "summon"
  | "steal"
  | "rouse"
  | "reveal"
  | "identify"
  | "enchant"
  | "uncurse"
  | "drop"
  | "noise"
  | "search"
  | "spill"
  | "lay"
  | "light"
  | "fall"
  | "say"
  | "all"
  | "one_of";

function hazardsIn(effect: EffectKind, { statuses }: Behavior): Hazard[] {
  switch (effect.type) {
    case "hurt":
    case "bolt":
    case "burst":
      return effect.damage === undefined ? [] : [{ element: effect.element }];
    case "give": {
      const tone = statuses.get(effect.status)?.tone;
      return tone === "good" || tone === "plain" ? [] : [{ status: effect.status }];
    }
    case "raise":
      return effect.amount.low < 0 ? [{}] : [];
    case "teleport":
    case "transform":
    case "vanish":
    case "curse":
    case "aggravate":
      return [{}];
    default:
      effect.type satisfies HarmlessVerb;
      return [];
  }
}

/** @internal The ids of all that a terrain can turn into in one change. */
export function successorsOf({ trodden, becomes, opened, turnedBy = [] }: TerrainKind): string[] {
  return [trodden, becomes, opened, ...turnedBy.map(({ into }) => into)].filter((id) => id !== undefined);
}
