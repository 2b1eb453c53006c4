import type { ReportHeader } from "../report/header.js";
import { type Field, percent, type Sheet, sheet } from "../report/sheet.js";
import type { Estimate } from "../stats/estimate.js";
import { type Build, LEAST_RUNS_OF_A_BUILD } from "./builds.js";
import type { FloorFigures, ShapeSummary } from "./summary.js";

export const SHAPE_SHEETS = ["curve", "hero", "shape", "builds", "gear", "offers"] as const;

export type ShapeSheets = Record<(typeof SHAPE_SHEETS)[number], Sheet>;

/** People are shown this many of the best builds, and a few of the worst. */
const BEST_SHOWN: number = 10;
const WORST_SHOWN: number = 3;

const NO_SHAPE: ShapeSummary = {
  ...{ floors: [], classes: {}, sharedKinds: [], offers: [] },
  builds: { floor: 1, runs: 0, winRate: { value: 0, low: 0, high: 1 }, pairs: [], items: [] },
};

/** One of the figures that sum up a game's shape, with the keys of the goal that would hold it. */
export interface Overall {
  readonly label: string;
  readonly goal: string;
  readonly estimate: Estimate;
}

export function overallFigures(shape: ShapeSummary): Overall[] {
  const rows: [string, string, Estimate | undefined][] = [
    ["Mildest floor's damage, of the hardest's", "least_damage_share, floor 2", shape.leastDamageShare],
    ["Deaths on unguarded floors", "unguarded_death_share", shape.unguardedDeathShare],
    ["Rests, of all decisions", "rest_share", shape.restShare],
    ...shape.sharedKinds.map(({ floor, share }): (typeof rows)[number] => [
      floor === 1 ? "Kinds shared by any two runs" : `Kinds shared by two that reach floor ${floor}`,
      `shared_kinds, floor ${floor}`,
      share,
    ]),
  ];
  return rows.flatMap(([label, goal, estimate]) => (estimate ? { label, goal, estimate } : []));
}

export function itemNamer({ game }: ReportHeader): (id: string) => string {
  const names = new Map(game.items.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? id;
}

/** `Diver: cutlass, cork jacket`. */
export function buildName(header: ReportHeader, build: Build): string {
  const who = header.game.classes.find(({ id }) => id === build.class)?.name;
  return `${who ? `${who}: ` : ""}${build.items.map(itemNamer(header)).join(", ")}`;
}

export function bestAndWorst<Row>(ranking: readonly Row[]): readonly Row[] {
  return ranking.filter((_, at) => at < BEST_SHOWN || at >= ranking.length - WORST_SHOWN);
}

export function shapeSheets(header: ReportHeader, shape: ShapeSummary = NO_SHAPE): ShapeSheets {
  const nameOf = itemNamer(header);
  const { floors, builds, offers } = shape;
  const floor: Field<FloorFigures> = { heading: "Floor", count: (row) => row.floor };
  const decimal = (
    heading: string,
    key: "hitsAKill" | "health" | "strength" | "defense" | "blow",
  ): Field<FloorFigures> => ({
    heading,
    decimal: (row) => row[key]?.value ?? null,
  });
  const ofArrivals = `of the ${builds.runs} who reached floor ${builds.floor}, of whom ${percent(builds.winRate.value)}% won`;
  const buildFields: Field<Build>[] = [
    { heading: "Build", text: (row) => buildName(header, row) },
    { heading: "Runs", count: (row) => row.runs },
    { heading: "Won", rate: (row) => row.winRate },
  ];
  const aboutPairs = {
    title: "Wins by build",
    note: `A class and two things worn or chosen, in ${LEAST_RUNS_OF_A_BUILD} or more ${ofArrivals}.`,
  };
  const allPairs = sheet(aboutPairs, builds.pairs, buildFields);
  const shown = bestAndWorst(builds.pairs);
  const cut =
    shown.length < builds.pairs.length
      ? ` The best ${BEST_SHOWN} and the worst ${WORST_SHOWN} of ${builds.pairs.length}.`
      : "";
  return {
    curve: sheet(
      { title: "The curve", note: "Means of the runs that reached each floor. Rests are of its decisions." },
      floors,
      [
        floor,
        { heading: "Runs", count: (row) => row.reached },
        { heading: "Damage taken", mean: (row) => row.damage ?? null },
        { heading: "Close calls", decimal: (row) => row.closeCalls?.value ?? null, places: 2 },
        { heading: "Rests", rate: (row) => row.rests ?? null },
        decimal("Hits a kill", "hitsAKill"),
        {
          heading: "Guarded",
          text: ({ guarded, reached }) => (guarded === 0 ? "" : guarded === reached ? "yes" : "at times"),
        },
      ],
    ),
    hero: sheet({ title: "The hero on arrival", note: "Damage is the middle of a melee blow's." }, floors, [
      floor,
      ...[decimal("Most health", "health"), decimal("Strength", "strength")],
      ...[decimal("Defence", "defense"), decimal("Damage", "blow")],
      {
        heading: "Commonest gear",
        text: ({ gear, reached }) =>
          gear.map(({ id, runs }) => `${nameOf(id)} ${Math.round((100 * runs) / reached)}%`).join(", "),
      },
    ]),
    shape: sheet({ title: "The shape of a run" }, overallFigures(shape), [
      { heading: "Figure", text: (row) => row.label },
      { heading: "Value", rate: (row) => row.estimate },
      { heading: "As a goal", text: (row) => row.goal },
    ]),
    builds: {
      ...allPairs,
      note: aboutPairs.note + cut,
      readable: sheet(aboutPairs, shown, buildFields).readable,
    },
    gear: sheet(
      {
        title: "Wins by gear",
        note: `One thing worn or chosen, in ${LEAST_RUNS_OF_A_BUILD} or more ${ofArrivals}.`,
      },
      builds.items,
      [{ heading: "Item", text: (row) => buildName(header, row) }, ...buildFields.slice(1)],
    ),
    offers: sheet(
      { title: "Choices", note: "Items that were offered beside others, of which one could be taken." },
      offers,
      [
        { heading: "Item", text: (row) => nameOf(row.id) },
        { heading: "Offered", count: (row) => row.offered },
        { heading: "Taken", rate: (row) => row.pickRate },
      ],
    ),
  };
}
