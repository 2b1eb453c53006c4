import type { ClassKind } from "../kinds/classes.js";
import type { ChanceEffect } from "../kinds/effects.js";
import type { MonsterKind } from "../kinds/monsters.js";
import { capitalized } from "../words.js";
import { type Amount, fixedAmount } from "./amount.js";
import { bundlesOf } from "./bearers.js";
import type { Behavior } from "./behavior.js";
import { type Bundle, statsIn, TRIGGERS, type Trigger } from "./bundle.js";
import { type EffectKind, VERBS } from "./effects.js";
import { QUALITIES } from "./qualities.js";
import type { Verb, Voice } from "./verb.js";

/** Whose point of view an explanation takes. By default the hero uses the effect on themself. */
export interface Telling {
  readonly behavior: Behavior;
  /** For the names of those that are summoned. Without it, the behaviour's own. */
  readonly monsters?: readonly MonsterKind[];
  readonly self?: "you" | "it";
  readonly other?: "you" | "it";
  /** The class whose gifts boost bolts and bursts. */
  readonly user?: ClassKind;
  /** What `given` stands for. */
  readonly given?: number;
  /** A trigger or a trap sets it off, so a bolt strikes `other` alone. */
  readonly isUnaimed?: boolean;
  /** Statuses are only named, not explained, which also ends those that give themselves. */
  readonly isBrief?: boolean;
}

/** What an effect does, in sentences made from its record and those that it leads to. */
export function explainEffectKind(id: string, telling: Telling): string {
  const effect = telling.behavior.effects.get(id);
  if (!effect) return "";
  const verb = VERBS.find(({ name }) => name === effect.type) as Verb<EffectKind>;
  const voice = voiceFor(effect, telling);
  const odds =
    effect.chance && effect.chance.formula !== "100" ? `${voice.amount(effect.chance)}% of the time` : [];
  const condition = [effect.when ? `if ${effect.when}` : [], odds].flat().join(", ");
  const own = verb.explain(effect, voice);
  const isOnVictims = effect.type === "bolt" || effect.type === "burst";
  const after = (effect.then ?? []).map((each) => voice.explain(each, isOnVictims));
  const instead = (effect.else ?? [])
    .map((each) => voice.explain(each))
    .join(" ")
    .trim();
  const first = own && sentence(condition ? `${condition}: ${own}` : own);
  return [first, ...after, instead && `Otherwise: ${instead}`].filter(Boolean).join(" ");
}

/** What a status or a trait does, in a few words for each part: "speed −50". `self` is its bearer. */
export function explainBundle(
  bundle: Bundle & { readonly onEnd?: ChanceEffect },
  telling: Telling,
): string[] {
  const { is = [], resists = [], boosts = [], immune = [], actsEvery = 1, stealth = 1, casts } = bundle;
  const { strays = 0, strides = 1, moveTime = 100, attackTime = 100 } = bundle;
  const name = (collection: Parameters<Voice["name"]>[0], id: string): string =>
    nameIn(collection, id, telling);
  const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
  return [
    ...is.flatMap((quality) => QUALITIES[quality].told ?? []),
    ...(bundle.lacks ?? []).map((quality) => `not ${quality.replaceAll("_", " ")}`),
    ...statsIn(bundle).map(({ id, amount }) => `${name("stat", id)} ${signed(amount)}`),
    ...resists.map(({ id, amount }) => `${signed(-amount)}% damage from ${name("element", id)}`),
    ...boosts.map(({ id, amount }) => `${signed(amount)}% damage with ${name("element", id)}`),
    ...immune.map((id) => `never ${name("status", id)}`),
    ...(actsEvery > 1 ? [`acts one turn in ${actsEvery}`] : []),
    ...(stealth > 1 ? [`wakes sleepers 1/${stealth} as often`] : []),
    ...(casts ? [`casts ${casts.replaceAll("_", " ")}`] : []),
    ...(strays > 0 ? [`${strays}% of its moves go astray`] : []),
    ...(strides > 1 ? [`${strides} steps a turn from afar`] : []),
    ...(moveTime === 100 ? [] : [`a step takes ${moveTime}% of a turn`]),
    ...(attackTime === 100 ? [] : [`an attack takes ${attackTime}% of a turn`]),
    ...(bundle.seeks ?? []).map((id) => `goes for ${name("family", id)}`),
    ...(bundle.abilities ?? []).map((id) => explainAbility(id, telling)),
    ...(Object.keys(TRIGGERS) as Trigger[]).flatMap((trigger) => {
      const action = bundle[trigger];
      return action ? explainTrigger(trigger, action, telling) : [];
    }),
  ];
}

