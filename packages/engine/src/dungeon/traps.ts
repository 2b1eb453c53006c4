import { afterDefense } from "../combat/formulas.js";
import { hurtHero } from "../combat/harm.js";
import type { Harm } from "../events.js";
import { defenseOf } from "../hero/hero.js";
import { inflictEffect } from "../items/effects.js";
import { makeNoise } from "../monsters/noise.js";
import type { GameState, Trap } from "../state.js";
import { goDown } from "../turn/floors.js";
import type { Outcome } from "../turn/outcome.js";
import { revealSecretDoor } from "./doors.js";
import { trapAt } from "./floor.js";
import { SECRET_DOOR } from "./terrain.js";

/** The hero has stepped on a trap. It becomes known, and stays armed. */
export function springTrap(state: GameState, trap: Trap): Outcome {
  const { hero, rules, dice } = state;
  const { kind, cell } = trap;
  const harm: Harm = { by: "trap", trap: kind };
  markKnown(state, trap);
  state.emit({ type: "trap_sprung", cell, trap: kind });

  if (kind.damage !== undefined) {
    const roll = dice.within(kind.damage);
    hurtHero(state, kind.ignoresDefense ? roll : afterDefense(rules, roll, defenseOf(hero, rules)), harm);
  }
  if (kind.noise > 0) makeNoise(state, cell, kind.noise);
  if (kind.effect !== undefined && hero.health > 0) inflictEffect(state, kind.effect, { trap });
  return kind.drops && hero.health > 0 ? goDown(state, { fell: true }) : "turn_spent";
}

/** Gives each secret door and hidden trap next to the hero its chance to be found. */
export function searchAround(state: GameState): void {
  const { floor, hero, rules, dice } = state;
  for (let direction = 0; direction < 8; direction++) {
    const cell = floor.maps.grid.neighbor(hero.cell, direction);
    if (floor.terrain[cell] === SECRET_DOOR && dice.oneIn(rules.findOneIn)) revealSecretDoor(state, cell);
    const trap = trapAt(floor, cell);
    if (trap !== undefined && !trap.known && dice.oneIn(rules.findOneIn)) {
      markKnown(state, trap);
      state.emit({ type: "trap_found", cell, trap: trap.kind });
    }
  }
}

function markKnown({ floor }: GameState, trap: Trap): void {
  trap.known = true;
  floor.known.avoid(trap.cell);
}
