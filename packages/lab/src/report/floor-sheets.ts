import { addTo, mostFirst } from "../batch/counts.js";
import { guardedWilson } from "../stats/proportions.js";
import type { FloorStudy } from "./floor-study.js";
import type { ReportHeader } from "./header.js";
import { type Field, ifAny, type Sheet, sheet } from "./sheet.js";

export const FLOOR_SHEETS = ["arrival", "damage", "unused", "seeds"] as const;

type ClassStudy = FloorStudy & { readonly name: string };

export function floorSheets(
  { game }: ReportHeader,
  byClass: Readonly<Record<string, FloorStudy>>,
): Record<(typeof FLOOR_SHEETS)[number], Sheet> {
  const studies = game.classes.map(({ id, name }) => ({ name, ...byClass[id]! }));
  const on = `Floor ${studies[0]?.floor}`;
  return {
    arrival: arrivalSheet(`${on}: on arrival`, studies),
    damage: damageSheet(`${on}: damage by source`, studies),
    unused: unusedSheet(`${on}: items unused at death`, studies),
    seeds: sheet(
      { title: `${on}: seeds to watch` },
      studies.flatMap((study) => study.seedsToWatch),
      [
        { heading: "Class", text: (row) => row.class },
        { heading: "Seed", count: (row) => row.seed },
        { heading: "Ending", text: (row) => row.why },
        { heading: "Command", text: (row) => row.command },
      ],
    ),
  };
}

function arrivalSheet(title: string, studies: readonly ClassStudy[]): Sheet {
  const note = "Mean health and potions of all who arrived, and of those who then died.";
  return sheet({ title, note }, studies, [
    { heading: "Class", text: (row) => row.name },
    { heading: "Arrived", count: (row) => row.reached },
    { heading: "Died", count: (row) => row.died },
    { heading: "Death rate", rate: (row) => ifAny(row.reached, row.deathRate) },
    { heading: "Health", decimal: (row) => row.healthOnArrival.all },
    { heading: "Potions", decimal: (row) => row.potionsOnArrival.all },
    { heading: "Health, died", decimal: (row) => row.healthOnArrival.died },
    { heading: "Potions, died", decimal: (row) => row.potionsOnArrival.died },
  ]);
}

function damageSheet(title: string, studies: readonly ClassStudy[]): Sheet {
  const totals = new Map<string, number>();
  for (const { source, amount } of studies.flatMap((study) => study.damage)) addTo(totals, source, amount);
  const columnsOf = ({ name, damage, reached }: ClassStudy): Field<string>[] => {
    const bySource = new Map(damage.map((row) => [row.source, row]));
    return [
      {
        heading: `${name} damage`,
        decimal: (source) => (reached === 0 ? null : (bySource.get(source)?.amount ?? 0) / reached),
      },
      { heading: `${name} deaths`, count: (source) => bySource.get(source)?.deaths ?? 0 },
    ];
  };
  return sheet(
    { title, note: "Damage is the mean of the runs that arrived." },
    mostFirst(totals).map(([source]) => source),
    [{ heading: "Source", text: (source) => source }, ...studies.flatMap(columnsOf)],
  );
}

function unusedSheet(title: string, studies: readonly ClassStudy[]): Sheet {
  const totals = new Map<string, number>();
  const names = new Map<string, string>();
  for (const { id, name, deaths } of studies.flatMap((study) => study.unusedAtDeath)) {
    addTo(totals, id, deaths);
    names.set(id, name);
  }
  const columnOf = ({ name, died, unusedAtDeath }: ClassStudy): Field<string> => ({
    heading: name,
    rate: (id) => ifAny(died, guardedWilson(unusedAtDeath.find((row) => row.id === id)?.deaths ?? 0, died)),
  });
  return sheet(
    { title, note: "Of those who died here, those with one in the pack." },
    mostFirst(totals).map(([id]) => id),
    [{ heading: "Item", text: (id) => names.get(id) ?? id }, ...studies.map(columnOf)],
  );
}
