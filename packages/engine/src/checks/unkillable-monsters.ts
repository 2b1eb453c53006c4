import type { ClassKind, GameData, ItemKind, MonsterKind, Rules, Warning } from "@amulets/content";
import { afterDefense, magicDamage } from "../combat/formulas.js";

/** Where the hits table, too, gives up and says "never". */
const MOST_BLOWS: number = 1000;

/** Monsters that outlast the best weapon in the game, in the best hands, rolling its best every time. */
export function unkillableMonsters(data: GameData): Warning[] {
  const { rules } = data;
  const hardestBlow = Math.max(...data.classes.map((hero) => hardestBlowOf(hero, data)));
  const hardestSpell = Math.max(...data.classes.map((hero) => hardestSpellOf(hero, data)));
  return data.monsters.flatMap((monster): Warning | [] => {
    const blow = afterDefense(rules, hardestBlow, monster.defense);
    if (canKill(monster, blow, rules)) return [];
    const healing = monster.traits.regenerates ? `, and heals ${rules.monsterRegeneration} a turn` : "";
    const means = canKill(monster, hardestSpell, rules) ? " with any weapon" : "";
    return {
      collection: "monster",
      id: monster.id,
      keys: ["hp", "defense", "traits"],
      code: "unkillable",
      message: `no class can kill the monster '${monster.id}'${means}`,
      hint: `the hardest blow does ${blow} after its defense; it has ${monster.hp} health${healing}`,
    };
  });
}

function canKill({ hp, traits }: MonsterKind, damage: number, rules: Rules): boolean {
  const gain = damage - (traits.regenerates ? rules.monsterRegeneration : 0);
  return damage + Math.max(0, gain) * (MOST_BLOWS - 1) >= hp;
}

function itemsWithinReach({ kit }: ClassKind, { items, rules }: GameData): ItemKind[] {
  const given = new Set(kit.map(({ id }) => id));
  return items.filter(
    ({ id, frequency, floors }) => given.has(id) || (frequency > 0 && (floors?.low ?? 1) <= rules.lastFloor),
  );
}

function hardestBlowOf(hero: ClassKind, data: GameData): number {
  return itemsWithinReach(hero, data).reduce((hardest, item) => {
    const most = "damage" in item ? (item.damage?.high ?? 0) : 0;
    return Math.max(hardest, item.type === "weapon" ? most + hero.strength : most);
  }, data.rules.fistDamage.high + hero.strength);
}

function hardestSpellOf(hero: ClassKind, data: GameData): number {
  const { rules } = data;
  const effects = new Set(
    itemsWithinReach(hero, data).map((item) => ("effect" in item ? item.effect : undefined)),
  );
  const lightning = hero.gifts.lightningByHeart || effects.has("lightning") ? rules.lightningDamage.high : 0;
  return magicDamage(
    rules,
    hero,
    Math.max(lightning, effects.has("fireball") ? rules.fireballDamage.high : 0),
  );
}
