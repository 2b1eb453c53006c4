import { snakeCase } from "@amulets/records";
import { type Behavior, behaviorOf } from "../behavior/behavior.js";
import type { Trigger } from "../behavior/bundle.js";
import { VERBS } from "../behavior/effects.js";
import type { GameData } from "../game-data.js";
import { wornBundleOf } from "../items/explain-worn.js";
import { type AnyBundle, triggersOf } from "./reach.js";
import type { Warning } from "./warning.js";

/** All that is known of a creature before the game is played. */
export type Who = "hero" | "monster" | "dead" | "anyone";

const ENEMIES: Readonly<Record<Who, Who>> = {
  hero: "monster",
  monster: "hero",
  dead: "dead",
  anyone: "anyone",
};

const PARTIES: Readonly<Record<Trigger, (bearer: Who) => readonly [self: Who, other: Who]>> = {
  onTurn: (bearer) => [bearer, bearer],
  onStep: (bearer) => [bearer, bearer],
  onEnd: (bearer) => [bearer, bearer],
  onHit: (bearer) => [bearer, ENEMIES[bearer]],
  onHurt: (bearer) => [bearer, ENEMIES[bearer]],
  onSee: (bearer) => [bearer, ENEMIES[bearer]],
  onDamaged: (bearer) => [bearer, bearer],
  onArrive: (bearer) => [bearer, bearer],
  onTurnEnd: (bearer) => [bearer, bearer],
  onThreshold: (bearer) => [bearer, bearer],
  onHindered: (bearer) => [bearer, bearer],
  onWait: (bearer) => [bearer, bearer],
  onMiss: (bearer) => [bearer, ENEMIES[bearer]],
  onAttack: (bearer) => [bearer, ENEMIES[bearer]],
  onAttacked: (bearer) => [bearer, ENEMIES[bearer]],
  onKill: (bearer) => [bearer, "dead"],
  onDeath: () => ["dead", "hero"],
};

/** Effects that are set off on a creature that they can never work on. */
export function* misaimedEffects(data: GameData): Iterable<Warning> {
  const behavior = behaviorOf(data);
  const never = (collection: Warning["collection"], id: string, key: string, hint: string): Warning => {
    const message = `the '${key}' of '${id}' never works`;
    return { collection, id, keys: [key], code: "no-effect", message, hint };
  };
  const bearers: [Warning["collection"], Iterable<AnyBundle & { id: string }>, Who][] = [
    ["monster", data.monsters, "monster"],
    ["class", data.classes, "hero"],
    ["status", data.statuses ?? [], "anyone"],
    ["trait", data.traits ?? [], "anyone"],
    [
      "item",
      data.items.flatMap((kind) => {
        const worn = wornBundleOf(kind, 0);
        return worn ? { ...worn, id: kind.id } : [];
      }),
      "hero",
    ],
  ];
  for (const [collection, bundles, bearer] of bearers) {
    for (const bundle of bundles) {
      for (const { trigger, effect } of triggersOf(bundle)) {
        const hint = whyTriggerFails(trigger, effect, bearer, behavior);
        if (hint) yield never(collection, bundle.id, snakeCase(trigger), hint);
      }
    }
  }
  for (const [collection, kinds] of [
    ["item", data.items],
    ["trap", data.traps],
  ] as const) {
    for (const kind of kinds) {
      const hint = "effect" in kind && kind.effect && whyItFails(kind.effect, "hero", "hero", behavior);
      if (hint) yield never(collection, kind.id, "effect", hint);
    }
  }
}

export function whyTriggerFails(
  trigger: Trigger,
  effect: string,
  bearer: Who,
  behavior: Behavior,
): string | undefined {
  return whyItFails(effect, ...PARTIES[trigger](bearer), behavior);
}

/** Undefined if it may work. */
function whyItFails(id: string, self: Who, other: Who, behavior: Behavior): string | undefined {
  const effect = behavior.effects.get(id)!;
  const target = effect.to === "self" ? self : other;
  if (effect.else !== undefined) return undefined;
  if (effect.type === "all" || effect.type === "one_of") {
    const reasons = effect.do.map((each) => whyItFails(each, self, target, behavior));
    return reasons.includes(undefined) ? undefined : reasons[0];
  }
  const { needs } = VERBS.find(({ name }) => name === effect.type)!;
  if (needs === "anything" || target === "anyone" || needs === target) return undefined;
  if (target === "dead") {
    return self === "dead"
      ? `'${id}' acts on the bearer, which is dead by then`
      : `'${id}' acts on the victim, which is dead by then; for the killer, use an effect with 'to = self'`;
  }
  if (needs === "living") return undefined;
  return needs === "hero"
    ? `a [${effect.type}] works only on the hero, and here '${id}' acts on a monster`
    : `a [${effect.type}] works only on a monster, and here '${id}' acts on the hero; a [bolt] or an [each] can lead to it`;
}
