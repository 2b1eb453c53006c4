import { backstageOf, type Game } from "../game.js";
import { groundFacts } from "../terrain/storage.js";
import { noveltiesOf } from "./novelties.js";

const FNV_BASIS: number = 0x811c9dc5;

/** Three characters that sum up a game's state, so that two runs can be seen to part. */
export function checksumOf(game: Game): string {
  const { turn, dice, hero, floor } = backstageOf(game).state;
  const facts = [
    turn,
    dice.draws,
    floor.depth,
    floor.piles.length,
    hero.cell,
    hero.health,
    hero.strength,
    hero.gold,
  ];
  for (const { count } of hero.pack) facts.push(count);
  for (const { bonus, particulars } of [...hero.pack, ...hero.gear])
    if (particulars) facts.push(bonus, particulars.charges ?? 0);
  for (const { cell, health } of floor.monsters) facts.push(cell, health);
  for (const { windup } of floor.monsters) if (windup) facts.push(windup.aim, windup.actionsLeft);
  if (floor.ground !== undefined) facts.push(...groundFacts(floor));
  for (const creature of [hero, ...floor.monsters]) {
    if (creature.statuses.length + creature.raised.size === 0 && creature.energy === 0) continue;
    const { statuses = [], raised = [], energy } = noveltiesOf(creature);
    facts.push(
      ...[...statuses, ...raised].map(([, value]) => value),
      ...(energy === undefined ? [] : [energy]),
    );
  }
  return ((facts.reduce(mix, FNV_BASIS) >>> 0) % 36 ** 3).toString(36).padStart(3, "0");
}

/** 32-bit FNV-1a, in hex. It catches accidents and casual edits; it is no signature. */
export function checksumOfText(text: string): string {
  let hash = FNV_BASIS;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}
