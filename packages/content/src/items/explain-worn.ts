import type { Bundle } from "../behavior/bundle.js";
import { explainBundle, type Telling } from "../behavior/explain.js";
import type { Numbered } from "../behavior/names.js";
import type { ItemKind } from "../kinds/items.js";
import { wornFields } from "./worn-fields.js";

const WORN_KEYS = Object.keys(wornFields) as readonly (keyof typeof wornFields)[];

/**
 * What an item does for its wearer, if anything, as one bundle. Its `traits` are apart, and so is armour's `defense`.
 * @internal
 */
export function wornBundleOf(kind: ItemKind, plus: number): Bundle | undefined {
  if (kind.type !== "weapon" && kind.type !== "armor" && kind.type !== "bow" && kind.type !== "gear")
    return undefined;
  if (WORN_KEYS.every((key) => kind[key] === undefined)) return undefined;
  const scaled = (kind.perPlus ?? []).map(({ id, amount }) => ({ id, amount: amount * plus }));
  return { ...kind, defense: undefined, stats: [...(kind.stats ?? []), ...scaled] };
}

/** @internal The traits that an item gives its wearer: its kind's, and then `own`. */
export function wornTraitsOf(kind: ItemKind, own: readonly string[] = []): Numbered[] {
  const ofKind = (kind.type !== "missile" && "traits" in kind && kind.traits) || [];
  return [...ofKind, ...own.map((id) => ({ id, amount: 0 }))];
}

/**
 * What wearing an item does, in a few words for each part. Without `plus`, that is taken to be unknown.
 * @internal
 */
export function explainWorn(
  kind: ItemKind,
  telling: Telling,
  { plus, traits }: { readonly plus?: number; readonly traits?: readonly string[] } = {},
): string[] {
  const bundle = wornBundleOf(kind, plus ?? 0) ?? {};
  const perPlus = plus === undefined && "perPlus" in kind ? kind.perPlus : undefined;
  return [
    ...(kind.type === "weapon"
      ? [
          (kind.reach ?? 1) > 1 ? `reach ${kind.reach}` : [],
          kind.pattern?.map((each) => `${each}s`) ?? [],
        ].flat()
      : []),
    ...explainBundle({ ...bundle, stats: bundle.stats?.filter(({ amount }) => amount !== 0) }, telling),
    ...explainBundle({ stats: perPlus }, telling).map((part) => `${part} for each plus`),
    ...wornTraitsOf(kind, traits).flatMap(({ id, amount }) => {
      const trait = telling.behavior.traits.get(id);
      const parts = trait ? explainBundle(trait, { ...telling, given: amount }) : [];
      return trait?.name === undefined
        ? parts
        : `${trait.name}${parts.length > 0 ? ` (${parts.join("; ")})` : ""}`;
    }),
  ];
}
