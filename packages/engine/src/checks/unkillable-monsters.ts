import {
  behaviorOf,
  type ClassKind,
  type Effect,
  type GameData,
  type ItemKind,
  type MonsterKind,
  traitsOf,
  type Warning,
} from "@amulets/content";
import { type Gamble, type Matchup, matchupsOf } from "../combat/matchup.js";

/** Where the hits table, too, gives up and says "never". */
const MOST_ACTIONS: number = 1000;
/** The extremes of the dice are always among them. */
const TRIES: number = 50;

/** A hero as it might be armed, and the blows of one of its actions. */
interface Means {
  against(monster: MonsterKind): Matchup;
  blowsIn(matchup: Matchup): readonly (Gamble | undefined)[];
}

/** A fight in which every die favours the hero. */
interface BestCase {
  readonly damage: number;
  readonly health: number;
  readonly healing: number;
  readonly kills: boolean;
}

/** Monsters that outlast the best weapon in the game, in the best hands, rolling its best every time. */
export function unkillableMonsters(data: GameData): Warning[] {
  const weapons = data.classes.flatMap((hero) => weaponsOf(hero, data));
  const spells = data.classes.flatMap((hero) => spellsOf(hero, data));
  // What killed the last monster will most likely kill the next.
  let proven = weapons[0];
  return data.monsters.flatMap((monster): Warning | [] => {
    const fight = (means: Means): BestCase => bestCase(monster, means);
    const killer = proven && fight(proven).kills ? proven : weapons.findLast((means) => fight(means).kills);
    proven = killer ?? proven;
    if (killer) return [];
    const [hardest] = weapons.map(fight).sort((a, b) => b.damage - a.damage);
    if (hardest === undefined) return [];
    const { damage, health, healing } = hardest;
    const heals = healing > 0 ? `, and heals ${Number(healing.toFixed(1))} a turn` : "";
    const yieldsToMagic = spells.some((means) => fight(means).kills);
    return {
      collection: "monster",
      id: monster.id,
      keys: ["hp", "defense", "traits", "on_turn"],
      code: "unkillable",
      message: `no class can kill the monster '${monster.id}'${yieldsToMagic ? " with any weapon" : ""}`,
      hint: `the hardest blow does ${damage} after its defense; it has ${health} health${heals}`,
    };
  });
}

function bestCase(monster: MonsterKind, { against, blowsIn }: Means): BestCase {
  const matchup = against(monster);
  const damage = blowsIn(matchup).reduce((sum, blow) => sum + (blow?.outcomes(TRIES).high ?? 0), 0);
  const health = matchup.monsterHealth.outcomes(TRIES).low;
  const healing = matchup.monsterHealing;
  const gain = Math.max(0, damage - healing / matchup.heroPace);
  return { damage, health, healing, kills: damage + gain * (MOST_ACTIONS - 1) >= health };
}

function itemsWithinReach({ kit }: ClassKind, { items, rules }: GameData): ItemKind[] {
  const given = new Set(kit.map(({ id }) => id));
  return items.filter(
    ({ id, frequency, floors }) => given.has(id) || (frequency > 0 && (floors?.low ?? 1) <= rules.lastFloor),
  );
}

function weaponsOf(hero: ClassKind, data: GameData): Means[] {
  const melee = (kit: ClassKind["kit"]): Means => ({
    against: matchupsOf(data, { ...hero, kit }),
    blowsIn: ({ heroBlows }) => heroBlows,
  });
  const against = matchupsOf(data, hero);
  const armed = itemsWithinReach(hero, data).flatMap((item): Means | [] => {
    if (item.type === "weapon") return melee([{ id: item.id, count: 1 }, ...hero.kit]);
    const damage = "damage" in item ? item.damage : undefined;
    return damage ? { against, blowsIn: (matchup) => [matchup.heroShot(damage)] } : [];
  });
  return [...armed, melee([])];
}

function spellsOf(hero: ClassKind, data: GameData): Means[] {
  const effects = new Set<Effect>([
    ...traitsOf(hero, behaviorOf(data)).flatMap(({ trait }) => trait.casts ?? []),
    ...itemsWithinReach(hero, data).flatMap((item) => ("effect" in item ? item.effect : [])),
  ]);
  const against = matchupsOf(data, hero);
  return [...effects].map((effect) => ({ against, blowsIn: (matchup) => [matchup.heroMagic(effect)] }));
}
