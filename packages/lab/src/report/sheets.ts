import { capitalized } from "@amulets/content";
import type { AmuletLeft } from "../batch/batch.js";
import { SHAPE_SHEETS, shapeSheets } from "../shape/sheets.js";
import type { Estimate } from "../stats/estimate.js";
import { type ReportHeader, USUAL_PRIZE } from "./header.js";
import { type Field, ifAny, type Sheet, sheet } from "./sheet.js";
import type { Summary } from "./summary.js";
import type { FloorTally, FullTally } from "./tally.js";

export const BATCH_SHEETS = [
  "classes",
  "survival",
  "deaths",
  "causes",
  "monsters",
  "items",
  "never_used",
  "climbs",
  "amulets",
  "fuel",
  ...SHAPE_SHEETS,
] as const;

type SheetName = (typeof BATCH_SHEETS)[number];

const MOST_EMPTY_FLOORS: number = 8;

const REASONS: Readonly<Record<AmuletLeft["reason"], string>> = {
  unseen: "took the stairs without having seen it",
  seen: "saw it, and took the stairs without it",
  fell: "fell to the next floor",
};

/** Each class's tally under its name, and then that of all runs, if it is another. */
export function namedTallies({ game }: ReportHeader, summary: Summary): (FullTally & { name: string })[] {
  const classes = game.classes.map(({ id, name }) => ({ name, ...summary.classes[id]! }));
  return classes.length > 1 ? [...classes, { name: "All", ...summary.all }] : classes;
}

/** Whether a sheet has anything to say of this game and these runs. */
export function applies(name: SheetName, { game }: ReportHeader, summary: Summary): boolean {
  const { shape } = summary;
  if (name === "offers") return Boolean(shape?.offers.length);
  if (name === "builds") return Boolean(shape?.builds.pairs.length);
  if (name === "gear") return Boolean(shape?.builds.items.length);
  if (name === "curve" || name === "hero" || name === "shape") return shape !== undefined;
  if (name === "amulets") return game.needsPrizes !== false;
  if (name === "never_used") return summary.neverUsed !== undefined;
  if (name === "climbs") return summary.climbs !== undefined;
  return name !== "fuel" || summary.fuelRanOut !== undefined;
}

/** In a deep dungeon, people are spared the rows of the floors that no run reached. */
function withoutDepths({ all }: Summary, whole: Sheet): Sheet {
  const deepest = all.floors.filter(({ reached }) => reached > 0).length;
  if (all.floors.length - deepest <= MOST_EMPTY_FLOORS) return whole;
  return {
    ...whole,
    note: `${whole.note} None reached floors ${deepest + 1} to ${all.floors.length}.`,
    readable: { ...whole.readable, rows: whole.readable.rows.slice(0, deepest) },
  };
}

