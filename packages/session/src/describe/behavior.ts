// Effects, statuses and traits in words, all made from their records.
import {
  type Ability,
  type Behavior,
  type Bundle,
  type ClassKind,
  type Effect,
  explainAbility,
  explainBundle,
  type MonsterKind,
  type StatusKind,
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
  nameOfRecord,
  type Tone,
  wordsOfStatus,
} from "@amulets/renderers";
import { isReadable, line, told } from "./lines.js";

type Bearer = "you" | "it";

/** Past this many characters, a trigger with no description is only named. */
const MOST_TOLD: number = 400;

/** What an effect would do if the hero used it now. */
export function effectLines(view: GameView, effect: Effect): Message[] {
  return told(view.behavior.effects.get(effect)?.description, [exactly(view, effect)]);
}

/** The same from its record alone, however long that is. */
export function exactly({ behavior, hero: { classKind, statuses } }: GameView, effect: Effect): Message {
  const boosts = [classKind, ...statuses.map(({ kind }) => kind)].flatMap((bundle) => bundle.boosts ?? []);
  return line(explainEffect(effect, behavior, { ...classKind, boosts }));
}

/** "Chilled, 3 turns: speed −50." */
export function statusLines(statuses: readonly Running[], behavior: Behavior, self: Bearer): Message[] {
  return statuses.flatMap(({ kind, turns }) => {
    const { label, tone } = wordsOfStatus(kind);
    const parts = [
      ...partsOf(kind, { behavior, self, isBrief: true }),
      ...(kind.abilities ?? []).map((id) => nameOfRecord(behavior.abilities.get(id)!)),
    ];
    const heading = kind.timeless ? label : `${label}, ${counted(turns, "turn")}`;
    return namedLines(heading, kind.description, parts, self === "you" ? tone : "notable");
  });
}

/** "Slam (winds up for 1, every 5 turns): …" */
export function abilityLines(ability: Ability, behavior: Behavior, self: Bearer): Message[] {
  const description = ability.description ?? behavior.effects.get(ability.effect)?.description;
  const tone = self === "it" ? "warning" : "plain";
  const text = explainAbility(ability.id, { behavior, self });
  const generated =
    description && text.endsWith(": ") ? [] : [line(`${capitalized(text.replace(/: $/, ""))}.`, tone)];
  return told(description && `${capitalized(nameOfRecord(ability))}: ${description}`, generated, tone);
}

const EVERY_TRIGGER: readonly Trigger[] = Object.keys(TRIGGERS) as Trigger[];

/** What a bundle does, but for its abilities. A trigger that can't be told briefly goes by its effect's description, or is left to its bearer's, if that `isDescribed`. */
export function partsOf(
  bundle: Bundle & Pick<StatusKind, "onEnd">,
  telling: Telling,
  isDescribed: boolean = false,
): string[] {
  const passive = { ...bundle, abilities: undefined };
  const triggers = EVERY_TRIGGER.flatMap((trigger) => {
    const action = bundle[trigger];
    if (action === undefined) return [];
    passive[trigger] = undefined;
    const [generated = ""] = explainBundle({ [trigger]: action }, telling);
    const { description } = telling.behavior.effects.get(action.effect)!;
    if (isReadable([line(generated)])) return generated;
    if (description) return `${TRIGGERS[trigger]}: ${description.replace(/\.$/, "")}`;
    if (isDescribed) return [];
    return generated.length > MOST_TOLD
      ? `${TRIGGERS[trigger]}: ${nameOfRecord({ id: action.effect })}`
      : generated;
  });
  return [...explainBundle(passive, telling), ...triggers];
}

/** Something with a name, by its own description if it has one, and by the `parts` of its record. */
export function namedLines(
  heading: string | undefined,
  description: string | undefined,
  parts: readonly string[],
  tone?: Tone,
): Message[] {
  const text = sentenceOf(description ? undefined : heading, parts);
  const lead = description && heading ? `${capitalized(heading)}: ${description}` : description;
  return told(lead, text ? [line(text, tone)] : [], tone);
}

/** What a monster or a class has for good: its own keys, and its traits or gifts. */
export function natureLines(
  kind: MonsterKind | ClassKind,
  behavior: Behavior,
  self: Bearer,
  withAbilities: boolean = true,
): Message[] {
  // Its own stats are set and not added, and are told with its figures.
  const { strength, defense, sight, speed, level, stats, ...own } = kind;
  const triggers = Object.fromEntries(
    EVERY_TRIGGER.map((trigger) => [trigger, own[trigger as keyof typeof own]]),
  );
  const isDescribed = "description" in kind && kind.description !== undefined;
  const bundles: { bundle: Bundle; name?: string; description?: string; given?: number }[] = [
    { bundle: { ...own, ...Object.fromEntries(EVERY_TRIGGER.map((trigger) => [trigger, undefined])) } },
    { bundle: triggers },
    ...traitsOf(kind, behavior).map(({ trait, given }) => ({ ...trait, bundle: trait, given })),
  ];
  const plain = new Set<string>();
  const abilities = new Set<Ability>();
  const lines = bundles.flatMap(({ bundle, name, description, given }) => {
    const telling: Telling = { behavior, self, given, user: "gifts" in kind ? kind : undefined };
    const parts = partsOf(bundle, telling, isDescribed || description !== undefined);
    const heading = parts.some((part) => part === name) ? undefined : name;
    const hasTrigger = EVERY_TRIGGER.some((trigger) => trigger in bundle && bundle[trigger as keyof Bundle]);
    const tone: Tone = hasTrigger && self === "it" ? "warning" : "plain";
    const spell = bundle.casts && self === "you" ? [spellLine(bundle, bundle.casts, telling)] : [];
    for (const id of bundle.abilities ?? []) abilities.add(behavior.abilities.get(id)!);
    if (heading === undefined && description === undefined && !hasTrigger && spell.length === 0) {
      for (const part of parts) plain.add(part);
      return [];
    }
    return [...namedLines(heading, description, parts, tone), ...spell];
  });
  return [
    ...(withAbilities ? [...abilities] : []).flatMap((ability) => abilityLines(ability, behavior, self)),
    ...lines,
    ...(plain.size === 0 ? [] : [line(`${capitalized([...plain].join(", "))}.`)]),
  ];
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
