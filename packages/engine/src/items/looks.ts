import type { Family, GameData, ItemKind } from "@amulets/content";
import { behaviorOf, familyOf, hasLooks } from "@amulets/content";
import type { Dice } from "../dice.js";
import type { Look } from "../state.js";

// All are as long as each other, so that different rolls can never spell the same title.
const SYLLABLES: readonly string[] = "ASH BEL COR DUN ETH FAL GRU HEX ITH JOR KEL LUM MOR NIX OST VAE".split(
  " ",
);

/** Deals a look to each kind that needs one and has none yet, by id, one family after another. */
export function dealLooks(
  data: GameData,
  dice: Dice,
  dealt: ReadonlyMap<string, Look> = new Map(),
): Map<string, Look> {
  const behavior = behaviorOf(data);
  const looks = new Map(dealt);
  for (const family of [...behavior.families.values()].filter(hasLooks)) {
    const kinds = data.items.filter((kind) => familyOf(kind, behavior) === family);
    const taken = new Set(kinds.map(({ id }) => dealt.get(id)?.name));
    const stock = stockOf(family, data);
    const spare = stock && dice.shuffled(stock.filter(({ name }) => !taken.has(name)));
    for (const [index, { id }] of kinds.filter((kind) => !dealt.has(kind.id)).entries())
      looks.set(id, spare?.[index] ?? rollTitle(dice, taken));
  }
  return looks;
}

/** Whether a kind could have been dealt a look, though the content may have changed since. */
export function suits(look: Look, kind: ItemKind, data: GameData): boolean {
  const family = familyOf(kind, behaviorOf(data));
  return (
    hasLooks(family) &&
    (family.looks !== undefined || (family.dealt === "colors") === (look.color !== undefined))
  );
}

/** Undefined for titles, which never run out. */
function stockOf({ looks, dealt }: Family, { rules }: GameData): readonly Look[] | undefined {
  return looks ?? (dealt === "colors" ? rules.potionColors : undefined);
}

function rollTitle(dice: Dice, taken: Set<string | undefined>): Look {
  let name: string;
  do name = `${rollWord(dice)} ${rollWord(dice)}`;
  while (taken.has(name));
  taken.add(name);
  return { name, color: undefined };
}

function rollWord(dice: Dice): string {
  return Array.from({ length: dice.roll(2, 3) }, () => dice.pick(SYLLABLES)).join("");
}
