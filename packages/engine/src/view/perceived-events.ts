import type { GameEvent, MonsterRef } from "../events.js";
import { canSee } from "../hero/perception.js";
import { disguised } from "../items/looks.js";
import type { GameState } from "../state.js";

/** An event as the hero experiences it: whole, with what is hidden left out, or not at all. */
export function asPerceived(state: GameState, event: GameEvent): GameEvent | undefined {
  switch (event.type) {
    case "monster_woke":
    case "monster_fled":
    case "monster_confused":
    case "monster_created":
    case "monster_drained":
    case "monster_missed":
      return isUnseen(event.monster) ? undefined : event;
    case "monster_hurt":
      if (!isUnseen(event.monster)) return event;
      return event.by === "melee" ? { ...event, monster: undefined } : undefined;
    case "monster_shrieked":
    case "hero_missed":
      return isUnseen(event.monster) ? { ...event, monster: undefined } : event;
    case "hero_hurt":
      if (!("monster" in event.harm) || !isUnseen(event.harm.monster)) return event;
      return { ...event, harm: { by: event.harm.by, monster: undefined } };
    case "door_opened":
      return event.byHero || canSee(state, event.cell) ? event : undefined;
    case "missile_broke":
      return canSee(state, event.cell) ? event : undefined;
    case "missile_flew":
    case "lightning_struck":
    case "fire_burst": {
      const cells = event.cells.filter((cell) => canSee(state, cell));
      return cells.length > 0 || event.byHero ? { ...event, cells } : undefined;
    }
    case "item_seen":
    case "item_picked_up":
    case "item_dropped":
      return { ...event, item: disguised(state, event.item) };
    default:
      return event;
  }
}

function isUnseen(monster: MonsterRef | undefined): boolean {
  return monster?.id === 0;
}
