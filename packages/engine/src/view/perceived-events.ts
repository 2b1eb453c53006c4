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
    case "monster_status_began":
    case "monster_status_ended":
    case "monster_teleported":
    case "monster_transformed":
    case "monster_vanished":
    case "pushed":
      return isUnseen(event.monster) ? undefined : event;
    case "monster_hurt":
      if (!isUnseen(event.monster)) return event;
      return event.by === "melee" ? { ...event, monster: undefined } : undefined;
    case "monster_shrieked":
    case "hero_missed":
    case "blow_missed":
      return isUnseen(event.monster) ? { ...event, monster: undefined } : event;
    case "hero_hurt":
      if (!("monster" in event.harm) || !isUnseen(event.harm.monster)) return event;
      return { ...event, harm: { ...event.harm, monster: undefined } };
    case "door_opened":
      return event.byHero || canSee(state, event.cell) ? event : undefined;
    case "missile_broke":
      return canSee(state, event.cell) ? event : undefined;
    case "missile_flew":
    case "lightning_struck":
    case "bolt_flew":
    case "burst_spread":
    case "fire_burst": {
      const cells = event.cells.filter((cell) => canSee(state, cell));
      return cells.length > 0 || event.byHero ? { ...event, cells } : undefined;
    }
    case "item_seen":
    case "item_picked_up":
    case "item_dropped":
      return { ...event, item: disguised(state, event.item) };
    case "stolen": {
      const monster = isUnseen(event.monster) ? undefined : event.monster;
      return { ...event, monster, item: disguised(state, event.item) };
    }
    case "effect_applied":
      return isUnseen(event.on) ? undefined : event;
    default:
      return event;
  }
}

function isUnseen(monster: MonsterRef | undefined): boolean {
  return monster?.id === 0;
}
