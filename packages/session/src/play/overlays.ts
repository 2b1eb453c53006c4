import type { Behavior } from "@amulets/content";
import { type Cell, type Game, NO_CELL } from "@amulets/engine";
import { UNREACHABLE } from "@amulets/engine/grid";
import { type Floor, isAlly, type Monster, stateOf, TERRAIN_NAMES } from "@amulets/engine/inspect";
import {
  badgeOf,
  groundOf,
  type Intent,
  type Intention,
  kindSprite,
  monsterSprite,
  type Scene,
  type SceneTerrain,
  type Thing,
  trapSprite,
} from "@amulets/renderers";
import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import { ask } from "../pages/ask.js";
import { type Run, tell } from "./run.js";

export type Overlay = "show_map" | "show_distances" | "show_monsters";

export function isOverlay(intent: Intent | undefined): intent is Overlay {
  return intent === "show_map" || intent === "show_distances" || intent === "show_monsters";
}

export function toggle<Member>(set: Set<Member>, member: Member): void {
  if (!set.delete(member)) set.add(member);
}

/** Switches an overlay on or off. A run that could still be scored asks first, and is then marked and saved. */
export function switchOverlay(
  app: App,
  stage: { readonly run: Run; save(): void },
  shown: Set<Overlay>,
  overlay: Overlay,
): void {
  const { run } = stage;
  const agree = (): void => {
    app.pages.close();
    run.unscored = "a debugging overlay was used";
    tell(run, line("With an overlay used, this run won't be scored.", "warning"));
    stage.save();
    toggle(shown, overlay);
  };
  if (run.game.view.ending !== undefined || run.unscored !== undefined) toggle(shown, overlay);
  else {
    ask(app, "Give up this run's score?", "That key shows what the hero can't know.", [
      { label: "No", key: "n", run: (): void => app.pages.close() },
      { label: "Yes", key: "y", run: agree },
    ]);
  }
}

/** A scene with what the hero can't know laid over it. */
export function withOverlays(scene: Scene, game: Game, overlays: ReadonlySet<Overlay>): Scene {
  if (overlays.size === 0) return scene;
  const { floor } = stateOf(game);
  const showsMap = overlays.has("show_map");
  const showsMonsters = overlays.has("show_monsters");
  const known = (type: Thing["type"]): Thing[] => scene.things.filter((thing) => thing.type === type);
  return {
    ...scene,
    ...(showsMap && {
      terrainAt: (cell: Cell): SceneTerrain => TERRAIN_NAMES[floor.terrain[cell] ?? -1] ?? "unexplored",
      ...trueGround(floor, scene),
    }),
    things: [
      ...(showsMap ? trueFittings(floor, game.view.behavior) : [...known("trap"), ...known("item")]),
      ...(showsMap || showsMonsters ? trueMonsters(floor) : known("monster")),
      ...known("hero"),
    ],
    isWholeMap: showsMap,
    distances: overlays.has("show_distances") ? distancesFrom(floor, scene.hero) : undefined,
    intentions: showsMonsters ? intentionsOf(floor) : undefined,
  };
}

function trueGround({ ground, plot, stairs }: Floor, scene: Scene): Partial<Scene> {
  const fields = (ground?.layers ?? []).flatMap(({ kind, strengths }) =>
    [...strengths].flatMap((strength, cell) => (strength > 0 ? { kind, cell, strength } : [])),
  );
  const light = plot?.light;
  return {
    ground: ground && groundOf({ featureAt: (cell) => ground.kindAt(cell), fields }),
    stairsUp: plot?.stairsUp === stairs ? scene.stairsUp : plot?.stairsUp,
    darkness: light &&
      scene.darkness && { ...scene.darkness, isDark: (cell: Cell): boolean => light.isDark(cell) },
  };
}

function trueFittings({ traps, piles }: Floor, behavior: Behavior): Thing[] {
  return [
    ...traps.map(({ kind, cell }): Thing => ({ type: "trap", id: 0, cell, sprite: trapSprite(kind) })),
    ...piles.map(
      ({ item, cell }): Thing => ({ type: "item", id: 0, cell, sprite: kindSprite(item.kind, behavior) }),
    ),
  ];
}

function trueMonsters({ monsters }: Floor): Thing[] {
  return monsters.filter(({ health }) => health > 0).map(trueMonster);
}

function trueMonster(monster: Monster): Thing {
  const { id, cell, kind, health, maxHealth, profile, statuses, state, windup } = monster;
  return {
    type: "monster",
    id,
    cell,
    sprite: monsterSprite(kind),
    health: health / Math.max(health, maxHealth + profile.extraHealth),
    badges: statuses.map((running) => badgeOf(running.kind)),
    mood: state === "asleep" || state === "fleeing" ? state : undefined,
    isAlly: isAlly(monster),
    windup,
  };
}

function distancesFrom({ maps, terrain }: Floor, hero: Cell): Map<Cell, number> {
  const map = maps.distancesFrom(hero);
  const distances = new Map<Cell, number>();
  for (let cell = 0; cell < terrain.length; cell++) {
    const distance = map.at(cell);
    if (distance !== UNREACHABLE) distances.set(cell, distance);
  }
  return distances;
}

function intentionsOf({ monsters }: Floor): Intention[] {
  return monsters
    .filter(({ health }) => health > 0)
    .map(({ cell, state, destination, lastKnown }) => {
      const goal = state === "hunting" ? lastKnown : state === "wandering" ? destination : NO_CELL;
      return { cell, state, goal: goal === NO_CELL ? undefined : goal };
    });
}
