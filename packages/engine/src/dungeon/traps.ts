import { setOff } from "../behavior/effects.js";
import { occasionOf } from "../behavior/occasion.js";
import { rollAmount } from "../behavior/program.js";
import { afterDefense } from "../combat/formulas.js";
import { hurtHero } from "../combat/harm.js";
import { statOf } from "../creatures/stats.js";
import type { Harm } from "../events.js";
import { makeNoise } from "../monsters/noise.js";
import type { GameState, Trap } from "../state.js";
import { goDown } from "../turn/floors.js";
import type { Outcome } from "../turn/outcome.js";
import { revealSecretDoor } from "./doors.js";
import { trapAt } from "./floor.js";
import { SECRET_DOOR } from "./terrain.js";

/** The hero has stepped on a trap. It becomes known, and stays armed. */
export function springTrap(state: GameState, trap: Trap): Outcome {
  const { hero, rules } = state;
  const { kind, cell } = trap;
  const occasion = { ...occasionOf(state, "trap", hero, hero), trap: kind };
  const harm: Harm = { by: "trap", trap: kind };
  markKnown(state, trap);
  state.emit({ type: "trap_sprung", cell, trap: kind });

  if (kind.damage !== undefined) {
    const roll = rollAmount(kind.damage, occasion);
    hurtHero(state, kind.ignoresDefense ? roll : afterDefense(rules, roll, statOf(hero, "defense")), harm);
  }
  if (kind.noise > 0) makeNoise(state, cell, kind.noise);
  if (kind.effect !== undefined && hero.health > 0) setOff(kind.effect, occasion);
  return kind.drops && hero.health > 0 ? goDown(state, { fell: true }) : "turn_spent";
}

/** Gives each secret door and hidden trap next to the hero its chance to be found. */
export function searchAround(state: GameState): void {
  const { floor, hero, rules, dice } = state;
  for (let direction = 0; direction < 8; direction++) {
    const cell = floor.maps.grid.neighbor(hero.cell, direction);
    if (floor.terrain[cell] === SECRET_DOOR && dice.oneIn(rules.findOneIn)) revealSecretDoor(state, cell);
    const trap = trapAt(floor, cell);
    if (trap !== undefined && !trap.known && dice.oneIn(rules.findOneIn)) findTrap(state, trap);
  }
}

export function findTrap(state: GameState, trap: Trap): void {
  markKnown(state, trap);
  state.emit({ type: "trap_found", cell: trap.cell, trap: trap.kind });
}

function markKnown({ floor }: GameState, trap: Trap): void {
  trap.known = true;
  floor.known.avoid(trap.cell);
}
