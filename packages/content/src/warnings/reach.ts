import { bundlesOf } from "../behavior/bearers.js";
import type { Behavior } from "../behavior/behavior.js";
import { type Bundle, TRIGGERS, type Trigger } from "../behavior/bundle.js";
import { linksOf } from "../behavior/chains.js";
import type { EffectKind } from "../behavior/effects.js";
import type { ChanceEffect } from "../kinds/effects.js";
import type { MonsterKind } from "../kinds/monsters.js";

export type AnyBundle = Bundle & { readonly onEnd?: ChanceEffect };

export function triggersOf(bundle: AnyBundle): { trigger: Trigger; effect: string }[] {
  return (Object.keys(TRIGGERS) as Trigger[]).flatMap((trigger) => {
    const effect = bundle[trigger]?.effect;
    return effect === undefined ? [] : { trigger, effect };
  });
}

/** Every step that a bundle's triggers may take. */
export function stepsOf(bundle: AnyBundle, behavior: Behavior): EffectKind[] {
  const ids = new Set(triggersOf(bundle).map(({ effect }) => effect));
  for (const id of bundle.abilities ?? []) ids.add(behavior.abilities.get(id)!.effect);
  const steps: EffectKind[] = [];
  // A set's iterator also visits what is added on the way.
  for (const id of ids) {
    const effect = behavior.effects.get(id)!;
    steps.push(effect);
    for (const link of linksOf(effect)) ids.add(link);
  }
  return steps;
}

/** The ids of these monsters, and of all that they or these effects can bring about by any number of steps. */
export function monstersMadeBy(
  start: {
    readonly monsters: Iterable<string>;
    readonly effects: Iterable<string>;
    readonly bundles: readonly Bundle[];
  },
  kinds: readonly MonsterKind[],
  behavior: Behavior,
): Set<string> {
  const byId = new Map(kinds.map((kind) => [kind.id, kind]));
  const made = new Set<string>();
  const effects = new Set(start.effects);
  const bear = (bundle: AnyBundle): void => {
    for (const { effect } of triggersOf(bundle)) effects.add(effect);
    if (bundle.casts) effects.add(bundle.casts);
    for (const id of bundle.abilities ?? []) effects.add(behavior.abilities.get(id)!.effect);
  };
  const make = (first: string | undefined): void => {
    // A 'summons' that is never used has a warning of its own.
    for (let id = first; id !== undefined && !made.has(id); id = byId.get(id)!.summons) {
      made.add(id);
      bundlesOf(byId.get(id)!, behavior).forEach(bear);
    }
  };
  start.bundles.forEach(bear);
  for (const id of start.monsters) make(id);
  for (const id of effects) {
    const effect = behavior.effects.get(id)!;
    for (const link of linksOf(effect)) effects.add(link);
    if ("monster" in effect) make(effect.monster);
    if (effect.type === "give") bear(behavior.statuses.get(effect.status)!);
  }
  return made;
}
