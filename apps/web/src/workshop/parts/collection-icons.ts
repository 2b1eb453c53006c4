import aura from "game-icon:aura";
import barbs from "game-icon:barbed-star";
import biceps from "game-icon:biceps";
import bookCover from "game-icon:book-cover";
import cog from "game-icon:cog";
import crossedSwords from "game-icon:crossed-swords";
import gate from "game-icon:dungeon-gate";
import flame from "game-icon:flame";
import gears from "game-icon:gears";
import highGrass from "game-icon:high-grass";
import imp from "game-icon:imp";
import swirl from "game-icon:magic-swirl";
import maze from "game-icon:maze";
import minions from "game-icon:minions";
import openTreasureChest from "game-icon:open-treasure-chest";
import palette from "game-icon:palette";
import poisonCloud from "game-icon:poison-cloud";
import punchBlast from "game-icon:punch-blast";
import ring from "game-icon:ring";
import potion from "game-icon:round-potion";
import scales from "game-icon:scales";
import sparkles from "game-icon:sparkles";
import speaker from "game-icon:speaker";
import stairs from "game-icon:stairs";
import swordman from "game-icon:swordman";
import upgrade from "game-icon:upgrade";
import trap from "game-icon:wolf-trap";
import type { CollectionName } from "@amulets/content";

export const COLLECTION_ICONS: Readonly<Record<string, string>> = {
  monster: imp,
  item: potion,
  vault: gate,
  class: swordman,
  trap,
  rules: cog,
  sound: speaker,
  tile: palette,
  goal: scales,
  combat: crossedSwords,
  effect: swirl,
  element: flame,
  status: aura,
  trait: barbs,
  stat: biceps,
  table: stairs,
  family: ring,
  variant: sparkles,
  ability: punchBlast,
  level: upgrade,
  terrain: highGrass,
  field: poisonCloud,
  floor: maze,
  spawn: minions,
  loot: openTreasureChest,
  game: bookCover,
  mechanics: gears,
} satisfies Record<CollectionName, string>;
