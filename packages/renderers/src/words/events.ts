import { aName, listOf, type Named, theName } from "@amulets/content";
import type { Blow, GameEvent, GameView, Harm } from "@amulets/engine";
import { FLOOR_SENTENCES } from "./floor-events.js";
import { ITEM_SENTENCES } from "./item-events.js";
import { anItem } from "./items.js";
import type { Message, Tone } from "./log.js";
import { describeResult, statusIn, wordsOfStatus } from "./magic.js";
import { counted, nameOfRecord, theMonster } from "./names.js";
import { describeRefusal } from "./refusals.js";
import { type EventOf, type Sentence, type Sentences, say, silence } from "./sentences.js";
import { TERRAIN_SENTENCES } from "./terrain-events.js";

const STRIKERS: Readonly<Record<Exclude<Blow, "melee">, string>> = {
  missile: "your shot",
  lightning: "your lightning",
  fireball: "your fireball",
  stray_fire: "the fire",
  effect: "the magic",
  stray_effect: "the magic",
  stray_melee: "something",
  stray_missile: "a shot",
};

/** What is good for a monster to have is bad for the hero. */
const TONES_ON_A_FOE: Readonly<Record<Tone, Tone>> = {
  good: "warning",
  bad: "good",
  plain: "plain",
  warning: "plain",
  notable: "notable",
  hint: "plain",
};

