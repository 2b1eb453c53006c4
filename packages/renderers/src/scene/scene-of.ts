import type { Cell, GameView, MonsterView } from "@amulets/engine";
import { badgeOf } from "./badges.js";
import { knownGround } from "./ground-of.js";
import type { Mood, Scene, SceneTerrain, Thing } from "./scene.js";
import { heroSprite, itemSprite, monsterSprite, trapSprite } from "./sprites.js";

/** The light is one picture, which grows as the square of this. */
const FARTHEST_LIGHT: number = 32;

/** The floor as the hero knows it. Its terrain is read from the view, so draw it before the next action. */
export function sceneOf(view: GameView): Scene {
  const { map, hero, rules, depth, light, stairsUp } = view;
  const choices = view.pileChoices.flat();
  const things: Thing[] = [
    ...view.traps.map(({ kind, cell }): Thing => ({ type: "trap", id: 0, cell, sprite: trapSprite(kind) })),
    ...view.piles.map(
      ({ item, cell }): Thing => ({
        type: "item",
        id: 0,
        cell,
        sprite: itemSprite(item, view.behavior),
        ...(choices.includes(cell) && { isChoice: true }),
      }),
    ),
    ...view.sensed.map(
      ({ kind, cell }): Thing => ({
        type: "monster",
        id: 0,
        cell,
        sprite: monsterSprite(kind),
        isSensed: true,
      }),
    ),
    ...view.allies.map((ally) => ({ ...monsterThing(ally), isAlly: true })),
    ...view.monsters.map(monsterThing),
    {
      type: "hero",
      id: 0,
      cell: hero.cell,
      sprite: heroSprite(hero.classKind),
      health: hero.health / hero.maxHealth,
      badges: hero.statuses.map(({ kind }) => badgeOf(kind)),
    },
  ];
  return {
    width: map.width,
    height: map.height,
    stage: String(depth),
    depth,
    band: Math.min(rules.amuletFloors.filter((floor) => floor < depth).length, rules.amuletFloors.length - 1),
    style: view.style,
    // Short sight shows in what is visible. It must not zoom the map.
    sightRadius: Math.max(rules.sightRadius, Math.min(FARTHEST_LIGHT, hero.stats.get("sight") ?? 0)),
    hero: hero.cell,
    terrainAt: (cell: Cell): SceneTerrain => map.terrainAt(cell),
    isVisible: (cell: Cell): boolean => map.isVisible(cell),
    stairsUp: stairsUp !== view.stairs || (view.heading === "up" && view.canAscend) ? stairsUp : undefined,
    hasDoorways: view.hasDoorways,
    darkness: light && {
      reach: Math.min(FARTHEST_LIGHT, light.reach),
      isDark: (cell: Cell): boolean => view.isDark(cell),
    },
    ground: knownGround(view),
    things,
    threats: threatsOf(view.marks),
  };
}

function monsterThing(monster: MonsterView): Thing {
  return {
    type: "monster",
    id: monster.id,
    cell: monster.cell,
    sprite: monsterSprite(monster.kind),
    health: monster.health / monster.maxHealth,
    mood: moodOf(monster),
    badges: monster.statuses.map(({ kind }) => badgeOf(kind)),
    windup: monster.windup,
  };
}

function threatsOf(marks: GameView["marks"]): Map<Cell, number> {
  const soonestLast = marks.toSorted((a, b) => b.actionsLeft - a.actionsLeft);
  return new Map(soonestLast.map(({ cell, actionsLeft }) => [cell, actionsLeft]));
}

/** @internal */
export function moodOf({ asleep, afraid, fleeing, confused }: MonsterView): Mood | undefined {
  if (asleep) return "asleep";
  if (afraid) return "afraid";
  if (confused) return "confused";
  return fleeing ? "fleeing" : undefined;
}
