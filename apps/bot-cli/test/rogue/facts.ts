// Rogue 5.4.4's own numbers and arithmetic, in its own terms, so that nothing here is taken from data/rogue.
import { between, dice, mapped, mixed, type Spread } from "./odds.js";

export interface MonsterFacts {
  readonly id: string;
  readonly letter: string;
  readonly level: number;
  readonly armorClass: number;
  readonly xp: number;
  readonly carry: number;
  readonly isMean: boolean;
  readonly blows: readonly (readonly [count: number, sides: number])[];
}

const TABLE: string = `
A aquator        5   2    20    0  mean  0d0 0d0
B bat            1   3     1    0  calm  1d2
C centaur        4   4    17   15  calm  1d2 1d5 1d5
D dragon        10  -1  5000  100  mean  1d8 1d8 3d10
E emu            1   7     2    0  mean  1d2
F venus_flytrap  8   3    80    0  mean  0d0
G griffin       13   2  2000   20  mean  4d3 3d5
H hobgoblin      1   5     3    0  mean  1d8
I ice_monster    1   9     5    0  calm  0d0
J jabberwock    15   6  3000   70  calm  2d12 2d4
K kestrel        1   7     1    0  mean  1d4
L leprechaun     3   8    10    0  calm  1d1
M medusa         8   2   200   40  mean  3d4 3d4 2d5
N nymph          3   9    37  100  calm  0d0
O orc            1   6     5   15  calm  1d8
P phantom        8   3   120    0  calm  4d4
Q quagga         3   3    15    0  mean  1d5 1d5
R rattlesnake    2   3     9    0  mean  1d6
S snake          1   5     2    0  mean  1d3
T troll          6   4   120   50  mean  1d8 1d8 2d6
U black_unicorn  7  -2   190    0  mean  1d9 1d9 2d9
V vampire        8   1   350   20  mean  1d10
W wraith         5   4    55    0  calm  1d6
X xeroc          7   7   100   30  calm  4d4
Y yeti           4   6    50   30  calm  1d6 1d6
Z zombie         2   8     6    0  mean  1d8`;

export const MONSTERS: readonly MonsterFacts[] = TABLE.trim()
  .split("\n")
  .map((row) => {
    const [letter, id, level, armorClass, xp, carry, temper, ...blows] = row.split(/ +/);
    return {
      id: id!,
      letter: letter!,
      level: Number(level),
      armorClass: Number(armorClass),
      xp: Number(xp),
      carry: Number(carry),
      isMean: temper === "mean",
      blows: blows.map((blow) => blow.split("d").map(Number) as [number, number]),
    };
  });

export function factsOf(letter: string): MonsterFacts {
  return MONSTERS.find((monster) => monster.letter === letter)!;
}

/** Ring mail +1. */
export const STARTING_ARMOR_CLASS: number = 6;

/** The experience that reaches level 2, level 3 and so on. */
export const THRESHOLDS: readonly number[] = [
  10, 20, 40, 80, 160, 320, 640, 1300, 2600, 5200, 13_000, 26_000, 50_000, 100_000, 200_000, 400_000, 800_000,
  2_000_000, 4_000_000, 8_000_000,
];

function share(faces: number): number {
  return Math.max(0, Math.min(20, faces)) / 20;
}

/** A number from 0 to 19, and the plus, must reach 20 less the attacker's level and the victim's armour class. */
export function hitChance(level: number, armorClass: number, plus: number = 0): number {
  return share(20 - (20 - level - armorClass - plus));
}

/** A d20 must reach 14, or 17 against magic, less half the level. */
export function saveChance(against: "poison" | "magic", level: number, protection: number = 0): number {
  return share(21 - ((against === "poison" ? 14 : 17 - protection) - Math.floor(level / 2)));
}

export function experienceFor({ level, xp }: MonsterFacts, health: number): number {
  return xp + Math.floor(health / (level === 1 ? 8 : 6)) * (level > 9 ? 20 : level > 6 ? 4 : 1);
}

/** The damage of all of a monster's blows in one turn. */
export function roundOf({ level, blows }: MonsterFacts, armorClass: number): Spread {
  const chance = hitChance(level, armorClass);
  return blows.reduce(
    (sofar, [count, sides]) =>
      mapped(sofar, (sum) => mixed([chance, dice(count, sides, sum)], [1 - chance, between(sum, sum)])),
    between(0, 0),
  );
}

/** The length of something that is said to last about `turns`. */
export function about(turns: number): Spread {
  const least = turns - Math.floor(turns / 20);
  return between(least, least + Math.max(0, Math.floor(turns / 10) - 1));
}

/** Some piles of gold, as rich as a floor makes them. */
export function handfuls(count: number, depth: number): Spread {
  return dice(count, 50 + 10 * depth, count);
}
