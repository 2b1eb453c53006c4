import type { GameEvent } from "@amulets/engine";
import type { Supply } from "../knowledge/supplies.js";
import type { Situation } from "../situation.js";
import type { Move } from "./moves.js";
import { spending } from "./plans.js";
import { type Prospects, rivalOf } from "./prospects.js";
import { rehearse, stageFor } from "./rehearsal.js";
import type { Skirmish } from "./skirmish.js";
import { NO_TOLL, type Rival, sumOf, tollOfRounds } from "./tolls.js";

// Prices are risks: what the want of a thing may cost later.
export const ANY_SUPPLY: number = 0.03;
const A_LIFE_SAVED: number = 0.08;
const SPARE: number = 0.15;
/** Of a teleport: for the landing, and for each part of the risk of meeting the same monsters again when whole. */
const A_LANDING: number = 0.05;
const MET_AGAIN: number = 0.2;
/** Below this risk, nothing unknown is gambled on. */
const DIRE: number = 0.3;
/** A monster that has been sent this far is out of the fight for now. */
const FAR_OFF: number = 6;
/** A new hero's saving, times this, is the part of the blows that a seasoned one is spared, up to the most. */
const BY_A_BOON: number = 3.5;
const MOST_BY_A_BOON: number = 0.6;
/** What loses no more than this by being left to the last moment is left till then. */
const KEEPS: number = 0.06;
/** The part of its healing that is left after the blows of the turn that it takes. */
const ANOTHER_DRAUGHT: number = 0.3;
const TRIALS = { known: 4, unknown: 10 } as const;

export interface Remedy {
  readonly move: Move;
  /** The risk that is left, with its price. */
  readonly cost: number;
  /** It will do as well at the last moment, which may never come. */
  readonly canWait: boolean;
}

/** The fight as something spent has left it, before the monsters' answer. */
interface Sequel {
  readonly healed: number;
  readonly rivals: readonly Rival[];
  /** Those that will strike before the hero can act again. */
  readonly atHand: readonly Rival[];
  readonly risk: number;
}

/** What each thing in the pack would do for a chase, the best first. Each is imagined for one turn, and the rest reckoned. */
export function remediesFor(
  fight: Skirmish,
  rivals: readonly Rival[],
  prospects: Prospects,
  risk: number,
  situation: Situation,
): Remedy[] {
  const { healers, escapes, others, longShots, gambles } = fight.aids;
  const supplies = [...healers, ...escapes, ...others, ...longShots, ...(risk > DIRE ? gambles : [])];
  const riskAfter = (sequels: readonly Sequel[], health: number): number => {
    let sum = 0;
    for (const { healed, rivals: left, atHand, risk: added } of sequels) {
      const opening = atHand.reduce((toll, rival) => sumOf(toll, tollOfRounds(rival, 1)), NO_TOLL);
      sum += Math.min(1, added + prospects.best(health + healed, left, opening).risk);
    }
    return sum / sequels.length;
  };
  const remedies = supplies.flatMap((supply) => {
    const price = priceOf(fight, supply, situation);
    return (price >= risk ? [] : spending(fight, supply)).map(({ finish }): Remedy => {
      const trials =
        supply.effect === undefined || longShots.includes(supply) ? TRIALS.unknown : TRIALS.known;
      const sequels = Array.from({ length: trials }, (_, trial) =>
        sequelOf(finish!, supply, trial, { fight, rivals, prospects, situation }),
      );
      // One draught may do no good where several would.
      const more = supply.healing > 0 ? (fight.leftOf(healers) - 1) * supply.healing * ANOTHER_DRAUGHT : 0;
      const left = riskAfter(sequels, fight.health + more);
      const atLast = riskAfter(sequels, Math.min(fight.health, fight.worstTurn));
      return {
        move: finish!,
        cost: left + (1 - left) * price,
        canWait: supply.healing > 0 || (atLast <= left + KEEPS && !fight.isSpare(supply)),
      };
    });
  });
  return remedies.sort((a, b) => a.cost - b.cost);
}