export function batchSheets(header: ReportHeader, summary: Summary): Record<SheetName, Sheet> {
  const tallies = namedTallies(header, summary);
  const { prize = USUAL_PRIZE, needsPrizes = true } = header.game;
  const ofClimbs = summary.climbs ? " A run that climbed back counts for its deepest floor." : "";
  const isWonEarly = summary.all.won > (summary.all.floors.at(-1)?.reached ?? 0);
  const ofWins = isWonEarly ? " Some won without going deeper, so not every drop is a death." : "";
  const classNames = (ids: readonly string[]): string =>
    header.game.classes.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(", ");
  const byFloor = (title: string, note: string, rateOf: (floor: FloorTally) => Estimate | null): Sheet =>
    withoutDepths(
      summary,
      sheet({ title, note }, summary.all.floors, [
        { heading: "Floor", count: ({ floor }) => floor },
        ...tallies.map(({ name, floors }) => ({
          heading: name,
          rate: ({ floor }: FloorTally) => rateOf(floors[floor - 1]!),
        })),
      ]),
    );
  const left: Field<FullTally> = {
    heading: `Left ${prize.one}`,
    key: "Left an Amulet",
    rate: (row) => ifAny(row.runs, row.amuletLeftRate),
  };
  const level: Field<FullTally> = { heading: "Mean level", mean: (row) => row.meanLevel ?? null };
  return {
    ...shapeSheets(header, summary.shape),
    classes: sheet(
      { title: "Results by class", note: `In brackets: the 95% interval.${ofClimbs}` },
      tallies,
      [
        { heading: "Class", text: (row) => row.name },
        { heading: "Runs", count: (row) => row.runs },
        { heading: "Won", rate: (row) => ifAny(row.runs, row.winRate) },
        { heading: "Stuck", rate: (row) => ifAny(row.runs, row.stuckRate) },
        ...(needsPrizes ? [left] : []),
        { heading: "Mean floor", mean: (row) => ifAny(row.runs, row.meanFloor) },
        ...(summary.all.meanLevel ? [level] : []),
      ],
    ),
    survival: byFloor(
      "Survival by floor",
      `The runs that reached each floor.${ofWins}`,
      (floor) => floor.reachRate,
    ),
    deaths: byFloor(
      "Danger by floor",
      `Of the runs that reached a floor, those that died there.${ofClimbs}`,
      (floor) => ifAny(floor.reached, floor.deathRate),
    ),
    causes: sheet({ title: "Causes of death" }, summary.causes, [
      { heading: "Cause", text: (row) => row.cause },
      { heading: "Deaths", count: (row) => row.deaths },
    ]),
    monsters: sheet(
      { title: "Monsters", note: "Damage each is for each one met. Fatal is out of the runs that met one." },
      summary.monsters.toSorted((a, b) => b.runsEnded - a.runsEnded || b.damage - a.damage),
      [
        { heading: "Monster", text: (row) => row.name },
        { heading: "Met", count: (row) => row.met },
        { heading: "Runs that met one", rate: (row) => row.metRate },
        { heading: "Damage", count: (row) => row.damage },
        { heading: "Damage each", decimal: (row) => (row.met === 0 ? null : row.damage / row.met) },
        { heading: "Runs ended", count: (row) => row.runsEnded },
        { heading: "Fatal", rate: (row) => ifAny(row.metRate.value, row.killRate) },
      ],
    ),
    items: sheet(
      {
        title: "Items",
        note: "Found is picked up. Used is consumed, zapped, equipped, shot or thrown, the kit too.",
      },
      summary.items,
      [
        { heading: "Item", text: (row) => row.name },
        { heading: "Found", count: (row) => row.found },
        { heading: "Runs that found one", rate: (row) => row.foundRate },
        { heading: "Used", count: (row) => row.used },
        { heading: "Runs that used one", rate: (row) => row.usedRate },
        { heading: "Unused at death", count: (row) => row.unusedAtDeath },
      ],
    ),
    never_used: sheet(
      {
        title: "Never used",
        note: "The player had these and used none, so it can't judge a change to them.",
      },
      summary.neverUsed ?? [],
      [
        { heading: "Name", text: (row) => row.name },
        { heading: "Type", text: (row) => row.type },
        { heading: "Id", text: (row) => row.id },
        { heading: "Runs that had it", count: (row) => row.runs },
        { heading: "Never used by", text: (row) => (row.classes ? classNames(row.classes) : "any class") },
      ],
    ),
    climbs: sheet(
      { title: "The climb back", note: "Where the runs that had turned back ended." },
      summary.climbs ?? [],
      [
        { heading: "Floor", count: (row) => row.floor },
        { heading: "Won", count: (row) => row.won },
        { heading: "Died", count: (row) => row.died },
        { heading: "Stuck", count: (row) => row.stuck },
      ],
    ),
    amulets: sheet({ title: `${capitalized(prize.many)} left behind` }, summary.amuletsLeft, [
      { heading: "Floor", count: (row) => row.floor },
      { heading: "Runs", count: (row) => row.runs },
      { heading: "Reason", text: (row) => REASONS[row.reason] },
    ]),
    fuel: sheet(
      {
        title: "Effects cut short",
        note: "They used up all the fuel of one action, and the rest didn't run.",
      },
      summary.fuelRanOut ?? [],
      [
        { heading: "Effect", text: (row) => row.effect },
        { heading: "Times", count: (row) => row.times },
        { heading: "Runs", count: (row) => row.runs },
      ],
    ),
  };
}
