import type { ClassKind, GameData, MonsterKind, Range, Rules } from "@amulets/content";
import { afterDefense, magicDamage } from "@amulets/engine";
import { SideDice } from "../side-dice.js";
import { alignLeft, alignRight, oneDecimal, widest } from "./columns.js";

const FIGHTS: number = 10_000;
const HOPELESS_HITS: number = 1000;

/** One way in which a new hero of a class can do harm. */
export interface Attack {
  readonly classId: string;
  readonly className: string;
  readonly kind: "melee" | "bow" | "lightning";
  /** The weapon's name, `fists` or `lightning`. */
  readonly name: string;
}

export interface HitsRow extends Pick<MonsterKind, "id" | "name" | "floors" | "hp" | "defense"> {
  /** The mean hits to kill it, for each attack in order. Undefined means never. */
  readonly hits: readonly (number | undefined)[];
}

export interface HitsTable {
  readonly attacks: readonly Attack[];
  readonly rows: readonly HitsRow[];
}

interface Blow {
  readonly attack: Attack;
  readonly roll: Range;
  damage(rolled: number, defense: number): number;
}

/** How many hits each class's starting attacks need to kill each monster: the mean of `fights` (10,000). */
export function hitsTable(data: GameData, { fights = FIGHTS }: { readonly fights?: number } = {}): HitsTable {
  const blows = data.classes.flatMap((hero) => blowsOf(hero, data));
  const dice = new SideDice(1);
  return {
    attacks: blows.map((blow) => blow.attack),
    rows: data.monsters.map((monster) => {
      const { id, name, floors, hp, defense } = monster;
      return {
        id,
        name,
        floors,
        hp,
        defense,
        hits: blows.map((blow) => meanHits(blow, monster, data.rules, dice, fights)),
      };
    }),
  };
}

function blowsOf(hero: ClassKind, { items, rules }: GameData): Blow[] {
  const kit = hero.kit.map(({ id }) => items.find((item) => item.id === id));
  const weapon = kit.find((item) => item?.type === "weapon");
  const bow = kit.find((item) => item?.type === "bow");
  const by = { classId: hero.id, className: hero.name };
  const meleeBonus = hero.strength - (weapon?.cursed ? rules.cursePenalty : 0);

  const blows: Blow[] = [
    {
      attack: { ...by, kind: "melee", name: weapon?.name ?? "fists" },
      roll: weapon?.damage ?? rules.fistDamage,
      damage: (rolled, defense) => afterDefense(rules, rolled + meleeBonus, defense),
    },
  ];
  if (bow) {
    blows.push({
      attack: { ...by, kind: "bow", name: bow.name },
      roll: bow.damage,
      damage: (rolled, defense) => afterDefense(rules, rolled, defense),
    });
  }
  if (hero.gifts.lightningByHeart) {
    blows.push({
      attack: { ...by, kind: "lightning", name: "lightning" },
      roll: rules.lightningDamage,
      damage: (rolled) => magicDamage(rules, hero, rolled),
    });
  }
  return blows;
}

function meanHits(
  blow: Blow,
  monster: MonsterKind,
  rules: Rules,
  dice: SideDice,
  fights: number,
): number | undefined {
  const { low, high } = blow.roll;
  const healing = monster.traits.regenerates ? rules.monsterRegeneration : 0;
  let hitsInAll = 0;
  for (let fight = 0; fight < fights; fight++) {
    let health = monster.hp;
    let hits = 0;
    while (health > 0) {
      health -= blow.damage(low + dice.draw(high - low + 1), monster.defense);
      if (health > 0) health = Math.min(monster.hp, health + healing);
      if (++hits === HOPELESS_HITS) return undefined;
    }
    hitsInAll += hits;
  }
  return hitsInAll / fights;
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
