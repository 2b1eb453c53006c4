import {
  aimedStepOf,
  behaviorOf,
  type ClassKind,
  type GameData,
  type MonsterKind,
  traitsOf,
} from "@amulets/content";
import { type Gamble, type Matchup, matchupOf } from "@amulets/engine";
import { SideDice } from "../side-dice.js";
import { alignLeft, alignRight, oneDecimal, widest } from "./columns.js";
import { closely, dependsOnHealth, tidy } from "./melee-figures.js";
import { swingsByOdds } from "./swings.js";

const FIGHTS: number = 10_000;
const HOPELESS_HITS: number = 1000;
const HOPELESS_MISSES: number = 100_000;

type Roll = Parameters<Gamble["play"]>[0];

/** One way in which a new hero of a class can do harm. */
export interface Attack {
  readonly classId: string;
  readonly className: string;
  readonly kind: "melee" | "bow" | "lightning" | "spell";
  /** The weapon's name, `fists`, or the spell's. */
  readonly name: string;
}

/** One kind of monster's line in a `HitsTable`. */
export interface HitsRow extends Pick<MonsterKind, "id" | "name" | "floors" | "hp" | "defense"> {
  /** The mean hits to kill it, for each attack in order. Undefined means never. */
  readonly hits: readonly (number | undefined)[];
}

/** A column for each attack, and a row for each kind of monster. */
export interface HitsTable {
  readonly attacks: readonly Attack[];
  readonly rows: readonly HitsRow[];
}

interface Means {
  readonly attack: Attack;
  /** The blows of one action. */
  blowsIn(matchup: Matchup): readonly Gamble[];
}

/**
 * How many hits each class's starting attacks need to kill each monster: the mean of `fights` (10,000),
 * or under `[combat]` formulas what the odds give.
 */
export function hitsTable(data: GameData, { fights = FIGHTS }: { readonly fights?: number } = {}): HitsTable {
  const heroes = data.classes.map((hero) => ({ hero, means: meansOf(hero, data) }));
  const roll = rollOf(new SideDice(1));
  return {
    attacks: heroes.flatMap(({ means }) => means.map(({ attack }) => attack)),
    rows: data.monsters.map((monster) => {
      const { id, name, floors, hp, defense } = monster;
      const hits = heroes.flatMap(({ hero, means }) => {
        const matchup = matchupOf(data, hero, monster);
        // Without formulas the original's figures are kept, which come from fights.
        const hasFixedOdds =
          data.combat !== undefined && matchup.monsterHealing === 0 && !dependsOnHealth(data, hero);
        return means.map(({ attack, blowsIn }) => {
          const blows = blowsIn(matchup);
          const byFights = (): number | undefined => meanHits(matchup, blows, roll, fights);
          const isPlain = blows.length === 1 && (attack.kind === "melee" || attack.kind === "bow");
          return hasFixedOdds && isPlain ? hitsByOdds(matchup, blows[0]!, byFights) : byFights();
        });
      });
      return { id, name, floors, hp, defense, hits };
    }),
  };
}

function meansOf(hero: ClassKind, data: GameData): Means[] {
  const kit = hero.kit.map(({ id }) => data.items.find((item) => item.id === id));
  const weapon = kit.find((item) => item?.type === "weapon");
  const bow = kit.find((item) => item?.type === "bow");
  const behavior = behaviorOf(data);
  const spell = traitsOf(hero, behavior).find(({ trait }) => trait.casts !== undefined)?.trait.casts;
  const by = { classId: hero.id, className: hero.name };

  const means: Means[] = [
    {
      attack: { ...by, kind: "melee", name: weapon?.name ?? "fists" },
      blowsIn: ({ heroBlows }) => heroBlows,
    },
  ];
  if (bow) {
    means.push({
      attack: { ...by, kind: "bow", name: bow.name },
      blowsIn: (matchup) => [matchup.heroShot(bow.damage)],
    });
  }
  if (spell !== undefined && aimedStepOf(spell, behavior.effects)?.damage) {
    means.push({
      attack: {
        ...by,
        kind: spell === "lightning" ? "lightning" : "spell",
        name: spell.replaceAll("_", " "),
      },
      blowsIn: (matchup) => [matchup.heroMagic(spell)!],
    });
  }
  return means;
}

/** Of all the swings that it takes, a fixed share land. */
function hitsByOdds(matchup: Matchup, blow: Gamble, byFights: () => number | undefined): number | undefined {
  const outcomes = closely(blow);
  const swings = swingsByOdds(closely(matchup.monsterHealth), [outcomes], () => Number.NaN);
  if (Number.isNaN(swings)) return byFights();
  const hits = swings && tidy(swings * outcomes.landing);
  return hits !== undefined && hits < HOPELESS_HITS ? hits : undefined;
}

/**
 * The mean hits that these blows, one action's, need to kill a matchup's monster. Undefined means never.
 * @internal
 */
export function hitsToKill(
  matchup: Matchup,
  blows: readonly Gamble[],
  { fights, seed }: { readonly fights: number; readonly seed: number },
): number | undefined {
  return meanHits(matchup, blows, rollOf(new SideDice(seed)), fights);
}

function rollOf(dice: SideDice): Roll {
  return (low, high) => low + dice.draw(high - low + 1);
}

/** Only a blow that lands is counted, but the monster heals after every action. */
function meanHits(
  matchup: Matchup,
  blows: readonly Gamble[],
  roll: Roll,
  fights: number,
): number | undefined {
  const { monsterHealth } = matchup;
  const healing = matchup.monsterHealing / matchup.heroPace;
  let hitsInAll = 0;
  let fought = 0;
  for (let struck = 0; fought < fights && struck < fights * HOPELESS_HITS; fought++) {
    const most = monsterHealth.play(roll)!;
    let health = most;
    let hits = 0;
    for (let at = 0, misses = 0; health > 0; at = (at + 1) % blows.length, struck++) {
      matchup.setMonsterHealth(Math.ceil(health), most);
      const damage = blows[at]!.play(roll);
      health -= damage ?? 0;
      if (health > 0 && at === blows.length - 1) health = Math.min(most, health + healing);
      if (damage === undefined ? ++misses === HOPELESS_MISSES : ++hits === HOPELESS_HITS) return undefined;
    }
    hitsInAll += hits;
  }
  return hitsInAll / fought;
}

/** The original's table, to the byte, but for a column that grows to fit what is in it. */
export function formatHitsTable({ attacks, rows }: HitsTable): string {
  const lines = [
    ["", "floors", "hp", "def", ...attacks.map((attack) => attack.className)],
    ["", "", "", "", ...attacks.map((attack) => attack.name)],
    ...rows.map(({ name, floors, hp, defense, hits }) => [
      ...[name, `${floors.low}-${floors.high}`, `${hp}`, `${defense}`],
      ...hits.map(formatHits),
    ]),
  ];
  const widths = [18, 6, 4, 4, ...attacks.map(() => 12)].map((least, at) =>
    widest(
      lines.map((cells) => cells[at] ?? ""),
      least,
    ),
  );
  const align = (cell: string, at: number): string =>
    (at === 0 ? alignLeft : alignRight)(cell, widths[at] ?? 0);
  return ["Hits to kill, on average", "", ...lines.map((cells) => cells.map(align).join(" ")), ""].join("\n");
}

function formatHits(mean: number | undefined): string {
  return mean === undefined ? "never" : oneDecimal(mean);
}
