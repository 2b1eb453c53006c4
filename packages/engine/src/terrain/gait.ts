import {
  type FieldKind,
  type Hazard,
  hazardsOf,
  QUALITIES,
  type Quality,
  type TerrainKind,
} from "@amulets/content";
import type { Profile } from "../behavior/profile.js";
import { bitOf } from "../behavior/qualities.js";
import { BLOCKED } from "../grid/index.js";
import { FLIERS, SWIMMERS, WALKERS } from "./passage.js";
import type { GroundTables } from "./tables.js";

/** How one sort of creature stands to each terrain, by feature, and to each field. */
export interface Gait {
  /** It can be on the cell, once any door there is open. */
  readonly enters: readonly boolean[];
  readonly isSpared: readonly boolean[];
  readonly shuns: readonly boolean[];
  readonly isHidden: readonly boolean[];
  /** To its paths. What it can't enter, or shuns, is BLOCKED. */
  readonly costs: Uint8Array;
  /** Gaits with the same costs have the same one, and share their maps. */
  readonly key: string;
  readonly sparedFields: ReadonlySet<FieldKind>;
  /** A bit for each, in the order of the file. */
  readonly shunnedFields: number;
}

/** `name` is the monster's kind, or `hero`. */
export function makeGait(tables: GroundTables, profile: Profile | undefined, name: string): Gait {
  const { kinds, passages, fields, behavior } = tables;
  const has = (quality: Quality): boolean => ((profile?.is ?? 0) & bitOf(quality)) !== 0;
  const answersTo = (each: string): boolean =>
    each === "all" ||
    each === name ||
    profile?.names.has(each) === true ||
    (Object.hasOwn(QUALITIES, each) && has(each as Quality)) ||
    (each === "swims" && has("aquatic"));
  const isProof = ({ element, status }: Hazard): boolean =>
    (element !== undefined && (profile?.resists.get(element) ?? 0) >= 100) ||
    (status !== undefined && profile?.immune.has(status) === true);
  const isSparedBy = (kind: TerrainKind | FieldKind): boolean => kind.spares.some(answersTo);
  const isShunned = (kind: TerrainKind | FieldKind): boolean =>
    !isSparedBy(kind) && (kind.shunned ?? !hazardsOf(kind, behavior).every(isProof));

  const feet = WALKERS | (has("swims") ? SWIMMERS : 0) | (has("flies") ? FLIERS : 0);
  const isAquatic = has("aquatic") && name !== "hero";
  const enters = kinds.map((kind, feature) => {
    if (kind === undefined) return !isAquatic;
    const passage = passages[feature]!;
    if (isAquatic) return (passage & SWIMMERS) !== 0 && (kind.wet || (passage & WALKERS) === 0);
    return kind.over === "door" ? kind.key === undefined : (passage & feet) !== 0;
  });
  const isSpared = kinds.map((kind) => kind === undefined || isSparedBy(kind));
  const shuns = kinds.map((kind) => kind !== undefined && isShunned(kind));
  const costs = Uint8Array.from(kinds, (kind, feature) => {
    if (!enters[feature] || shuns[feature]) return BLOCKED;
    return isSpared[feature] ? 1 : Math.ceil((kind?.moveTime ?? 100) / 100);
  });
  return {
    enters,
    isSpared,
    shuns,
    isHidden: kinds.map((kind) => kind?.hides.some(answersTo) === true),
    costs,
    key: costs.join(),
    sparedFields: new Set(fields.filter(isSparedBy)),
    shunnedFields: fields.reduce((bits, kind, index) => bits | (Number(isShunned(kind)) << index), 0),
  };
}
