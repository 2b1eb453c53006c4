import type { Cell, PileView } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Belongings } from "../knowledge/belongings.js";
import { type Foe, isRouted } from "../knowledge/foe.js";
import { LAST_RESORT } from "../knowledge/ways.js";
import type { Situation, Tactic } from "../situation.js";
import { worthOf } from "./worth.js";

const AT_HAND: number = 6;

/** Whether an errand may lead over a dangerous trap. */
export type Urgency = "if_safe" | "at_any_cost";

function limitOf(urgency: Urgency): number | undefined {
  return urgency === "if_safe" ? LAST_RESORT - 1 : undefined;
}

/** Picks up and fetches what is of use. It goes out of its way for no gold, which wins nothing. */
export function collecting({ ways }: Situation, reach: "at_hand" | "anywhere"): Tactic {
  const guide = ways.newGuide();
  let piles: readonly PileView[] = [];
  let judgedWith: Belongings | undefined;
  let wanted: Cell[] = [];

  return (situation: Situation): Decision | undefined => {
    const { view, belongings, chart, options } = situation;
    if (
      belongings !== judgedWith ||
      view.piles.length !== piles.length ||
      view.piles[0]?.cell !== piles[0]?.cell
    ) {
      piles = view.piles;
      judgedWith = belongings;
      const room = view.rules.packSlots - belongings.pack.length;
      // What it would drop to make room, it must not pick up again.
      const isWanted = ({ item, cell }: PileView): boolean =>
        !chart.traps.has(cell) &&
        (worthOf(view, item) > (room > 1 ? 0 : 1) ? room > 0 || joinsStack(belongings, item) : false);
      wanted = piles.filter(isWanted).map(({ cell }) => cell);
    }
    const { cell } = view.hero;
    if (wanted.includes(cell) || (view.itemHere?.type === "gold" && view.monsters.length === 0)) {
      if (view.canPickUp) return { action: { type: "pick_up" }, reason: "picks up what's here" };
      wanted = wanted.filter((other) => other !== cell);
    }
    if (
      reach === "at_hand" &&
      !wanted.some((other) => chart.steps(cell, other) <= AT_HAND && chart.strangeness(other) < 0.5)
    )
      return undefined;
    const limit =
      reach === "at_hand" ? AT_HAND : situation.isDiving ? options.detour_steps : limitOf("if_safe");
    return situation.stepTo(guide.aimAt(wanted).next(cell, limit), "goes to an item");
  };
}

function joinsStack({ pack }: Belongings, { type, kind, look }: PileView["item"]): boolean {
  return (
    (type === "potion" || type === "scroll") && pack.some((item) => item.kind === kind && item.look === look)
  );
}

export function fetchingAmulet({ ways }: Situation, urgency: Urgency): Tactic {
  const guide = ways.newGuide();
  return (situation: Situation): Decision | undefined => {
    const { amulet, view } = situation;
    if (amulet === undefined) return undefined;
    if (amulet === view.hero.cell) return { action: { type: "pick_up" }, reason: "takes the Amulet" };
    return situation.stepTo(
      guide.aimAt([amulet]).next(view.hero.cell, limitOf(urgency)),
      "makes for the Amulet",
    );
  };
}

export function exploring({ ways, chart }: Situation, urgency: Urgency): Tactic {
  const guide = ways.newGuide();
  return (situation: Situation): Decision | undefined =>
    situation.stepTo(
      guide.aimAt(chart.frontier).next(situation.view.hero.cell, limitOf(urgency)),
      "explores",
    );
}

/** Takes the stairs, but never past an Amulet. */
export function descending({ ways }: Situation, urgency: Urgency): Tactic {
  const guide = ways.newGuide();
  return (situation: Situation): Decision | undefined => {
    const { stairs, hero } = situation.view;
    if (stairs === undefined || situation.needsAmulet) return undefined;
    if (stairs === hero.cell) return { action: { type: "descend" }, reason: "goes down the stairs" };
    return situation.stepTo(guide.aimAt([stairs]).next(hero.cell, limitOf(urgency)), "walks to the stairs");
  };
}

/** Does a tactic only on the floors that it dives through. */
export function whileDiving(tactic: Tactic): Tactic {
  return (situation: Situation): Decision | undefined => (situation.isDiving ? tactic(situation) : undefined);
}

/** Does a tactic in place of resting, which heals no faster, if no monster could be roused by it. */
export function whileHurtAndAlone(tactic: Tactic): Tactic {
  return (situation: Situation): Decision | undefined => {
    const { chart, sightings, view, options } = situation;
    if (!situation.isBelow(options.rest_below) || situation.isBelow(25)) return undefined;
    const isNear = (foe: Foe): boolean =>
      chart.steps(foe.cell, view.hero.cell) <= AT_HAND + (isRouted(foe, view.rules) ? 1 : foe.nature.sight);
    return sightings.foes.some(isNear) ? undefined : tactic(situation);
  };
}
