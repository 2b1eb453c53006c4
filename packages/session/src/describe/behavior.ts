// Effects, statuses and traits in words, all made from their records.
import {
  type Behavior,
  type Bundle,
  type ClassKind,
  type Effect,
  explainBundle,
  type MonsterKind,
  type Telling,
  TRIGGERS,
  type Trigger,
  traitsOf,
  USUAL_SPEED,
} from "@amulets/content";
import type { GameView, Running } from "@amulets/engine";
import {
  capitalized,
  counted,
  explainEffect,
  type Message,
  type Tone,
  wordsOfStatus,
} from "@amulets/renderers";
import { flavorOf, line } from "./lines.js";

type Bearer = "you" | "it";

/** What an effect would do if the hero used it now, and then its own description. */
export function effectLines({ behavior, hero }: GameView, effect: Effect): Message[] {
  const { classKind, statuses } = hero;
  const boosts = [classKind, ...statuses.map(({ kind }) => kind)].flatMap((bundle) => bundle.boosts ?? []);
  return [
    line(explainEffect(effect, behavior, { ...classKind, boosts })),
    ...flavorOf(behavior.effects.get(effect)),
  ];
}

/** "Chilled, 3 turns: speed −50." */
export function statusLines(statuses: readonly Running[], behavior: Behavior, self: Bearer): Message[] {
  return statuses.flatMap(({ kind, turns }) => {
    const { label, tone } = wordsOfStatus(kind);
    const parts = explainBundle(kind, { behavior, self, isBrief: true });
    const text = sentenceOf(`${label}, ${counted(turns, "turn")}`, parts);
    return [line(text, self === "you" ? tone : "notable"), ...flavorOf(kind)];
  });
}

/** What a monster or a class has for good: its own keys, and its traits or gifts. */
export function natureLines(kind: MonsterKind | ClassKind, behavior: Behavior, self: Bearer): Message[] {
  // Its own stats are set and not added, and are told with its figures.
  const { strength, defense, sight, speed, level, stats, ...own } = kind;
  const bundles: { bundle: Bundle; name?: string; description?: string; given?: number }[] = [
    { bundle: own },
    ...traitsOf(kind, behavior).map(({ trait, given }) => ({ ...trait, bundle: trait, given })),
  ];
  const plain = new Set<string>();
  const lines = bundles.flatMap(({ bundle, name, description, given }) => {
    const telling: Telling = { behavior, self, given, user: "gifts" in kind ? kind : undefined };
    const parts = explainBundle(bundle, telling);
    const heading = parts.some((part) => part === name) ? undefined : name;
    const hasTrigger = (Object.keys(TRIGGERS) as Trigger[]).some(
      (trigger) => trigger in bundle && bundle[trigger as keyof Bundle],
    );
    const tone: Tone = hasTrigger && self === "it" ? "warning" : "plain";
    const spell = bundle.casts && self === "you" ? [spellLine(bundle, bundle.casts, telling)] : [];
    if (heading === undefined && description === undefined && !hasTrigger && spell.length === 0) {
      for (const part of parts) plain.add(part);
      return [];
    }
    const text = sentenceOf(heading, parts);
    return [...(text ? [line(text, tone)] : []), ...spell, ...flavorOf({ description })];
  });
  return plain.size === 0 ? lines : [...lines, line(`${capitalized([...plain].join(", "))}.`)];
}

export function speedLines(speed: number): Message[] {
  return speed === USUAL_SPEED ? [] : [line(`Speed ${speed}, where ${USUAL_SPEED} is usual.`)];
}

function spellLine({ castEvery }: Bundle, spell: Effect, { behavior, user }: Telling): Message {
  const every = counted(castEvery ?? behavior.rules.spellTurns, "turn");
  return line(`${explainEffect(spell, behavior, user)} Ready again in ${every}.`);
}

function sentenceOf(heading: string | undefined, parts: readonly string[]): string {
  const text =
    heading && parts.length > 0 ? `${heading}: ${parts.join("; ")}` : (heading ?? parts.join("; "));
  return text && `${capitalized(text)}.`;
}
