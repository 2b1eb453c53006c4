import type { Attack, HitsTable } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import type { Runner, Seeds } from "../batch/batch.js";
import { addTo } from "../batch/counts.js";
import { checkSeeds } from "../measures/lanes.js";
import { checkFloor } from "../measures/measure.js";
import type { Watch } from "../measures/watch.js";
import { measuringPlayer, type PlayerChoice } from "../players/choice.js";
import { sum } from "../stats/estimate.js";
import type { Hits, Sparring } from "./sparring.js";

/** The runs that `hitsOnFloor` plays, and the floor at which it tries their heroes. */
export interface ArrivalPlan extends PlayerChoice {
  readonly data: GameData;
  readonly floor: number;
  readonly seeds: Seeds;
}

/** The hits table of the heroes who reach a floor. */
export interface ArrivalHits extends HitsTable {
  readonly floor: number;
  readonly player: string;
  /** By class: the runs that were played, and those that arrived. */
  readonly heroes: Readonly<Record<string, { readonly runs: number; readonly arrived: number }>>;
  /** Each attack that any hero of a class had, with how many did. */
  readonly attacks: readonly (Attack & { readonly heroes: number })[];
  /** The floor's own monsters first. `present` is the share of the arrivals whose floor had one. */
  readonly rows: readonly (HitsTable["rows"][number] & { readonly present: number })[];
}

const ATTACKS: readonly (keyof Hits)[] = ["melee", "bow", "spell"];

/** Plays runs, and has each hero that reaches a floor strike every kind of monster with what it has then. */
export async function hitsOnFloor(
  runner: Runner,
  plan: ArrivalPlan,
  watch: Watch = {},
): Promise<ArrivalHits> {
  const { data, floor, seeds, playerOptions } = plan;
  checkFloor(floor, data);
  checkSeeds(seeds);
  const player = measuringPlayer(data, plan);
  const classes = data.classes.map(({ id }) => id);
  const tallies = new Map(
    classes.map((id): [string, ClassTally] => [id, { runs: 0, arrived: 0, attacks: new Map() }]),
  );
  const present = new Map<string, number>();
  const batch = { data, player, playerOptions, seeds, classes, hitsOn: [floor] };
  for await (const run of runner.play(batch, { signal: watch.signal })) {
    const [sparring] = run.sparring ?? [];
    count(tallies.get(run.class)!, sparring);
    for (const id of sparring?.present ?? []) addTo(present, id);
    watch.onRun?.();
  }

  const columns = data.classes.flatMap(({ id: classId, name: className }) =>
    ATTACKS.flatMap((kind) => {
      const tally = tallies.get(classId)!.attacks.get(kind);
      return tally ? { attack: { classId, className, kind, name: kind, heroes: tally.heroes }, tally } : [];
    }),
  );
  const arrivals = sum([...tallies.values()], ({ arrived }) => arrived);
  const rows = data.monsters.map(({ id, name, floors, hp, defense }) => ({
    ...{ id, name, floors, hp, defense },
    present: (present.get(id) ?? 0) / Math.max(1, arrivals),
    hits: columns.map(({ tally }) => meanHits(tally, id)),
  }));
  return {
    floor,
    player,
    heroes: Object.fromEntries([...tallies].map(([id, { runs, arrived }]) => [id, { runs, arrived }])),
    attacks: columns.map(({ attack }) => attack),
    rows: rows.sort((a, b) => Number(b.present > 0) - Number(a.present > 0)),
  };
}

interface ClassTally {
  runs: number;
  arrived: number;
  readonly attacks: Map<keyof Hits, AttackTally>;
}

interface AttackTally {
  heroes: number;
  /** By the monster's id: the heroes who can kill it this way, and the sum of their hits. */
  readonly killers: Map<string, number>;
  readonly hits: Map<string, number>;
}

function count(tally: ClassTally, sparring: Sparring | undefined): void {
  tally.runs += 1;
  if (sparring === undefined) return;
  tally.arrived += 1;
  const monsters = Object.entries(sparring.hits);
  for (const kind of ATTACKS.filter((each) => monsters[0]?.[1][each] !== undefined)) {
    const attack = tally.attacks.get(kind) ?? { heroes: 0, killers: new Map(), hits: new Map() };
    tally.attacks.set(kind, attack);
    attack.heroes += 1;
    for (const [id, { [kind]: hits = 0 }] of monsters) {
      addTo(attack.killers, id, Number(hits > 0));
      addTo(attack.hits, id, hits);
    }
  }
}

/** Of the heroes who can kill it. Undefined if most can't. */
function meanHits({ heroes, killers, hits }: AttackTally, id: string): number | undefined {
  return 2 * killers.get(id)! < heroes ? undefined : hits.get(id)! / killers.get(id)!;
}
