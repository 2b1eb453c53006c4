import { familyOf, type SoundEvent } from "@amulets/content";
import type { GameEvent, GameView } from "@amulets/engine";
import { effectIn, elementIn, statusIn } from "../words/magic.js";

const PLAIN: Readonly<Partial<Record<GameEvent["type"], SoundEvent>>> = {
  refused: "refused",
  bumped: "bump",
  door_opened: "door_open",
  door_closed: "door_close",
  secret_door_found: "found",
  trap_found: "found",
  stairs_unsealed: "found",
  floor_left: "stairs",
  monster_shrieked: "shriek",
  monster_missed: "miss",
  hero_missed: "miss",
  blow_missed: "miss",
  missile_flew: "shoot",
  missile_broke: "breaks",
  monster_transformed: "teleport",
  monster_vanished: "teleport",
  pushed: "bump",
  hindered: "bump",
  item_dropped: "drop",
  item_removed: "drop",
  item_crumbled: "breaks",
  device_failed: "refused",
  monster_unmasked: "shriek",
  windup_broken: "breaks",
  level_reached: "found",
  floor_climbed: "stairs",
  secret_passage_found: "found",
  guardian_fell: "found",
  way_out_opened: "found",
  monster_trapped: "trap",
  barred: "bump",
  unlocked: "door_open",
  washed_up: "bump",
  fell: "trap",
  item_lost: "drop",
  field_exploded: "fire",
};

/** The sounds of one action's events, in order, and each once. */
export function soundsOf(events: readonly GameEvent[], view: GameView): SoundEvent[] {
  return [...new Set(events.flatMap((event) => soundOf(event, view) ?? []))];
}

function soundOf(event: GameEvent, { hero, behavior }: GameView): SoundEvent | SoundEvent[] | undefined {
  switch (event.type) {
    case "monster_hurt":
      return event.killed ? "kill" : "hit";
    case "hero_hurt": {
      const isLow = (health: number): boolean => health * 4 < hero.maxHealth;
      const fellLow = event.health > 0 && isLow(event.health) && !isLow(event.health + event.damage);
      return fellLow ? ["hurt", "low_health"] : "hurt";
    }
    case "trap_sprung":
      return event.trap.noise > 0 ? "alarm" : "trap";
    case "item_picked_up":
      return event.item.type === "gold" || event.item.type === "amulet" ? event.item.type : "pick_up";
    case "item_equipped":
      return event.slot === "quiver" ? "quiver" : (familyOf(event.item, behavior).sound ?? "wield");
    case "gear_worn":
      return familyOf(event.item, behavior).sound ?? "wield";
    case "item_used":
      return familyOf(event.item, behavior).sound ?? (event.item.type === "device" ? "shoot" : "read");
    case "item_lobbed":
      return ["shoot", "breaks"];
    case "windup_began":
      return event.ability.sound ?? "alarm";
    case "ability_used":
      return event.ability.windup > 0 ? undefined : event.ability.sound;
    case "field_began":
      return event.by === "element" ? undefined : behavior.elements.get(event.field.element ?? "")?.sound;
    case "said":
      return event.effect.sound;
    case "condition_began":
      return event.isRenewed ? undefined : statusIn(event).sound;
    case "monster_status_began":
      return event.isRenewed ? undefined : event.status.sound;
    case "teleported":
    case "monster_teleported":
      return event.isRush ? undefined : "teleport";
    case "monster_confused":
      return behavior.statuses.get("confused")?.sound;
    case "lightning_struck":
    case "fire_burst":
    case "bolt_flew":
    case "burst_spread":
      return elementIn(event, behavior)?.sound ?? "shoot";
    case "stolen":
      return event.item.type === "gold" ? "gold" : "pick_up";
    case "effect_applied":
      return event.worked ? effectIn(event).sound : undefined;
    case "run_ended":
      return event.ending.type === "won" ? "win" : "death";
    default:
      return PLAIN[event.type];
  }
}
