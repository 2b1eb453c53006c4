import {
  type Behavior,
  behaviorOf,
  type ClassKind,
  defaultRules,
  type Effect,
  type EffectKind,
  explainEffectKind,
  type Rules,
  type StatusKind,
} from "@amulets/content";
import type { Condition, GameEvent } from "@amulets/engine";
import type { Message, Tone } from "./log.js";
import { capitalized } from "./names.js";

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

interface ConditionWords {
  readonly label: string;
  readonly began: string;
  readonly ended: string;
  readonly tone: Tone;
}

/** Their words and sounds are the same under any rules. */
const BUILT_INS: Behavior = behaviorOf({ rules: defaultRules });

export function wordsOfStatus({ id, name, began, ended, tone = "warning" }: StatusKind): ConditionWords {
  const label = capitalized(name ?? id.replaceAll("_", " "));
  return {
    label,
    began: began ?? `You are ${label.toLowerCase()}!`,
    ended: ended ?? `You are no longer ${label.toLowerCase()}.`,
    tone,
  };
}

/** The words for the hero's built-in statuses. */
export const CONDITIONS: Readonly<Record<Condition, ConditionWords>> = {
  poisoned: builtInWords("poisoned"),
  confused: builtInWords("confused"),
  blind: builtInWords("blind"),
  asleep: builtInWords("asleep"),
  regenerating: builtInWords("regenerating"),
  glowing: builtInWords("glowing"),
};

function builtInWords(id: Condition): ConditionWords {
  return wordsOfStatus(BUILT_INS.statuses.get(id)!);
}

export function statusIn({ condition, status }: EventOf<"condition_began" | "condition_ended">): StatusKind {
  return status ?? BUILT_INS.statuses.get(condition)!;
}

export function effectIn({ effect, record }: EventOf<"effect_applied">): EffectKind {
  return record ?? BUILT_INS.effects.get(effect)!;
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
