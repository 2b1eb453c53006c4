import { aimedStepOf, type EffectKind, theName } from "@amulets/content";
import {
  type Action,
  type AimedEffect,
  type Cell,
  type GameView,
  type MonsterView,
  matchupIn,
  type Shot,
} from "@amulets/engine";
import { type AimPreview, nameOfRecord, rangeText } from "@amulets/renderers";
import { nearestMonsters } from "../describe/monsters.js";
import { chanceText } from "../describe/odds.js";

type Magic = Extract<EffectKind, { type: "bolt" | "burst" }>;

/** Something that is about to be shot, thrown or cast. */
export interface Aim {
  readonly shot: Shot;
  /** "Fire", "Throw" */
  readonly verb: string;
  readonly actionAt: (target: Cell) => Action;
}

export function aimOfMagic(view: GameView, effect: AimedEffect, actionAt: Aim["actionAt"]): Aim {
  const magic = magicOf(view, effect);
  const element = magic?.element === undefined ? undefined : view.behavior.elements.get(magic.element);
  const name = magic?.cause ?? nameOfRecord(element ?? { id: effect });
  return { shot: effect, verb: `${magic?.type === "burst" ? "Hurl" : "Cast"} ${name}`, actionAt };
}

/** Undefined for a missile. No aimed effect has a missile's id. */
function magicOf({ behavior }: GameView, shot: Shot): Magic | undefined {
  return aimedStepOf(shot, behavior.effects);
}

/** Only what the hero can see of it, so that it maps no dark ground. */
export function previewOf(view: GameView, shot: Shot, target: Cell): AimPreview {
  const { map, behavior } = view;
  const magic = magicOf(view, shot);
  const path = map.lineOfFire(shot, target);
  const end = path.at(-1);
  const burst = magic?.type === "burst" && end !== undefined ? map.burstAt(end, shot) : [];
  const isVisible = (cell: Cell): boolean => map.isVisible(cell);
  const color = magic?.element === undefined ? undefined : behavior.elements.get(magic.element)?.color;
  return { path: path.filter(isVisible), burst: burst.filter(isVisible), color };
}

/** What the shot would do: "Fire at the rat: 85% to hit." */
export function forecastOf(view: GameView, { shot, verb }: Aim, target: Cell): string {
  const magic = magicOf(view, shot);
  const { path, burst } = previewOf(view, shot, target);
  if (target === view.hero.cell) return `${verb} where?`;
  if (view.map.lineOfFire(shot, target).length === 0) return "No line of fire.";
  const reached = new Set(magic?.type === "burst" ? burst : path);
  const [victim, ...others] = view.monsters.filter(({ cell }) => reached.has(cell));
  const isCaught = magic?.type === "burst" && !magic.sparesUser && reached.has(view.hero.cell);
  const danger = isCaught ? " It will catch you too!" : "";
  if (victim === undefined) {
    const isOutOfReach = view.monsters.some(({ cell }) => cell === target);
    return `${isOutOfReach ? "Out of reach." : `${verb} at nothing.`}${danger}`;
  }
  if (others.length > 0) return `${verb} at ${others.length + 1} monsters.${danger}`;
  const prospect = magic ? harmTo(view, victim, shot) : chanceToHit(view, victim, path.length);
  return `${verb} at ${theName(victim.kind)}${prospect}.${danger}`;
}

function harmTo(view: GameView, victim: MonsterView, effect: AimedEffect): string {
  const damage = matchupIn(view, victim).heroMagic(effect)?.outcomes();
  return damage === undefined ? "" : `: ${rangeText(damage)} damage`;
}

function chanceToHit(view: GameView, victim: MonsterView, steps: number): string {
  // Whether a missile hits doesn't hang on its damage.
  const shot = matchupIn(view, victim).heroShot({ low: 1, high: 1 }, { steps });
  return `: ${chanceText(shot.outcomes())} to hit`;
}

/** The monster after the one on `cell`, or the nearest. Looking also visits items, traps, the stairs and the hero. */
export function nextTarget(view: GameView, cell: Cell | undefined, isLooking: boolean, by: -1 | 1 = 1): Cell {
  const { map, hero, piles, traps, stairs } = view;
  const sights = [...piles, ...traps].map((thing) => thing.cell).concat(stairs ?? []);
  sights.sort((a, b) => map.distanceSquared(hero.cell, a) - map.distanceSquared(hero.cell, b));
  const cells = [
    ...new Set([
      ...nearestMonsters(view).map((monster) => monster.cell),
      ...(isLooking ? [...sights, hero.cell] : []),
    ]),
  ];
  const index = cell === undefined ? -1 : cells.indexOf(cell);
  return cells.at(index < 0 ? 0 : (index + by) % cells.length) ?? cell ?? hero.cell;
}
