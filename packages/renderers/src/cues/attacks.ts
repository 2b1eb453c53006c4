import type { GameEvent, GameView } from "@amulets/engine";
import { itemSprite, kindSprite, monsterSprite } from "../scene/sprites.js";
import { elementIn } from "../words/magic.js";
import { DAMAGE_MS, doublesBack, FLASH_MS, MAGIC_MS, RING_MS, SHAKE_MS, type Timeline } from "./timeline.js";

const MISSILE_MS_PER_CELL: number = 25;

/** Blows, shots, bolts and wind-ups. */
export function animateAttack(event: GameEvent, view: GameView, timeline: Timeline): void {
  const { hero, add, pause, flash, ring, linger, cellOf } = timeline;
  switch (event.type) {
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
      add(
        { type: "flash", cells: event.cells, tint, color, shape },
        MAGIC_MS * (doublesBack(event.cells) ? 2 : 1),
      );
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
    case "windup_began":
    case "windup_broken":
    case "ability_used": {
      const cell = event.monster ? cellOf(event.monster) : hero;
      if (event.type === "windup_broken") add({ type: "label", cell, text: "foiled" }, DAMAGE_MS);
      else ring(cell, event.type === "windup_began" || event.ability.windup > 0 ? "fire" : "magic");
      break;
    }
    case "field_exploded":
      add({ type: "flash", cells: event.cells, tint: "fire", shape: "burst" }, RING_MS);
      add({ type: "shake" }, SHAKE_MS);
      break;
  }
}
