import { RELENTLESS, STATIONARY } from "../behavior/qualities.js";
import { ON_THE_SPOT, strayDirection } from "../combat/confusion.js";
import { creatureAt } from "../creatures/creature.js";
import { areInSameRoom } from "../creatures/places.js";
import { maxHealthOf } from "../creatures/stats.js";
import { closeChoice } from "../dungeon/spoils.js";
import { refTo } from "../hero/perception.js";
import { isOfFamily } from "../items/item.js";
import { describeItem } from "../items/knowledge.js";
import type { GameState, Monster } from "../state.js";
import { useAbilities } from "./abilities.js";
import { seesHero, startHunting } from "./alertness.js";
import { MOST_LOOT } from "./monster.js";
import { lunge, walkTo } from "./movement.js";

/** What a monster that is awake may do in place of the usual. True if that took its action. */
export function tryWiles(state: GameState, monster: Monster): boolean {
  if (monster.profile.is & RELENTLESS && monster.state !== "fleeing") startHunting(state, monster);
  if (monster.state !== "wandering" || (monster.profile.is & STATIONARY && seesHero(state, monster))) {
    if (useAbilities(state, monster, seesHero(state, monster) ? state.hero : undefined)) return true;
  }
  if (monster.profile.is & STATIONARY) return false;
  return goesAstray(state, monster) || fetches(state, monster);
}

function goesAstray(state: GameState, monster: Monster): boolean {
  const direction = monster.profile.strays > 0 ? strayDirection(state, monster) : undefined;
  if (direction === undefined) return false;
  if (direction !== ON_THE_SPOT)
    lunge(state, monster, state.floor.maps.grid.neighbor(monster.cell, direction));
  return true;
}

function fetches(state: GameState, monster: Monster): boolean {
  const { floor } = state;
  const { seeks } = monster.profile;
  if (seeks.length === 0 || monster.health < maxHealthOf(monster) || monster.loot.length >= MOST_LOOT)
    return false;
  const pile = floor.piles.find(
    ({ item, cell }) =>
      // A win may depend on an Amulet.
      isOfFamily(item, seeks) &&
      item.kind.type !== "amulet" &&
      (creatureAt(state, cell) ?? monster) === monster &&
      !item.kind.wards &&
      areInSameRoom(state, monster.cell, cell),
  );
  if (pile === undefined || (pile.cell !== monster.cell && !walkTo(state, monster, pile.cell))) return false;
  if (pile.cell === monster.cell && monster.health > 0 && floor.piles.includes(pile)) {
    floor.piles.splice(floor.piles.indexOf(pile), 1);
    monster.loot = [...monster.loot, pile.item];
    closeChoice(state, pile.cell);
    state.emit({
      type: "monster_took",
      monster: refTo(state, monster),
      item: describeItem(state, pile.item),
    });
  }
  return true;
}
