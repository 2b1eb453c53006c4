import type { Color } from "@amulets/content";
import type { GameEvent, GameView } from "@amulets/engine";
import { badgeOf } from "../scene/badges.js";
import { FRIENDLY, rgb } from "../scene/colors.js";
import { itemSprite, monsterSprite } from "../scene/sprites.js";
import { statusIn } from "../words/magic.js";
import { animateAttack } from "./attacks.js";
import {
  DAMAGE_MS,
  FLASH_MS,
  MAGIC_MS,
  newTimeline,
  SHAKE_MS,
  type Timeline,
  type VisualEffect,
} from "./timeline.js";

const GOLD: Color = rgb(0xffd878);

/** The animation of one action's events, in sequence. `view` is as the action left it. */
export function effectsOf(events: readonly GameEvent[], view: GameView): VisualEffect[] {
  const timeline = newTimeline(view);
  // What happened on the floor above has no place on this one.
  for (const event of events.slice(events.findLastIndex(({ type }) => type === "floor_entered") + 1)) {
    animateAttack(event, view, timeline);
    animateChange(event, view, timeline);
  }
  return timeline.effects;
}

/** What moves, changes, appears or goes. */
function animateChange(event: GameEvent, view: GameView, timeline: Timeline): void {
  const { hero, add, pause, flash, glow, ring, linger, cellOf } = timeline;
  switch (event.type) {
    case "moved":
      timeline.hero = event.to;
      break;
    case "teleported":
      timeline.hero = event.to;
      flash([event.to], "magic");
      break;
    case "pushed":
      if (event.monster === undefined) timeline.hero = event.to;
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
    case "level_reached":
      ring(hero, "magic", GOLD);
      add({ type: "label", cell: hero, text: "level up" }, DAMAGE_MS * 2);
      break;
    case "washed_up":
      if (event.monster === undefined) timeline.hero = event.to;
      break;
    case "monster_dropped":
      linger(event.monster.cell, monsterSprite(event.monster.kind));
      break;
    case "item_lost":
    case "item_withdrawn":
      linger(event.cell, itemSprite(event.item, view.behavior));
      break;
    case "unlocked":
    case "light_changed":
      if (event.type === "unlocked" || event.isLit) ring(event.cell, "magic", GOLD);
      break;
    case "secret_passage_found":
    case "trap_found":
    case "secret_door_found":
      flash([event.cell], "magic");
      break;
    case "monster_created":
      flash([event.monster.cell], "magic");
      break;
  }
}