/** @internal An ability in a clause: its name, its waits and what it does. */
export function explainAbility(id: string, telling: Telling): string {
  const ability = telling.behavior.abilities.get(id);
  if (!ability) return "";
  const { name = id.replaceAll("_", " "), effect, target, windup, cooldown } = ability;
  if (telling.isBrief) return name;
  const { self = "you" } = telling;
  const isAtHero = self === "it" && target === "foe";
  const what = explainEffectKind(effect, { ...telling, self, other: isAtHero ? "you" : self });
  const waits = [
    windup > 0 ? `winds up for ${windup}` : [],
    cooldown > 0 ? `every ${cooldown} turns` : [],
  ].flat();
  return `${name}${waits.length > 0 ? ` (${waits.join(", ")})` : ""}: ${clauseOf(what)}`;
}

function clauseOf(sentences: string): string {
  return `${sentences.charAt(0).toLowerCase()}${sentences.slice(1).replace(/\.$/, "")}`;
}

function explainTrigger(trigger: Trigger, { effect, chance }: ChanceEffect, telling: Telling): string {
  const { self = "you" } = telling;
  const isOnBearer = /^on(Turn|TurnEnd|Step|End|Damaged|Arrive|Hindered|Threshold)$/.test(trigger);
  const enemy = self === "you" ? "it" : "you";
  const what = explainEffectKind(effect, {
    ...telling,
    isUnaimed: true,
    self,
    other: isOnBearer ? self : enemy,
  });

  return `${TRIGGERS[trigger]}${chance < 100 ? ` (${chance}%)` : ""}, ${clauseOf(what)}`;
}

function voiceFor(effect: EffectKind, telling: Telling): Voice {
  const { behavior, self = "you", other = "you", user, given } = telling;
  const whom = effect.to === "self" ? self : other;
  const amount = ({ low, high, formula }: Amount): string => {
    const text =
      formula?.replace(/^damage \* (\d+) \/ 100$/, "$1% of the damage") ??
      (low === high ? `${low}` : `${low}${low < 0 ? " to " : "–"}${high}`);
    return given === undefined ? text : text.replace(/\bgiven\b/g, String(given));
  };
  return {
    whom,
    isOnUser: whom === self,
    isAimed: !telling.isUnaimed && effect.to !== "self",
    amount,
    boosted(damage: Amount, element: string | undefined): string {
      const bundles = user ? bundlesOf(user, behavior) : [];
      const boosts = bundles.flatMap((bundle) => bundle.boosts ?? []).filter(({ id }) => id === element);
      const percent = boosts.reduce((sum, boost) => sum + boost.amount, 0);
      if (percent === 0) return amount(damage);
      if (damage.formula && !/^\d+$/.test(damage.formula)) return `${100 + percent}% of ${amount(damage)}`;
      const boost = (end: number): number => Math.max(0, end + Math.floor((end * percent) / 100));
      return amount({ low: boost(damage.low), high: boost(damage.high) });
    },
    counted(count: Amount | number, noun: string): string {
      const text = amount(typeof count === "number" ? fixedAmount(count) : count);
      return `${text} ${noun}${text === "1" ? "" : "s"}`;
    },
    adds({ low, high, formula }: Amount): string {
      if (formula === undefined)
        return high < 0
          ? `takes ${amount({ low: -high, high: -low })} from`
          : `adds ${amount({ low, high })} to`;
      const [, taken] = /^-(\w+)$/.exec(formula) ?? [];
      return taken
        ? `takes ${amount({ low, high, formula: taken })} from`
        : `adds ${amount({ low, high, formula })} to`;
    },
    isTimeless: (id) => behavior.statuses.get(id)?.timeless === true,
    name: (collection, id) => nameIn(collection, id, telling),
    details(id: string): string {
      const status = behavior.statuses.get(id);
      if (!status || telling.isBrief || (behavior.isBuiltIn(status) && status.is)) return "";
      const parts = explainBundle(status, { ...telling, self: whom, given: undefined, isBrief: true });
      return parts.length > 0 ? ` (${parts.join("; ")})` : "";
    },
    explain: (id, toEach) =>
      explainEffectKind(
        id,
        toEach && self === "you" && !(telling.isUnaimed && effect.type === "bolt")
          ? { ...telling, other: "it" }
          : telling,
      ),
  };
}

function nameIn(
  collection: Parameters<Voice["name"]>[0],
  id: string,
  { behavior, monsters = behavior.monsters }: Telling,
): string {
  const plain = id.replaceAll("_", " ");
  if (collection === "monster") return monsters.find((kind) => kind.id === id)?.name ?? plain;
  if (collection === "item") return behavior.items.find((kind) => kind.id === id)?.name ?? plain;
  const { elements, statuses, stats, traits, families, terrains, fields } = behavior;
  const records: ReadonlyMap<string, { readonly id: string; readonly name?: string }> = {
    element: elements,
    status: statuses,
    stat: stats,
    trait: traits,
    family: families,
    terrain: terrains,
    field: fields,
  }[collection];
  return records.get(id)?.name?.toLowerCase() ?? plain;
}

function sentence(words: string): string {
  return `${capitalized(words)}${words.endsWith(".") ? "" : "."}`;
}