const SENTENCES: Sentences = {
  ...ITEM_SENTENCES,
  ...FLOOR_SENTENCES,
  ...TERRAIN_SENTENCES,
  refused: ({ reason }, view) => describeRefusal(reason, view),
  asked: silence,
  moved: silence,
  bumped: ({ cell }, view) => {
    const isOpen = view && !["wall", "unexplored"].includes(view.map.terrainAt(cell));
    const isCornered =
      isOpen && view.map.steps(view.hero.cell, cell) === 1 && !view.map.canReach(view.hero.cell, cell);
    return isCornered ? say("You can't cut that corner.", "warning") : undefined;
  },
  missile_flew: silence,
  lightning_struck: ({ byHero }) => (byHero ? say("Lightning leaps from your hand.") : undefined),
  fire_burst: () => say("Fire bursts!", "warning"),
  staggered: () => say("You stagger.", "warning"),
  teleported: ({ isRush }) =>
    isRush ? say("You rush forward.") : say("The world lurches, and you are somewhere else.", "notable"),
  searched: () => say("You search."),
  monster_seen: ({ monster }) => say(`You see ${aName(monster.kind)}.`, "warning"),
  monster_woke: ({ monster }) => say(`${theMonster(monster)} wakes.`, "warning"),
  monster_fled: ({ monster }) => say(`${theMonster(monster)} turns to flee.`),
  monster_confused: ({ monster }) => say(`${theMonster(monster)} reels, confused.`, "good"),
  monster_created: ({ monster }) => say(`${aName(monster.kind)} appears!`, "warning"),
  monster_drained: ({ monster, amount }) =>
    say(`${theMonster(monster)} feeds on you, and heals ${amount}.`, "bad"),
  monster_shrieked: ({ monster }) => say(`${theMonster(monster)} raises the alarm!`, "warning"),
  monster_hurt: ({ monster, by, damage, killed, cause, attacker }) => {
    const victim = theMonster(monster);
    // A cause may be plural, as barbs are, so it is never the subject of a verb.
    if (cause !== undefined) {
      const source = theName({ name: cause });
      return killed
        ? say(`${victim} is killed by ${source}.`, "good")
        : say(`${victim} takes ${amountOf(damage)} from ${source}.`);
    }
    const striker = attacker ? theMonster(attacker) : by === "melee" ? undefined : STRIKERS[by];
    if (killed) return say(striker ? `${striker} kills ${victim}.` : `You kill ${victim}.`, "good");
    const blow = `${striker ? `${striker} hits` : "You hit"} ${victim}`;
    return say(damage === 0 ? `${blow}, to no effect.` : `${blow} for ${damage}.`);
  },
  monster_missed: ({ monster }) => say(`Your shot misses ${theMonster(monster)}.`),
  hero_hurt: ({ harm, damage }) => {
    const tone = damage === 0 ? "plain" : "bad";
    if ("cause" in harm) return say(`You take ${amountOf(damage)} from ${sourceOf(harm)}.`, tone);
    return say(damage === 0 ? `${harming(harm)}, to no effect.` : `${harming(harm)} for ${damage}.`, tone);
  },
  hero_missed: ({ monster }) => say(`${theMonster(monster)} shoots at you, and misses.`),
  missile_broke: ({ missile }) => say(`${theName(missile)} breaks.`),
  blow_missed: ({ monster, byHero }) =>
    say(byHero ? `You miss ${theMonster(monster)}.` : `${theMonster(monster)} misses you.`),
  bolt_flew: ({ byHero, element }) =>
    byHero ? say(`${element ? nameOfRecord(element) : "a bolt"} leaps from your hand.`) : undefined,
  burst_spread: ({ element }) => say(`${element ? nameOfRecord(element) : "magic"} bursts!`, "warning"),
  pushed: ({ monster, from, to }, view) => {
    if (monster === undefined) return say("You are swept off your feet!", "warning");
    const isNearer = view && view.map.steps(view.hero.cell, to) < view.map.steps(view.hero.cell, from);
    return say(`${theMonster(monster)} is ${isNearer ? "dragged toward you" : "driven back"}.`);
  },
  hindered: ({ by }) => say(by === "rooted" ? "You can't move!" : "You are too afraid to strike!", "warning"),
  monster_teleported: ({ monster, isRush }) =>
    say(`${theMonster(monster)} ${isRush ? "rushes forward" : "blinks away"}.`),
  monster_vanished: ({ monster }) => say(`${theMonster(monster)} vanishes.`, "notable"),
  monster_transformed: ({ monster, from }) =>
    say(`${theMonster({ ...monster, kind: from })} turns into ${aName(monster.kind)}!`, "notable"),
  monster_status_began: ({ monster, status, isRenewed }) => {
    const { label, tone } = wordsOfStatus(status);
    if (isRenewed || status.tone === "plain") return undefined;
    return say(`${theMonster(monster)} is ${label.toLowerCase()}.`, TONES_ON_A_FOE[tone]);
  },
  monster_status_ended: ({ monster, status }) =>
    status.tone === "plain"
      ? undefined
      : say(`${theMonster(monster)} is no longer ${wordsOfStatus(status).label.toLowerCase()}.`),
  fuel_ran_out: () => say("The magic here is spent, for a moment.", "warning"),
  condition_began: (event) => {
    const status = statusIn(event);
    const { began, tone } = wordsOfStatus(status);
    return event.isRenewed || (status.began === undefined && tone === "plain") ? undefined : say(began, tone);
  },
  condition_ended: (event) => {
    const status = statusIn(event);
    return status.ended === undefined && status.tone === "plain"
      ? undefined
      : say(wordsOfStatus(status).ended);
  },
  spell_ready: (_event, view) => {
    // The status that granted a spell may have ended since it was cast.
    const id = view ? view.hero.spell : "spell";
    return id === undefined ? undefined : say(`Your ${nameOfRecord({ id })} is ready.`, "good");
  },
  monster_unmasked: ({ monster }) => say(`That is no treasure: it is ${aName(monster.kind)}!`, "warning"),
  swapped: ({ monster }) => say(`You change places with ${theMonster(monster)}.`),
  windup_began: ({ monster, ability }) =>
    monster
      ? say(
          `${theMonster(monster)} ${clause(ability.warning ?? `readies its ${nameOfRecord(ability)}`)}`,
          "warning",
        )
      : say(`You ready your ${nameOfRecord(ability)}.`),
  windup_broken: ({ monster, ability }) =>
    say(
      `${monster ? `${theMonster(monster)}'s` : "your"} ${nameOfRecord(ability)} is broken off.`,
      monster ? "good" : "warning",
    ),
  ability_used: ({ monster, ability }) =>
    monster
      ? say(
          `${theMonster(monster)} ${clause(ability.used ?? `uses its ${nameOfRecord(ability)}`)}`,
          "warning",
        )
      : say(`You use your ${nameOfRecord(ability)}.`),
  level_reached: ({ level: { id, name } }) => say(`You reach level ${id}${name ? `: ${name}` : ""}!`, "good"),
  said: ({ effect }) => say(effect.message, effect.tone),
  effect_applied: describeResult,
};

