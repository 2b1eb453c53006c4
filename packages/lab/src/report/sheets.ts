import type { AmuletLeft } from "../batch/batch.js";
import type { Estimate } from "../stats/estimate.js";
import type { ReportHeader } from "./header.js";
import { ifAny, type Sheet, sheet } from "./sheet.js";
import type { Summary } from "./summary.js";
import type { FloorTally, FullTally } from "./tally.js";

export const BATCH_SHEETS = [
  "classes",
  "survival",
  "deaths",
  "causes",
  "monsters",
  "items",
  "amulets",
  "fuel",
] as const;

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

export function batchSheets(
  header: ReportHeader,
  summary: Summary,
): Record<(typeof BATCH_SHEETS)[number], Sheet> {
  const tallies = namedTallies(header, summary);
  const byFloor = (title: string, note: string, rateOf: (floor: FloorTally) => Estimate | null): Sheet =>
    sheet({ title, note }, summary.all.floors, [
      { heading: "Floor", count: ({ floor }) => floor },
      ...tallies.map(({ name, floors }) => ({
        heading: name,
        rate: ({ floor }: FloorTally) => rateOf(floors[floor - 1]!),
      })),
    ]);
  return {
    classes: sheet({ title: "Results by class", note: "In brackets: the 95% interval." }, tallies, [
      { heading: "Class", text: (row) => row.name },
      { heading: "Runs", count: (row) => row.runs },
      { heading: "Won", rate: (row) => ifAny(row.runs, row.winRate) },
      { heading: "Stuck", rate: (row) => ifAny(row.runs, row.stuckRate) },
      { heading: "Left an Amulet", rate: (row) => ifAny(row.runs, row.amuletLeftRate) },
      { heading: "Mean floor", mean: (row) => ifAny(row.runs, row.meanFloor) },
    ]),
    survival: byFloor("Survival by floor", "The runs that reached each floor.", (floor) => floor.reachRate),
    deaths: byFloor("Danger by floor", "Of the runs that reached a floor, those that died there.", (floor) =>
      ifAny(floor.reached, floor.deathRate),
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
        note: "Found is picked up. Used is drunk, read, equipped, shot or thrown, the kit too.",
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
    amulets: sheet({ title: "Amulets left behind" }, summary.amuletsLeft, [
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
