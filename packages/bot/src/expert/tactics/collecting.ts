import { familyOf } from "@amulets/content";
import type { Cell, PileView } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Belongings } from "../knowledge/belongings.js";
import { LAST_RESORT } from "../knowledge/ways.js";
import type { Situation, Tactic } from "../situation.js";
import { hasPrices } from "./shopping.js";
import { pickOf, TRIFLE, worthOf } from "./worth.js";

export const AT_HAND: number = 6;

/** Picks up and fetches what is of use. It goes out of its way for gold only where that buys something. */
export function collecting({ ways }: Situation, reach: "at_hand" | "anywhere"): Tactic {
  const guide = ways.newGuide();
  let piles: readonly PileView[] = [];
  let judgedWith: Belongings | undefined;
  let wanted: Cell[] = [];

  return (situation: Situation): Decision | undefined => {
    const { view, belongings, chart, options, larder } = situation;
    if (
      belongings !== judgedWith ||
      view.piles.length !== piles.length ||
      view.piles[0]?.cell !== piles[0]?.cell
    ) {
      piles = view.piles;
      judgedWith = belongings;
      wanted = wantedOf(situation, piles);
    }
    const { cell } = view.hero;
    if (wanted.includes(cell) || (view.itemHere?.type === "gold" && view.monsters.length === 0)) {
      const { itemHere } = view;
      const isAsItSeemed =
        itemHere !== undefined && (itemHere.type === "gold" || worthOf(situation, itemHere) > 0);
      if (view.canPickUp && isAsItSeemed)
        return { action: { type: "pick_up" }, reason: "picks up what's here" };
      if (!view.hero.is("aloft")) situation.discarded.add(cell);
      wanted = wanted.filter((other) => other !== cell);
    }
    if (
      reach === "at_hand" &&
      !wanted.some((other) => chart.steps(cell, other) <= AT_HAND && chart.strangeness(other) < 0.5)
    )
      return undefined;
    const isInHaste = situation.isDiving && !larder.isShort;
    const limit = reach === "at_hand" ? AT_HAND : isInHaste ? options.detour_steps : LAST_RESORT - 1;
    return situation.stepTo(guide.aimAt(ways.vacant(wanted)).next(cell, limit), "goes to an item");
  };
}

function wantedOf(situation: Situation, piles: readonly PileView[]): Cell[] {
  const { view, belongings, chart, discarded, ways } = situation;
  const { hero, map } = view;
  if (piles.length === 0) return [];
  const room = view.rules.packSlots - hero.packLoad;
  // What it would drop to make room, it must not pick up again.
  const least = room > 0 ? 0 : Math.min(...belongings.pack.map((item) => worthOf(situation, item)));
  const worthAt = ({ item, cell }: PileView): number => {
    if (chart.perils.has(cell) || discarded.has(cell) || item.wasDropped || item.price !== undefined)
      return 0;
    if (item.type === "gold" && hasPrices(view.behavior)) return TRIFLE;
    const isInDoubt = hero.is("hallucinating") && cell !== hero.cell && map.isVisible(cell);
    const worth = isInDoubt ? 2 * TRIFLE : worthOf(situation, item);
    const fits = room > 0 || joinsStack(situation, item) || worth >= least + 1;
    return fits && worth > (room > 1 ? 0 : TRIFLE) ? worth : 0;
  };
  const worths = new Map(piles.map((pile) => [pile.cell, worthAt(pile)]));
  const passedOver = view.pileChoices.flatMap((cells) => {
    const offered = piles.filter(({ cell }) => cells.includes(cell) && worths.get(cell)! > 0);
    const pick = pickOf(situation, offered);
    return cells.filter((cell) => cell !== pick?.cell);
  });
  ways.avoid(passedOver);
  return [...worths.keys()].filter((cell) => worths.get(cell)! > 0 && !passedOver.includes(cell));
}

function joinsStack({ view: { hero, behavior } }: Situation, item: PileView["item"]): boolean {
  const { stacks, bulky } = familyOf(item, behavior);
  return stacks && !bulky && hero.pack.some(({ kind, look }) => kind === item.kind && look === item.look);
}
