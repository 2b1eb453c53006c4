import type { TrapKind } from "@amulets/content";
import type { GameEvent, MonsterRef } from "../events.js";
import type { Cell } from "../grid/index.js";
import { canSee } from "../hero/perception.js";
import { disguised } from "../items/knowledge.js";
import type { GameState } from "../state.js";
import type { ItemView } from "../view/view.js";

export type FloorEvent =
  /** In place of `floor_left`: the hero has gone up from `depth`. From floor 1, a win follows. */
  | { readonly type: "floor_climbed"; readonly depth: number }
  /** The `message` of a `[floor]`, after `floor_entered`. */
  | { readonly type: "floor_felt"; readonly message: string }
  | { readonly type: "secret_passage_found"; readonly cell: Cell }
  /** A `[light]` has changed the light around a cell. */
  | { readonly type: "light_changed"; readonly cell: Cell; readonly isLit: boolean }
  | { readonly type: "monster_trapped"; readonly monster: MonsterRef; readonly trap: TrapKind }
  /** It has dropped to the floor below, and is gone. */
  | { readonly type: "monster_dropped"; readonly monster: MonsterRef }
  /** It was one of a choice, and another was taken. */
  | { readonly type: "item_withdrawn"; readonly item: ItemView; readonly cell: Cell }
  /** The last guardian is dead, and the stairs down are open. */
  | { readonly type: "guardian_fell" }
  /** All is done but the climb out. */
  | { readonly type: "way_out_opened" };

export type FloorRefusal =
  | "no_stairs_up_here"
  /** They take only one who has every Amulet. */
  | "climb_needs_amulets"
  /** The stairs up of floor 1, before the goal is met or in a game that isn't won by escape. */
  | "no_way_out"
  | "stairs_guarded";

/** One of these events as the hero experiences it. Any other is returned as it is. */
export function perceivedOfFloor(state: GameState, event: GameEvent): GameEvent | undefined {
  switch (event.type) {
    case "monster_trapped":
    case "monster_dropped":
      return event.monster.id === 0 ? undefined : event;
    case "light_changed":
      return state.floor.maps.sight.has(event.cell) && canSee(state, state.hero.cell) ? event : undefined;
    case "item_withdrawn":
      return { ...event, item: disguised(state, event.item) };
    default:
      return event;
  }
}