/** Content's own words, which may or may not end their sentence. */
function clause(words: string): string {
  return /[.!?…]$/.test(words) ? words : `${words}!`;
}

function amountOf(damage: number): string {
  return damage === 0 ? "no harm" : `${damage}`;
}

function sourceOf(harm: Extract<Harm, { cause: string }>): string {
  const cause = theName({ name: harm.cause });
  return harm.by === "effect" ? `${theMonster(harm.monster)}'s ${cause.replace(/^(the|an?) /i, "")}` : cause;
}

function harming(harm: Exclude<Harm, { cause: string }>): string {
  switch (harm.by) {
    case "melee":
      return `${theMonster(harm.monster)} hits you`;
    case "arrows":
      return `${theMonster(harm.monster)} shoots you`;
    case "lightning":
      return `${theMonster(harm.monster)}'s lightning strikes you`;
    case "fire":
      return `${theMonster(harm.monster)}'s fire burns you`;
    case "trap":
      return `${theName(harm.trap)} hurts you`;
    case "poison":
      return "the poison hurts you";
    case "own_fireball":
      return "your own fireball burns you";
  }
}

/**
 * The sentences for one action's events. What comes into sight together is told together. With the `view`, as
 * the action left it, a few are more exact: a spell is named, and a pull is told from a push.
 */
export function describeEvents(events: readonly GameEvent[], view?: GameView | number): Message[] {
  // `flatMap(describeEvents)` passes an index here.
  const present = typeof view === "object" ? view : undefined;
  const monsters = events.filter((event) => event.type === "monster_seen");
  const items = events.filter((event) => event.type === "item_seen");
  // An ability's or a throw's own words have told of its bolt or burst, which needn't be magic.
  const isToldOf = events.some(({ type }) => type === "ability_used" || type === "item_lobbed");
  return events.flatMap((event) => {
    if (event.type === "monster_seen" && monsters.length > 1) {
      return event === monsters[0] ? say(`You see ${listOf(crowdOf(monsters))}.`, "warning") : [];
    }
    if (event.type === "item_seen" && items.length > 1) {
      const tone = items.some(({ item }) => item.type === "amulet") ? "notable" : "plain";
      return event === items[0] ? say(`You see ${listOf(findsOf(items, present))}.`, tone) : [];
    }
    if (event.type === "condition_ended" && isSuperseded(event, events)) return [];
    if ((event.type === "burst_spread" || event.type === "bolt_flew") && !event.element && isToldOf)
      return [];
    const describe = SENTENCES[event.type] as Sentence<GameEvent>;
    return describe(event, present) ?? [];
  });
}

/** "You are no longer hungry" is no way to tell of starving. */
function isSuperseded(ended: EventOf<"condition_ended">, events: readonly GameEvent[]): boolean {
  const supersedes = (event: GameEvent): boolean =>
    event.type === "condition_began" && statusIn(event).ends?.includes(ended.condition) === true;
  return statusIn(ended).ended === undefined && events.some(supersedes);
}

function crowdOf(sightings: readonly EventOf<"monster_seen">[]): string[] {
  const byName = new Map<string, { kind: Named; count: number }>();
  for (const { monster } of sightings) {
    const { kind } = monster;
    byName.set(kind.name, { kind, count: (byName.get(kind.name)?.count ?? 0) + 1 });
  }
  return [...byName.values()].map(({ kind, count }) =>
    count === 1 ? aName(kind) : counted(count, kind.name),
  );
}

const MOST_FINDS_NAMED: number = 3;

function findsOf(sightings: readonly EventOf<"item_seen">[], view: GameView | undefined): string[] {
  const names = sightings
    .toSorted((a, b) => Number(b.item.type === "amulet") - Number(a.item.type === "amulet"))
    .map(({ item }) => anItem(item, view?.behavior));
  if (names.length <= MOST_FINDS_NAMED + 1) return names;
  return [...names.slice(0, MOST_FINDS_NAMED), `${names.length - MOST_FINDS_NAMED} other things`];
}
