import { theName } from "@amulets/content";
import type { GameView, MonsterView } from "@amulets/engine";
import type { Decision } from "../player.js";
import { heals, strikes } from "./novelties.js";
import { knownSlot, novelSlot, unknownSlot } from "./pack.js";

/** The monster in sight that is fewest steps away, asleep or not; of two as near, the older. */
export function nearestFoe({ monsters, map, hero }: GameView): MonsterView | undefined {
  let foe: MonsterView | undefined;
  for (const monster of monsters) {
    if (foe === undefined || map.steps(hero.cell, monster.cell) < map.steps(hero.cell, foe.cell))
      foe = monster;
  }
  return foe;
}

export function drinkIfHurt(view: GameView, belowPercent: number): Decision | undefined {
  const { hero } = view;
  const poison = hero.statuses.find(({ kind }) => kind.id === "poisoned")?.turns ?? 0;
  if (hero.health * 100 >= hero.maxHealth * belowPercent && poison < hero.health) return undefined;
  if (hero.spell !== undefined && hero.spellTimer === 0 && heals(view, hero.spell)) {
    return { action: { type: "cast", target: hero.cell }, reason: "heals itself, badly hurt" };
  }
  const slot =
    knownSlot(hero, "potion", "heal_fully") ??
    knownSlot(hero, "potion", "heal") ??
    novelSlot(hero, (effect) => heals(view, effect)) ??
    unknownSlot(hero, "potion");
  return slot === undefined ? undefined : { action: { type: "use", slot }, reason: "drinks, badly hurt" };
}

/** The spell, a blow, an arrow or an attack scroll: the first that can reach the foe. */
export function attack(view: GameView, foe: MonsterView): Decision | undefined {
  const { hero, map } = view;
  const { cell: target } = foe;
  const name = theName(foe.kind);

  const { spell } = hero;
  if (spell !== undefined && hero.spellTimer === 0 && strikes(view, spell, foe)) {
    return { action: { type: "cast", target }, reason: `casts ${spell.replaceAll("_", " ")} at ${name}` };
  }
  if (map.canReach(hero.cell, target) && !hero.is("afraid")) {
    return { action: { type: "step", direction: map.directionTo(target)! }, reason: `attacks ${name}` };
  }
  if (hero.equipment.quiver !== undefined && map.lineOfFire("arrow", target).at(-1) === target) {
    return { action: { type: "fire", target }, reason: `shoots at ${name}` };
  }
  const slot =
    hero.health * 2 < hero.maxHealth || view.monsters.length >= 2
      ? (attackScroll(view, foe) ?? novelSlot(hero, (effect) => strikes(view, effect, foe)))
      : undefined;
  if (slot === undefined) return undefined;
  return { action: { type: "use", slot, target }, reason: `reads an attack scroll at ${name}` };
}

function attackScroll({ hero, map }: GameView, { cell }: MonsterView): number | undefined {
  const lightning = knownSlot(hero, "scroll", "lightning");
  if (lightning !== undefined && map.lineOfFire("lightning", cell).includes(cell)) return lightning;
  const fireball = knownSlot(hero, "scroll", "fireball");
  if (fireball === undefined || map.steps(hero.cell, cell) < 3) return undefined;
  return map.lineOfFire("fireball", cell).at(-1) === cell ? fireball : undefined;
}
