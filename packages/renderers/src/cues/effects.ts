import type { Color } from "@amulets/content";
import type { Cell, GameEvent, GameView, MonsterRef } from "@amulets/engine";
import { badgeOf } from "../scene/badges.js";
import type { Sprite } from "../scene/scene.js";
import { FRIENDLY, itemSprite, kindSprite, monsterSprite, rgb } from "../scene/sprites.js";
import { elementIn, statusIn } from "../words/magic.js";

/** `at` and `duration` are in milliseconds, from the moment that the turn is drawn. */
export type VisualEffect = { readonly at: number; readonly duration: number } & Animation;

type Animation =
  | {
      readonly type: "flash";
      readonly cells: readonly Cell[];
      readonly tint: Tint;
      /** An element's or a status's, in place of the tint's. */
      readonly color?: Color | undefined;
      /** The cells of a bolt are in order of flight, and come again if it bounces. A ring spreads from its cell. */
      readonly shape?: "bolt" | "burst" | "ring" | undefined;
    }
  /** It spends an equal time on each cell. */
  | {
      readonly type: "missile";
      readonly cells: readonly Cell[];
      readonly sprite: Sprite;
      readonly isLobbed?: boolean;
    }
  /** A monster that is slain, gone or changed, still shown until the blow lands. */
  | { readonly type: "linger"; readonly cell: Cell; readonly sprite: Sprite }
  /** The creature on `from` strikes toward `to`. */
  | { readonly type: "lunge"; readonly from: Cell; readonly to: Cell }
  | { readonly type: "damage"; readonly cell: Cell; readonly amount: number; readonly toHero: boolean }
  /** A blow or a shot missed the creature on `cell`. */
  | { readonly type: "miss"; readonly cell: Cell }
  /** A word or a sign that rises from a cell. */
  | { readonly type: "label"; readonly cell: Cell; readonly text: string }
  | { readonly type: "shake" };

export type Tint = "monster_hurt" | "hero_hurt" | "lightning" | "fire" | "magic";

const FLASH_MS: number = 150;
/** Long enough for its colour to be seen. */
const MAGIC_MS: number = 280;
const MISSILE_MS_PER_CELL: number = 25;
const RING_MS: number = 450;
const GOLD: Color = rgb(0xffd878);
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
  const glow = (cell: Cell, color?: Color): void =>
    add({ type: "flash", cells: [cell], tint: "magic", color }, MAGIC_MS);
  const ring = (cell: Cell, tint: Tint, color?: Color): void =>
    add({ type: "flash", cells: [cell], tint, color, shape: "ring" }, RING_MS);
  const linger = (cell: Cell, sprite: Sprite): void => {
    effects.push({ type: "linger", cell, sprite, at: 0, duration: now + FLASH_MS });
  };
  // A monster may have moved since, and what marks it belongs on it.
  const cellOf = (monster: MonsterRef): Cell =>
    ([...view.monsters, ...view.allies].find(({ id }) => id === monster.id) ?? monster).cell;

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
          add(
            { type: "missile", cells: event.cells, sprite: kindSprite(event.missile, view.behavior) },
            duration,
          );
        pause(duration);
        break;
      }
      case "item_lobbed": {
        const { cells } = event;
        if (cells.length === 0) break;
        const sprite = itemSprite(event.item, view.behavior);
        const duration = FLASH_MS + cells.length * MISSILE_MS_PER_CELL;
        add({ type: "missile", cells: [hero, ...cells], sprite, isLobbed: true }, duration);
        pause(duration);
        ring(cells.at(-1)!, "magic", sprite.color);
        break;
      }
      case "lightning_struck":
      case "bolt_flew":
      case "fire_burst":
      case "burst_spread": {
        const { color } = elementIn(event, view.behavior) ?? {};
        const shape = event.type === "lightning_struck" || event.type === "bolt_flew" ? "bolt" : "burst";
        const tint =
          event.type === "lightning_struck" ? "lightning" : event.type === "fire_burst" ? "fire" : "magic";
        // One that doubles back takes longer, so that the eye can follow it.
        const bounces = shape === "bolt" && new Set(event.cells).size < event.cells.length;
        add({ type: "flash", cells: event.cells, tint, color, shape }, MAGIC_MS * (bounces ? 2 : 1));
        if (shape === "burst") add({ type: "shake" }, SHAKE_MS);
        pause(FLASH_MS / 2);
        break;
      }
      case "monster_hurt": {
        if (event.monster === undefined) break;
        const cell = cellOf(event.monster);
        if (event.killed) linger(cell, monsterSprite(event.monster.kind));
        if (event.by === "melee") add({ type: "lunge", from: hero, to: event.monster.cell }, FLASH_MS);
        if (event.by === "stray_melee" && event.attacker)
          add({ type: "lunge", from: event.attacker.cell, to: event.monster.cell }, FLASH_MS);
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
      case "blow_missed": {
        if (event.monster === undefined) {
          if (!event.byHero) add({ type: "miss", cell: hero }, DAMAGE_MS);
          break;
        }
        const { cell } = event.monster;
        add(
          event.byHero ? { type: "lunge", from: hero, to: cell } : { type: "lunge", from: cell, to: hero },
          FLASH_MS,
        );
        add({ type: "miss", cell: event.byHero ? cellOf(event.monster) : hero }, DAMAGE_MS);
        pause(FLASH_MS);
        break;
      }
      case "monster_missed":
        add({ type: "miss", cell: cellOf(event.monster) }, DAMAGE_MS);
        break;
      case "hero_missed":
        add({ type: "miss", cell: hero }, DAMAGE_MS);
        break;
      case "pushed":
        if (event.monster === undefined) hero = event.to;
        flash(
          [event.from, event.to].filter((cell) => view.map.isVisible(cell)),
          "magic",
        );
        if (event.monster === undefined) add({ type: "shake" }, SHAKE_MS);
        break;
      case "monster_teleported":
      case "monster_vanished":
        linger(event.monster.cell, monsterSprite(event.monster.kind));
        glow(event.monster.cell);
        break;
      case "monster_transformed":
        linger(event.monster.cell, monsterSprite(event.from));
        glow(cellOf(event.monster));
        break;
      case "stolen":
        if (event.monster === undefined) break;
        add(
          {
            type: "missile",
            cells: [hero, event.monster.cell],
            sprite: itemSprite(event.item, view.behavior),
          },
          MAGIC_MS,
        );
        pause(FLASH_MS);
        break;
      case "condition_began":
        glow(hero, badgeOf(statusIn(event)).color);
        break;
      case "monster_status_began":
        glow(cellOf(event.monster), badgeOf(event.status).color);
        break;
      case "monster_unmasked":
        ring(cellOf(event.monster), "monster_hurt");
        add({ type: "label", cell: cellOf(event.monster), text: "!" }, DAMAGE_MS);
        break;
      case "swapped":
        glow(cellOf(event.monster), FRIENDLY);
        break;
      case "windup_began":
      case "windup_broken":
      case "ability_used": {
        const cell = event.monster ? cellOf(event.monster) : hero;
        if (event.type === "windup_broken") add({ type: "label", cell, text: "foiled" }, DAMAGE_MS);
        else ring(cell, event.type === "windup_began" || event.ability.windup > 0 ? "fire" : "magic");
        break;
      }
      case "level_reached":
        ring(hero, "magic", GOLD);
        add({ type: "label", cell: hero, text: "level up" }, DAMAGE_MS * 2);
        break;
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
