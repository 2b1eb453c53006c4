import type { GameData, ItemKind } from "@amulets/content";
import type { Dice } from "../dice.js";
import type { GameState, Item, Look } from "../state.js";
import type { ItemView } from "../view/view.js";

// All are as long as each other, so that different rolls can never spell the same title.
const SYLLABLES: readonly string[] = "ASH BEL COR DUN ETH FAL GRU HEX ITH JOR KEL LUM MOR NIX OST VAE".split(
  " ",
);

/** Deals a colour to each kind of potion and a title to each kind of scroll that has none yet, by id. */
export function dealLooks(
  data: GameData,
  dice: Dice,
  dealt: ReadonlyMap<string, Look> = new Map(),
): Map<string, Look> {
  const looks = new Map(dealt);
  const taken = new Set([...dealt.values()].map(({ name }) => name));
  const needing = (type: ItemKind["type"]): ItemKind[] =>
    data.items.filter((kind) => kind.type === type && !dealt.has(kind.id));

  const colors = dice.shuffled(data.rules.potionColors.filter(({ name }) => !taken.has(name)));
  for (const [index, { id }] of needing("potion").entries()) looks.set(id, colors[index]!);

  for (const { id } of needing("scroll")) {
    let name: string;
    do name = `${rollWord(dice)} ${rollWord(dice)}`;
    while (taken.has(name));
    taken.add(name);
    looks.set(id, { name, color: undefined });
  }
  return looks;
}

export function isKnown({ identified }: GameState, kind: ItemKind): boolean {
  return (kind.type !== "potion" && kind.type !== "scroll") || identified.has(kind.id);
}

export function identify(state: GameState, item: Item): void {
  if (isKnown(state, item.kind)) return;
  state.identified.add(item.kind.id);
  state.emit({ type: "item_identified", item: describeItem(state, item) });
}

/** An item under its true kind. Only a worn one shows its curse. */
export function describeItem(state: GameState, item: Item): ItemView {
  const { kind, count, bonus } = item;
  const { weapon, armor } = state.hero.equipment;
  const cursed = item.cursed && (item === weapon || item === armor);
  return { type: kind.type, kind, look: state.looks.get(kind.id), count, bonus, cursed };
}

/** The same item with its kind left out, unless the hero knows it. */
export function disguised(state: GameState, item: ItemView): ItemView {
  return item.kind === undefined || isKnown(state, item.kind) ? item : { ...item, kind: undefined };
}

function rollWord(dice: Dice): string {
  return Array.from({ length: dice.roll(2, 3) }, () => dice.pick(SYLLABLES)).join("");
}
