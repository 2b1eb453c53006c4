import type { Cell, GameEvent, GameView } from "@amulets/engine";
import type { Sprite } from "../scene/scene.js";
import { kindSprite, monsterSprite } from "../scene/sprites.js";

/** `at` and `duration` are in milliseconds, from the moment that the turn is drawn. */
export type VisualEffect = { readonly at: number; readonly duration: number } & Animation;

type Animation =
  | { readonly type: "flash"; readonly cells: readonly Cell[]; readonly tint: Tint }
  /** It spends an equal time on each cell. */
  | { readonly type: "missile"; readonly cells: readonly Cell[]; readonly sprite: Sprite }
  /** A slain monster, still shown until the blow lands. */
  | { readonly type: "linger"; readonly cell: Cell; readonly sprite: Sprite }
  /** The creature on `from` strikes toward `to`. */
  | { readonly type: "lunge"; readonly from: Cell; readonly to: Cell }
  | { readonly type: "damage"; readonly cell: Cell; readonly amount: number; readonly toHero: boolean }
  | { readonly type: "shake" };

export type Tint = "monster_hurt" | "hero_hurt" | "lightning" | "fire" | "magic";

const FLASH_MS: number = 150;
const MISSILE_MS_PER_CELL: number = 25;
const SHAKE_MS: number = 200;
const DAMAGE_MS: number = 600;
/** A turn of many blows is played faster, so that its last is not shown long after it was felt. */
const LONGEST_WAIT_MS: number = 600;

/** The animation of one action's events, in sequence. `view` is as the action left it. */
export function effectsOf(events: readonly GameEvent[], view: GameView): VisualEffect[] {
  const effects: VisualEffect[] = [];
  let now = 0;
  let hero = view.hero.cell;
  const add = (animation: Animation, duration: number): void => {
    effects.push({ ...animation, at: now, duration });
  };
  const flash = (cells: readonly Cell[], tint: Tint): void => add({ type: "flash", cells, tint }, FLASH_MS);
  const pause = (duration: number): void => {
    now = Math.min(now + duration, LONGEST_WAIT_MS);
  };

  // What happened on the floor above has no place on this one.
  for (const event of events.slice(events.findLastIndex(({ type }) => type === "floor_entered") + 1)) {
    switch (event.type) {
      case "moved":
        hero = event.to;
        break;
      case "teleported":
        hero = event.to;
        flash([hero], "magic");
        break;
      case "missile_flew": {
        const duration = event.cells.length * MISSILE_MS_PER_CELL;
        if (duration > 0)
          add({ type: "missile", cells: event.cells, sprite: kindSprite(event.missile) }, duration);
        pause(duration);
        break;
      }
      case "lightning_struck":
        flash(event.cells, "lightning");
        pause(FLASH_MS / 2);
        break;
      case "fire_burst":
        flash(event.cells, "fire");
        add({ type: "shake" }, SHAKE_MS);
        pause(FLASH_MS / 2);
        break;
      case "monster_hurt": {
        if (event.monster === undefined) break;
        const { id, kind } = event.monster;
        // A survivor may have moved since, and the flash belongs on it.
        const { cell } = view.monsters.find((monster) => monster.id === id) ?? event.monster;
        if (event.killed) {
          effects.push({
            type: "linger",
            cell,
            sprite: monsterSprite(kind),
            at: 0,
            duration: now + FLASH_MS,
          });
        }
        if (event.by === "melee") add({ type: "lunge", from: hero, to: event.monster.cell }, FLASH_MS);
        flash([cell], "monster_hurt");
        add({ type: "damage", cell, amount: event.damage, toHero: false }, DAMAGE_MS);
        if (event.by === "melee" || event.by === "missile") pause(FLASH_MS);
        break;
      }
      case "hero_hurt": {
        const { harm, damage } = event;
        if (harm.by === "melee" && harm.monster)
          add({ type: "lunge", from: harm.monster.cell, to: hero }, FLASH_MS);
        flash([hero], "hero_hurt");
        add({ type: "damage", cell: hero, amount: damage, toHero: true }, DAMAGE_MS);
        if (damage * 4 >= view.hero.maxHealth) add({ type: "shake" }, SHAKE_MS);
        pause(FLASH_MS);
        break;
      }
      case "trap_found":
      case "secret_door_found":
        flash([event.cell], "magic");
        break;
      case "monster_created":
        flash([event.monster.cell], "magic");
        break;
    }
  }
  return effects;
}
