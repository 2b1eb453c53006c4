import type { ItemKind } from "@amulets/content";
import { AFRAID } from "../behavior/qualities.js";
import { strike } from "../combat/melee.js";
import { isAlly } from "../creatures/teams.js";
import type { Cell } from "../grid/index.js";
import { alert } from "../monsters/alertness.js";
import { unmask } from "../monsters/disguise.js";
import { compassIndexToward } from "../navigation/directions.js";
import type { Floor, GameState, Hero, Monster } from "../state.js";
import { isRoundCorner, passageAt, SHOTS } from "../terrain/passage.js";
import { canSeeMonster, isHiding } from "./perception.js";

type WeaponKind = Extract<ItemKind, { type: "weapon" }>;

function wielded({ equipment: { weapon } }: Hero): Partial<WeaponKind> | undefined {
  return weapon?.kind.type === "weapon" ? weapon.kind : undefined;
}

function enemyAt(state: GameState, cell: Cell): Monster | undefined {
  const monster = state.floor.occupants[cell];
  return monster && !isAlly(monster) && canSeeMonster(state, monster) ? monster : undefined;
}

/** Whether a blow can pass over a cell, and on in a direction. */
function isOpenAhead({ floor }: GameState, cell: Cell, direction: number): boolean {
  if ((passageAt(floor, cell) & SHOTS) === 0 || floor.occupants[cell] !== undefined) return false;
  return !isRoundCorner(floor, cell, floor.maps.grid.neighbor(cell, direction));
}

/** The neighbours of a cell that a blow from it can reach. */
function reachedFrom(floor: Floor, from: Cell, cells: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !isRoundCorner(floor, from, cell));
}

/** The enemy that a long weapon reaches in a direction, past free ground. */
export function enemyInReach(state: GameState, direction: number): Monster | undefined {
  const { grid } = state.floor.maps;
  const reach = wielded(state.hero)?.reach ?? 1;
  let cell = grid.neighbor(state.hero.cell, direction);
  for (let steps = 1; steps < reach && isOpenAhead(state, cell, direction); steps++)
    cell = grid.neighbor(cell, direction);
  return reach > 1 ? enemyAt(state, cell) : undefined;
}

/** Strikes a monster in a direction, and whomever else the weapon's pattern takes in. */
export function attack(state: GameState, monster: Monster, direction: number): void {
  const { hero, floor } = state;
  if (isHiding(monster)) {
    unmask(state, monster);
    alert(state, monster);
    return;
  }
  hero.energy -= hero.profile.attackToll;
  const pattern = wielded(hero)?.pattern;
  if (pattern === undefined) {
    strike(state, hero, monster);
    return;
  }
  const behind = pattern.includes("pierce") ? [floor.maps.grid.neighbor(monster.cell, direction)] : [];
  const around = pattern.includes("sweep") ? floor.maps.around(hero.cell) : [];
  strikeEach(
    state,
    new Set([
      monster,
      ...[...reachedFrom(floor, monster.cell, behind), ...reachedFrom(floor, hero.cell, around)].flatMap(
        (cell) => enemyAt(state, cell) ?? [],
      ),
    ]),
  );
}

/** The blows that a weapon strikes as the hero steps. */
export function strikeInPassing(state: GameState, from: Cell): void {
  const { hero, floor } = state;
  const pattern = wielded(hero)?.pattern;
  if (pattern === undefined || hero.profile.is & AFRAID) return;
  const { grid } = floor.maps;
  const ahead = pattern.includes("lunge")
    ? [grid.neighbor(hero.cell, compassIndexToward(grid, from, hero.cell))]
    : [];
  const passed = pattern.includes("flail")
    ? floor.maps.around(hero.cell).filter((cell) => grid.steps(cell, from) === 1)
    : [];
  strikeEach(
    state,
    reachedFrom(floor, hero.cell, [...ahead, ...passed]).flatMap((cell) => enemyAt(state, cell) ?? []),
  );
}

function strikeEach(state: GameState, victims: Iterable<Monster>): void {
  for (const victim of victims)
    if (victim.health > 0 && state.hero.health > 0) strike(state, state.hero, victim);
}
