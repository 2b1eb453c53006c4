// Where using a thing needn't name it, the player's only clue is what happened last time.
import type { GameEvent, GameView, ItemView } from "@amulets/engine";
import { describeEvents } from "@amulets/renderers";

/** What followed the last use of each unknown kind, by its family and its look. */
export type Trials = ReadonlyMap<string, string>;

const SENTENCES_KEPT: number = 3;

export function trialOf(trials: Trials, item: ItemView): string | undefined {
  return item.kind === undefined ? trials.get(keyOf(item)) : undefined;
}

export function withTrial(trials: Trials, events: readonly GameEvent[], view: GameView): Trials {
  const start = events.findIndex(({ type }) => type === "item_used" || type === "gear_worn");
  const used = events[start];
  if (used === undefined || !("item" in used) || used.item.kind !== undefined) return trials;
  // What comes after its effect is the monsters' doing.
  const end = events.findIndex(({ type }, index) => index > start && type === "effect_applied");
  const results = used.type === "item_used" ? describeEvents(events.slice(start + 1, end + 1), view) : [];
  const text = results.slice(0, SENTENCES_KEPT).map((each) => each.text);
  return new Map(trials).set(keyOf(used.item), text.join(" "));
}

function keyOf({ type, family = type, look }: ItemView): string {
  return `${family} ${look?.name}`;
}
