import type { FieldKind, TerrainKind } from "@amulets/content";
import type { GameEvent, MonsterRef } from "../events.js";
import type { Cell } from "../grid/index.js";
import { canSee } from "../hero/perception.js";
import { disguised } from "../items/knowledge.js";
import type { GameState } from "../state.js";
import type { ItemView } from "../view/view.js";

/** In all of these, `cells` are those in sight, and `monster` is absent for the hero. */
export type TerrainEvent =
  /** `from` and `to` are undefined for a bare floor, wall or door. */
  | {
      readonly type: "terrain_changed";
      readonly cells: readonly Cell[];
      readonly from: TerrainKind | undefined;
      readonly to: TerrainKind | undefined;
      readonly by: "step" | "element" | "time" | "tide" | "effect";
    }
  /** The hero can't go there, or lacks its key. It cost no turn. */
  | { readonly type: "barred"; readonly cell: Cell; readonly terrain: TerrainKind }
  | { readonly type: "unlocked"; readonly cell: Cell; readonly terrain: TerrainKind; readonly key: ItemView }
  /** One that couldn't stay where it was has been put on the nearest cell where it can. */
  | {
      readonly type: "washed_up";
      readonly from: Cell;
      readonly to: Cell;
      readonly terrain: TerrainKind | undefined;
      readonly monster?: MonsterRef;
    }
  /** The hero, who is on the next floor by the end of the action. A monster has `monster_dropped`. */
  | { readonly type: "fell"; readonly cell: Cell; readonly terrain: TerrainKind }
  | {
      readonly type: "item_lost";
      readonly item: ItemView;
      readonly cell: Cell;
      readonly to: TerrainKind | FieldKind;
    }
  | { readonly type: "item_washed_up"; readonly item: ItemView; readonly from: Cell; readonly to: Cell }
  /** By a `[spill]`; or by an element, where terrain feeds it or another field turns into it. */
  | {
      readonly type: "field_began";
      readonly field: FieldKind;
      readonly cells: readonly Cell[];
      readonly by: "effect" | "element";
    }
  | { readonly type: "field_exploded"; readonly field: FieldKind; readonly cells: readonly Cell[] };

export type TerrainRefusal = never;

/** One of these events as the hero experiences it. Any other is returned as it is. */
export function perceivedOfTerrain(state: GameState, event: GameEvent): GameEvent | undefined {
  switch (event.type) {
    case "terrain_changed":
    case "field_began":
    case "field_exploded": {
      const cells = event.cells.filter((cell) => canSee(state, cell));
      return cells.length > 0 ? { ...event, cells } : undefined;
    }
    case "washed_up":
      return event.monster?.id === 0 ? undefined : event;
    case "unlocked":
      return { ...event, key: disguised(state, event.key) };
    case "item_lost":
      return canSee(state, event.cell) ? { ...event, item: disguised(state, event.item) } : undefined;
    case "item_washed_up":
      return canSee(state, event.from) && canSee(state, event.to)
        ? { ...event, item: disguised(state, event.item) }
        : undefined;
    default:
      return event;
  }
}
