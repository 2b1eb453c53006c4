import { HALLUCINATING } from "../behavior/qualities.js";
import type { GameEvent, MonsterRef } from "../events.js";
import type { Cell } from "../grid/index.js";
import { newItem } from "../items/item.js";
import { describeItem, disguised } from "../items/knowledge.js";
import { QuickDice } from "../quick-dice.js";
import type { GameState } from "../state.js";
import type { ItemView } from "./view.js";

export function isHallucinating({ hero }: GameState): boolean {
  return (hero.profile.is & HALLUCINATING) !== 0;
}

/** It changes each turn, and draws no dice, so that looking changes nothing. */
function fancy<Choice>({ turn, seed }: GameState, cell: Cell, choices: readonly Choice[]): Choice {
  const dice = new QuickDice();
  dice.restart(Math.imul(turn, 65_599) + cell + seed);
  return dice.pick(choices)!;
}

export function fanciedMonster<Seen extends Pick<MonsterRef, "kind" | "cell">>(
  state: GameState,
  monster: Seen,
): Seen {
  return { ...monster, kind: fancy(state, monster.cell, state.data.monsters) };
}

export function fanciedItem(state: GameState, cell: Cell): ItemView {
  return disguised(state, describeItem(state, newItem(fancy(state, cell, state.data.items))));
}

/** An event with other monsters, and other things on the floor, than it really has. */
export function fanciedEvent(state: GameState, event: GameEvent): GameEvent {
  if (event.type === "item_seen") return { ...event, item: fanciedItem(state, event.cell) };
  const fancied = <Holder extends object>(holder: Holder): Holder => {
    const refs = Object.entries(holder).filter(
      ([key, ref]) => ref && (key === "monster" || key === "attacker" || key === "on"),
    );
    return { ...holder, ...Object.fromEntries(refs.map(([key, ref]) => [key, fanciedMonster(state, ref)])) };
  };
  return event.type === "hero_hurt" ? { ...event, harm: fancied(event.harm) } : fancied(event);
}
