import {
  type Behavior,
  behaviorOf,
  type ClassKind,
  capitalized,
  type Effect,
  type EffectKind,
  type ElementKind,
  explainEffectKind,
  type Rules,
  type StatusKind,
} from "@amulets/content";
import type { Condition } from "@amulets/engine";
import { builtIns } from "./items.js";
import type { Message, Tone } from "./log.js";
import { nameOfRecord } from "./names.js";
import type { EventOf } from "./sentences.js";

interface ConditionWords {
  readonly label: string;
  readonly began: string;
  readonly ended: string;
  readonly tone: Tone;
}

/** @internal */
export function wordsOfStatus(status: StatusKind): ConditionWords {
  const { began, ended, tone = "warning" } = status;
  const label = capitalized(nameOfRecord(status));
  return {
    label,
    began: began ?? `You are ${label.toLowerCase()}!`,
    ended: ended ?? `You are no longer ${label.toLowerCase()}.`,
    tone,
  };
}

/** @internal The words for the hero's built-in statuses. */
export const CONDITIONS: Readonly<Record<Condition, ConditionWords>> = {
  get poisoned(): ConditionWords {
    return builtInWords("poisoned");
  },
  get confused(): ConditionWords {
    return builtInWords("confused");
  },
  get blind(): ConditionWords {
    return builtInWords("blind");
  },
  get asleep(): ConditionWords {
    return builtInWords("asleep");
  },
  get regenerating(): ConditionWords {
    return builtInWords("regenerating");
  },
  get glowing(): ConditionWords {
    return builtInWords("glowing");
  },
};

function builtInWords(id: Condition): ConditionWords {
  return wordsOfStatus(builtIns().statuses.get(id)!);
}

export function statusIn({ condition, status }: EventOf<"condition_began" | "condition_ended">): StatusKind {
  return status ?? builtIns().statuses.get(condition)!;
}

export function effectIn({ effect, record }: EventOf<"effect_applied">): EffectKind {
  return record ?? builtIns().effects.get(effect)!;
}

/** Lightning's bolts and fire's bursts have events of their own, which carry no record. */
export function elementIn(
  event: EventOf<"lightning_struck" | "fire_burst" | "bolt_flew" | "burst_spread">,
  { elements }: Behavior,
): ElementKind | undefined {
  if (event.type === "lightning_struck") return elements.get("lightning");
  return event.type === "fire_burst" ? elements.get("fire") : event.element;
}

export function describeResult(event: EventOf<"effect_applied">): Message | undefined {
  const { worked, failed = "Nothing seems to happen.", tone = "good" } = effectIn(event);
  if (!event.worked) return { text: failed, tone: "plain" };
  // "You feel better" is no way to tell of a monster's healing.
  const isMisaddressed = event.on !== undefined && /^your?\b/i.test(worked ?? "");
  return worked === undefined || isMisaddressed ? undefined : { text: worked, tone };
}

/**
 * What an effect does, with this game's numbers. Given only its rules, it knows only the built-ins. A `user`'s
 * gifts may make bolts and bursts stronger.
 */
export function explainEffect(effect: Effect, game: Rules | Behavior, user?: ClassKind): string {
  return explainEffectKind(effect, {
    behavior: "effects" in game ? game : behaviorOf({ rules: game }),
    user,
  });
}
