import { explainEffectKind, theName } from "@amulets/content";
import type { Cell, GameView, KnownTerrain, TrapView } from "@amulets/engine";
import { capitalized, heroSprite, rangeText, terrainSprite, trapSprite } from "@amulets/renderers";
import type { Description } from "../state.js";
import { effectLines, natureLines, speedLines, statusLines } from "./behavior.js";
import { describeItem } from "./items.js";
import { flavorOf, line } from "./lines.js";
import { describeMonster } from "./monsters.js";
import { shownStatsOf } from "./status.js";

const TERRAIN: Readonly<Record<KnownTerrain, string>> = {
  unexplored: "Unexplored",
  wall: "Wall",
  floor: "Floor",
  cave_floor: "Cave floor",
  closed_door: "Closed door",
  open_door: "Open door",
  stairs: "Stairs down",
};

/** All that the hero knows of a cell, the topmost first. */
export function describeCell(view: GameView, cell: Cell): Description[] {
  const { hero, map } = view;
  const isHere = (thing: { readonly cell: Cell }): boolean => thing.cell === cell;
  const things = [
    ...(isHere(hero) ? [describeHero(view)] : []),
    ...view.monsters.filter(isHere).map((monster) => describeMonster(view, monster)),
    ...view.piles.filter(isHere).map(({ item }) => describeItem(view, item)),
    ...view.traps.filter(isHere).map((trap) => describeTrap(view, trap)),
  ];
  const terrain = map.terrainAt(cell);
  if (things.length > 0 && (terrain === "floor" || terrain === "cave_floor")) return things;

  const lines = [];
  if (terrain === "stairs" && view.stairsSealed)
    lines.push(line("Sealed until you take this floor's Amulet.", "warning"));
  if (terrain !== "unexplored" && !map.isVisible(cell))
    lines.push(line("Out of sight: as you remember it.", "hint"));
  return [...things, { title: TERRAIN[terrain], sprite: terrainSprite(terrain), lines }];
}

function describeHero(view: GameView): Description {
  const { hero, behavior } = view;
  const { classKind, spell } = hero;
  const stats = shownStatsOf(view).flatMap(({ id, name, value }) => [
    line(`${name} ${value}.`),
    ...flavorOf(behavior.stats.get(id)),
  ]);
  // A gift's own spell is told with the gift.
  const isGranted = spell !== undefined && hero.statuses.some(({ kind }) => kind.casts === spell);
  const lines = [
    line(`Health ${hero.health}/${hero.maxHealth}.`),
    ...statusLines(hero.statuses, behavior, "you"),
    ...(isGranted ? effectLines(view, spell) : []),
    ...speedLines(hero.speed),
    ...stats,
    ...natureLines(classKind, behavior, "you"),
  ];
  return { title: `You, ${theName(classKind)}`, sprite: heroSprite(classKind), lines };
}

export function describeTrap({ behavior }: GameView, { kind }: TrapView): Description {
  const facts = [
    kind.damage &&
      `Does ${kind.damage.formula ?? rangeText(kind.damage)} damage${kind.ignoresDefense ? "" : ", less your defense"}.`,
    kind.effect && explainEffectKind(kind.effect, { behavior, isUnaimed: true }),
    kind.noise > 0 && "Makes a noise that wakes monsters.",
    kind.drops && "Drops you to the next floor.",
  ];
  const effect = kind.effect === undefined ? undefined : behavior.effects.get(kind.effect);
  const lines = [
    ...facts.flatMap((fact) => (fact ? line(fact, "warning") : [])),
    ...flavorOf(effect),
    ...flavorOf(kind),
  ];
  return { title: capitalized(kind.name), sprite: trapSprite(kind), lines };
}
