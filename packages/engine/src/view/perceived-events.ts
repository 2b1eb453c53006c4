import { perceivedOfFloor } from "../dungeon/events.js";
import type { GameEvent, MonsterRef } from "../events.js";
import { canSee } from "../hero/perception.js";
import { disguised, knownByOf } from "../items/knowledge.js";
import type { GameState } from "../state.js";
import { perceivedOfTerrain } from "../terrain/events.js";
import { fanciedEvent, isHallucinating } from "./hallucination.js";

/** An event as the hero experiences it: whole, with what is hidden left out, or not at all. */
export function asPerceived(state: GameState, event: GameEvent): GameEvent | undefined {
  const noticed = asNoticed(state, event);
  return noticed && isHallucinating(state) ? fanciedEvent(state, noticed) : noticed;
}

function asNoticed(state: GameState, event: GameEvent): GameEvent | undefined {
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
    case "monster_unmasked":
    case "windup_began":
    case "windup_broken":
    case "ability_used":
    case "pushed":
      return isUnseen(event.monster) ? undefined : event;
    case "monster_hurt":
      if (!isUnseen(event.monster))
        return isUnseen(event.attacker) ? { ...event, attacker: undefined } : event;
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
    case "item_equipped":
    case "gear_worn":
    case "item_removed":
    case "item_identified":
    case "item_crumbled":
    case "item_lobbed":
    case "device_failed":
      return { ...event, item: disguised(state, event.item) };
    case "item_used": {
      // One that is known by use is as good as known already.
      const isTelling = knownByOf(event.item.kind!, state.program.behavior) === "use";
      return isTelling ? event : { ...event, item: disguised(state, event.item) };
    }
    case "monster_took":
      return isUnseen(event.monster) ? undefined : { ...event, item: disguised(state, event.item) };
    case "stolen": {
      const monster = isUnseen(event.monster) ? undefined : event.monster;
      return { ...event, monster, item: disguised(state, event.item) };
    }
    case "effect_applied":
      return isUnseen(event.on) ? undefined : event;
    case "moved":
      return event;
    default: {
      const perceived = perceivedOfFloor(state, event);
      return perceived && perceivedOfTerrain(state, perceived);
    }
  }
}

function isUnseen(monster: MonsterRef | undefined): boolean {
  return monster?.id === 0;
}
