import type { RunRecord } from "../batch/batch.js";
import type { Amount } from "../measures/sample.js";
import type { Gauges } from "../report/gauges.js";
import type { ReportHeader } from "../report/header.js";
import type { SeedSample } from "../stats/by-seed.js";
import { type Estimate, limitedTo } from "../stats/estimate.js";
import {
  closeCallsOn,
  damageOn,
  diedUnguarded,
  heroOn,
  hitsAKillOn,
  kindsShared,
  middleFloor,
  restsOn,
  type Share,
} from "./amounts.js";
import { type Builds, type ItemPick, watchBuilds, watchGear, watchPicks } from "./builds.js";
import { evennessOf, ratioIn, shareIn } from "./estimates.js";

/** Of the runs that reached a floor. A figure is absent if fewer than two seeds gave it. */
export interface FloorFigures {
  readonly floor: number;
  readonly reached: number;
  /** The runs in which it held an Amulet, a guardian or the monster to win by. */
  readonly guarded: number;
  readonly damage?: Estimate;
  readonly closeCalls?: Estimate;
  /** Of the decisions. */
  readonly rests?: Estimate;
  readonly hitsAKill?: Estimate;
  /** On arrival. `blow` is the middle of its melee damage. */
  readonly health?: Estimate;
  readonly strength?: Estimate;
  readonly defense?: Estimate;
  readonly blow?: Estimate;
  /** What most heroes arrived in, from the commonest, with the runs. */
  readonly gear: readonly { readonly id: string; readonly runs: number }[];
}

/** The curve, the builds and the variety of some runs. */
export interface ShapeSummary {
  /** The floors that any run reached. */
  readonly floors: readonly FloorFigures[];
  readonly classes: Readonly<Record<string, readonly FloorFigures[]>>;
  /** These are the measures of the same names. `leastDamageShare` is from floor 2 on. */
  readonly restShare?: Estimate;
  readonly leastDamageShare?: Estimate;
  readonly unguardedDeathShare?: Estimate;
  /** For two runs that reach the first floor, the middle one and the last. */
  readonly sharedKinds: readonly {
    readonly floor: number;
    readonly pairs: number;
    readonly share: Estimate;
  }[];
  readonly builds: Builds;
  readonly offers: readonly ItemPick[];
}

/** Undefined unless every run that could tell of its shape did, which those of the first release don't. */
export function watchShape(
  gauges: Gauges,
  { game }: ReportHeader,
  buildFloor?: number,
): () => ShapeSummary | undefined {
  const { lastFloor, classes } = game;
  const shaped = gauges.measure(({ details, stopped }) =>
    stopped ? undefined : details?.floors[0]?.shape !== undefined,
  );
  const floorsOf = (counts: (run: RunRecord) => boolean): FloorGauges[] =>
    Array.from({ length: lastFloor }, (_, at) => watchFloor(gauges, at + 1, counts));
  const all = floorsOf(() => true);
  const byClass = classes.map(({ id }) => ({ id, floors: floorsOf((run) => run.class === id) }));
  const rests = gauges.share(restsOn());
  const unguarded = gauges.measure(diedUnguarded);
  const shared = [...new Set([1, middleFloor(lastFloor), lastFloor])].map((floor) => ({
    floor,
    sample: gauges.measure(kindsShared(floor)),
  }));
  const readBuilds = watchBuilds(gauges, buildFloor ?? middleFloor(lastFloor));
  const readPicks = watchPicks(gauges);
  const read = (floors: readonly FloorGauges[]): FloorFigures[] =>
    floors.map((floor) => floor.read()).filter(({ reached }) => reached > 0);

  return () => {
    if (shaped.count === 0 || shaped.total < shaped.count) return undefined;
    const damages = all.slice(1).map(({ damage }) => damage);
    return {
      floors: read(all),
      classes: Object.fromEntries(byClass.map(({ id, floors }) => [id, read(floors)])),
      restShare: ifEnough(rests, shareIn),
      leastDamageShare: damages.filter(({ count }) => count > 0).length > 1 ? evennessOf(damages) : undefined,
      unguardedDeathShare: unguarded.count > 0 ? unguarded.rate() : undefined,
      sharedKinds: shared.flatMap(({ floor, sample }) =>
        sample.count > 0 ? { floor, pairs: sample.count, share: shareIn(sample) } : [],
      ),
      builds: readBuilds(),
      offers: readPicks(),
    };
  };
}

interface FloorGauges {
  readonly damage: SeedSample;
  read(): FloorFigures;
}

function watchFloor(gauges: Gauges, floor: number, counts: (run: RunRecord) => boolean): FloorGauges {
  const isHere = (run: RunRecord): boolean => run.floor >= floor && counts(run);
  const mean = (amount: Amount): SeedSample =>
    gauges.measure((run) => (isHere(run) ? amount(run) : undefined));
  const ratio = (share: Share): SeedSample => gauges.share((run) => (isHere(run) ? share(run) : undefined));
  const guarded = mean((run) => run.details?.floors[floor - 1]?.shape?.guarded);
  const [damage, closeCalls] = [mean(damageOn(floor)), mean(closeCallsOn(floor))];
  const [rests, hits] = [ratio(restsOn(floor)), ratio(hitsAKillOn(floor))];
  const [health, strength] = [mean(heroOn(floor, "health")), mean(heroOn(floor, "strength"))];
  const [defense, blow] = [mean(heroOn(floor, "defense")), mean(heroOn(floor, "damage"))];
  const readGear = watchGear(gauges, floor, isHere);
  const anyMean = (sample: SeedSample): Estimate => sample.mean();
  const fromZero = (estimate: Estimate | undefined): Estimate | undefined =>
    estimate && limitedTo(estimate, 0, Number.POSITIVE_INFINITY);
  return {
    damage,
    read: () => ({
      floor,
      reached: guarded.count,
      guarded: guarded.total,
      damage: fromZero(ifEnough(damage, anyMean)),
      closeCalls: fromZero(ifEnough(closeCalls, anyMean)),
      rests: ifEnough(rests, shareIn),
      hitsAKill: fromZero(ifEnough(hits, (sample) => ratioIn(sample, 1))),
      health: fromZero(ifEnough(health, anyMean)),
      strength: ifEnough(strength, anyMean),
      defense: ifEnough(defense, anyMean),
      blow: ifEnough(blow, anyMean),
      gear: readGear(),
    }),
  };
}

function ifEnough(sample: SeedSample, estimate: (sample: SeedSample) => Estimate): Estimate | undefined {
  return sample.seeds < 2 ? undefined : estimate(sample);
}
