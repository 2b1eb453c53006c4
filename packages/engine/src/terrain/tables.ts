import type { Behavior, FieldKind, TerrainKind } from "@amulets/content";
import type { Profile } from "../behavior/profile.js";
import { isMonster } from "../creatures/creature.js";
import type { Creature } from "../state.js";
import { type Gait, makeGait } from "./gait.js";
import { ANYONE, passageOfKind } from "./passage.js";

/** A cell's `[terrain]`, counted from 1 in the order of the file. */
export type Feature = number;

export const BARE: Feature = 0;

const tables: WeakMap<Behavior, GroundTables> = new WeakMap();

/**
 * A game's terrains and fields, numbered once and shared by all its floors.
 * @internal
 */
export class GroundTables {
  readonly behavior: Behavior;
  /** These two are by feature. */
  readonly kinds: readonly (TerrainKind | undefined)[];
  readonly passages: readonly (number | undefined)[];
  readonly fields: readonly FieldKind[];
  readonly tidal: readonly Feature[];
  readonly emitting: readonly Feature[];
  readonly locked: readonly Feature[];
  /** Costs by feature, of 1 for all that anyone can cross. */
  readonly crossings: Uint8Array;
  /** Of one with no qualities at all. */
  readonly walker: Gait;
  readonly #features: ReadonlyMap<string, Feature>;
  readonly #gaits: WeakMap<Profile, Gait> = new WeakMap();

  constructor(behavior: Behavior) {
    this.behavior = behavior;
    this.kinds = [undefined, ...behavior.terrains.values()];
    this.passages = this.kinds.map((kind) => kind && passageOfKind(kind));
    this.fields = [...behavior.fields.values()];
    this.#features = new Map([...behavior.terrains.keys()].map((id, index) => [id, index + 1]));
    const having = (key: keyof TerrainKind): Feature[] =>
      this.kinds.flatMap((kind, feature) => (kind?.[key] === undefined ? [] : feature));
    this.tidal = having("cycle");
    this.emitting = having("emits");
    this.locked = having("key");
    this.crossings = Uint8Array.from(this.kinds, (kind, feature) =>
      Number(kind?.over === "floor" ? (this.passages[feature]! & ANYONE) !== 0 : kind?.key === undefined),
    );
    this.walker = makeGait(this, undefined, "");
  }

  /** BARE for `floor` and `wall`. */
  featureOf(id: string): Feature {
    return this.#features.get(id) ?? BARE;
  }

  /** A set of fields is a number, with a bit for each. */
  bitOf(field: FieldKind): number {
    return 1 << this.fields.indexOf(field);
  }

  gaitOf(creature: Creature): Gait {
    return this.gaitFor(creature.profile, isMonster(creature) ? creature.kind.id : "hero");
  }

  /** `name` is the kind of monster that has this profile, or `hero`. */
  gaitFor(profile: Profile, name: string): Gait {
    let gait = this.#gaits.get(profile);
    if (gait === undefined) {
      gait = makeGait(this, profile, name);
      this.#gaits.set(profile, gait);
    }
    return gait;
  }
}

export function tablesOf(behavior: Behavior): GroundTables {
  let known = tables.get(behavior);
  if (known === undefined) {
    known = new GroundTables(behavior);
    tables.set(behavior, known);
  }
  return known;
}