interface Setting {
  readonly fight: Skirmish;
  readonly rivals: readonly Rival[];
  readonly prospects: Prospects;
  readonly situation: Situation;
}

function sequelOf(move: Move, supply: Supply, trial: number, setting: Setting): Sequel {
  const { fight, rivals, prospects, situation } = setting;
  const { bookmaker, view, imagination } = situation;
  if (supply.how === "drop") return { healed: 0, rivals: [], atHand: [], risk: 0 };
  fight.stage ??= stageFor(fight, situation);
  const world = fight.stage;
  world.rewind(trial);
  fight.isImagined = true;
  const events = rehearse(fight, move, world, imagination);
  const { exit, health, statuses, foes } = fight;
  const after = world.monsters.flatMap(({ kind, cell, state, statuses }, index) => {
    const foe = foes[index]!;
    if (foe.health <= 0 || state === "asleep" || foe.mood === "rooted") return [];
    const odds = bookmaker.against({ kind, statuses, raised: foe.raised, maxHealth: foe.maxHealth }, view);
    return { odds, statuses, health: foe.health, steps: fight.chart.steps(cell, fight.cell), index };
  });
  fight.rewind();
  const metAgain = (gone: readonly Rival[]): number =>
    MET_AGAIN * prospects.ofStanding(fight.maxHealth, gone);
  if (exit !== undefined) return { healed: 0, rivals: [], atHand: [], risk: A_LANDING + metAgain(rivals) };

  // What a new status or an ally does shows only in later turns, so it is taken on appraisal's word.
  const hasBoon =
    statuses.some(({ kind }) => !fight.statuses.some((old) => old.kind === kind)) ||
    events.some(({ type }) => type === "monster_status_began");
  const spared = hasBoon ? Math.min(MOST_BY_A_BOON, supply.saving * BY_A_BOON) : 0;
  const isOpen = fight.chart.openSides(fight.cell) > 2;
  const rivalsIn = (some: typeof after, part: number): Rival[] =>
    some.map((foe) => {
      const rival = rivalOf(foe, isOpen || foe.steps <= 1);
      return { ...rival, vigor: rival.vigor * part };
    });
  const near = after.filter(({ steps }) => steps <= FAR_OFF);
  const wasAtHand = ({ index, steps }: (typeof after)[number]): boolean =>
    steps === 1 && index < fight.foes.length && fight.stepsTo(fight.foes[index]!) === 1;
  return {
    healed:
      health > 0
        ? health + blowsIn(events) - fight.health
        : Math.min(supply.healing, blowsIn(events) - fight.health),
    rivals: rivalsIn(near, 1 - spared),
    atHand: rivalsIn(near.filter(wasAtHand), 1),
    risk: metAgain(
      rivalsIn(
        after.filter(({ steps }) => steps > FAR_OFF),
        1,
      ),
    ),
  };
}

function blowsIn(events: readonly GameEvent[]): number {
  let damage = 0;
  for (const event of events)
    if (event.type === "hero_hurt" && event.harm.by === "melee") damage += event.damage;
  return damage;
}

/** The more that a thing can do, and the fewer are left, the dearer it is. */
function priceOf(fight: Skirmish, supply: Supply, { options, hoard }: Situation): number {
  const { escapes, shields, healing, saving, renews } = supply;
  const power = escapes || shields ? 1 : Math.min(1, Math.max(saving, healing / fight.maxHealth));
  const scarcity = 0.6 + 0.4 / Math.max(1, fight.left(supply));
  const isIdle = supply.how !== "ability" && hoard.isSpare(fight.belongings.pack[supply.slot]!.kind);
  const discount = renews ? 0 : isIdle ? SPARE : 1;
  return ((ANY_SUPPLY + A_LIFE_SAVED * power) * scarcity * discount * options.thrift) / 100;
}
