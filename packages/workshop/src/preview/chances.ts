import { type GameData, type ItemKind, includesFloor, type Rules, type TrapKind } from "@amulets/content";

/** How likely a kind is on each floor, and in a whole run. */
export interface Chances {
  /** For each floor from the first: its share of what is placed there, and the chance that there is at least one. */
  readonly floors: readonly { readonly depth: number; readonly share: number; readonly chance: number }[];
  /** The chance of at least one on all the floors together, and how many there are on average. */
  readonly inARun: number;
  readonly meanInARun: number;
}

/** @internal */
export function depthsOf({ lastFloor }: Rules): number[] {
  return Array.from({ length: lastFloor }, (_, index) => index + 1);
}

/** Among the items scattered on each floor. A vault's treasure comes on top. */
export function itemChances({ items, rules }: GameData, item: ItemKind): Chances {
  return chancesOf(item, rules, (depth) => ({
    kinds: items,
    count: rules.itemsBase + Math.floor(depth / rules.floorsPerExtraItem),
  }));
}

/** Among the traps scattered on each floor. A vault's traps come on top. */
export function trapChances({ traps, rules }: GameData, trap: TrapKind): Chances {
  return chancesOf(trap, rules, (depth) => {
    const mayDrop = depth < rules.lastFloor && !rules.amuletFloors.includes(depth);
    return {
      kinds: traps.filter(({ drops }) => mayDrop || !drops),
      count: rules.trapsBase + Math.floor(depth / rules.floorsPerExtraTrap),
    };
  });
}

function chancesOf<Kind extends ItemKind | TrapKind>(
  kind: Kind,
  rules: Rules,
  drawOn: (depth: number) => { kinds: readonly Kind[]; count: number },
): Chances {
  let none = 1;
  let meanInARun = 0;
  const floors = depthsOf(rules).map((depth) => {
    const { kinds, count } = drawOn(depth);
    const here = kinds.filter((each) => includesFloor(each.floors, depth));
    const total = here.reduce((sum, { frequency }) => sum + frequency, 0);
    const share = here.includes(kind) && total > 0 ? kind.frequency / total : 0;
    none *= (1 - share) ** count;
    meanInARun += share * count;
    return { depth, share, chance: 1 - (1 - share) ** count };
  });
  return { floors, inARun: 1 - none, meanInARun };
}
