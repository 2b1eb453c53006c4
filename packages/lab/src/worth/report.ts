import type { Markup } from "../charts/markup.js";
import { intervalChart, type Tone } from "../charts/row-charts.js";
import {
  columnsOf,
  type Findings,
  type FindingsFormat,
  type Part,
  writeFindings,
  writeJson,
} from "../findings/findings.js";
import { measureLabel, type Unit, unitOf } from "../measures/measure.js";
import { changeAxis, changeText, changeUnit, counted, estimateText, valueText } from "../measures/words.js";
import { playerText } from "../players/choice.js";
import type { Estimate } from "../stats/estimate.js";
import { csvTable, type Table } from "../tables/table.js";
import { methodNotes, thingSentence } from "./sentences.js";
import type { ThingWorth, WorthVerdict } from "./verdicts.js";
import type { Worth } from "./worth.js";

/** What `writeWorth` can write. */
export type WorthFormat = FindingsFormat | "json" | "csv";

const VERDICTS: Readonly<Record<WorthVerdict, { readonly label: string; readonly tone?: Tone }>> = {
  dominant: { label: "Dominant", tone: "bad" },
  matters: { label: "Matter" },
  useless: { label: "Useless", tone: "bad" },
  unclear: { label: "Unclear", tone: "neutral" },
  rare: { label: "Too rare", tone: "neutral" },
};

const HEADINGS: Readonly<Record<ThingWorth["type"], { readonly one: string; readonly many: string }>> = {
  item: { one: "Item", many: "Items" },
  gift: { one: "Gift", many: "Gifts" },
  ability: { one: "Ability", many: "Abilities" },
  tactic: { one: "Tactic", many: "Tactics" },
  several: { one: "Things", many: "Together" },
  monster: { one: "Monster", many: "Monsters" },
};

/** With no more things than this, each gets a sentence, whatever its verdict. */
const FEW: number = 5;

/** The report of `amulets worth`. */
export function writeWorth(result: Worth, format: WorthFormat): string {
  if (format === "json") return writeJson(result);
  return format === "csv" ? csvTable(figuresOf(result)) : writeFindings(findingsOf(result, format), format);
}

/** What each of these things adds, by default all of them, as SVG. */
export function worthChart({ measure, things: all }: Worth, things: readonly ThingWorth[] = all): Markup {
  const unit = unitOf(measure);
  return intervalChart({
    title: `${measureLabel(measure)}: what each adds, in ${changeUnit(unit)}`,
    format: changeAxis(unit),
    rows: things.map(({ name, difference, verdict }) => ({
      ...{ label: name, estimate: difference, tone: VERDICTS[verdict].tone },
      note: verdict === "unclear" ? "" : verdict,
    })),
  });
}

function findingsOf(result: Worth, format: FindingsFormat): Findings {
  const { measure, things, played, baseline, seeds, floor } = result;
  const unit = unitOf(measure);
  const ranked = (Object.keys(HEADINGS) as ThingWorth["type"][]).flatMap((type) => {
    const own = things.filter((thing) => thing.type === type);
    return own.length > 0 ? rankingOf(result, type, own) : [];
  });
  const flagged = (["dominant", "useless"] as const).flatMap((wanted) =>
    things.filter(({ verdict }) => verdict === wanted),
  );
  const told = things.length <= FEW ? things : flagged;
  const notes = told.map((thing) => thingSentence(result, thing));
  if (notes.length === 0) notes.push("None was found useless or dominant.");
  const verdicts: Part = {
    heading: "Verdicts",
    notes: result.complete ? notes : [],
    cautions: methodNotes(result),
  };
  const from = floor !== undefined && measure.floor === undefined ? `, from floor ${floor} on` : "";
  const plain = result.runs > 0 ? estimateText(baseline, unit) : "unknown";
  return {
    title: `${measureLabel(measure)}: what each thing adds${from}`,
    subtitle: `${plain} with nothing barred. ${counted(played.runs, "run")} and ${counted(played.trials, "trial")} on ${counted(seeds.count, "seed")} from ${seeds.first}, by ${playerText(result.player, result.playerOptions)}`,
    figures: Object.entries(VERDICTS).map(([wanted, { label, tone }]) => {
      const count = things.filter(({ verdict }) => verdict === wanted).length;
      return { label, value: String(count), tone: count > 0 ? tone : undefined };
    }),
    // A terminal leaves the end in view, and a page the start.
    parts: format === "text" ? [...ranked, verdicts] : [verdicts, ...ranked],
  };
}

function rankingOf(result: Worth, type: ThingWorth["type"], things: readonly ThingWorth[]): Part {
  const unit = unitOf(result.measure);
  const { one, many } = HEADINGS[type];
  const shown = (estimate: Estimate, { met }: ThingWorth, its: Unit = unit): string =>
    met === 0 ? "-" : estimateText(estimate, its, changeText);
  const { deaths, dealt } = things[0]!;
  const isChosen = type === "item" || type === "ability";
  const headings = [
    one,
    "Adds",
    "When met",
    dealt !== undefined && "Deals",
    deaths && "Deaths, in points",
    "Met",
    isChosen && "Used",
    "Verdict",
  ];
  const cellsOf = (thing: ThingWorth): (string | number)[] => [
    ...[thing.id, shown(thing.difference, thing), shown(thing.whenMet, thing)],
    ...(thing.dealt === undefined ? [] : [valueText(thing.dealt, unit)]),
    ...(thing.deaths ? [shown(thing.deaths, thing, "rate")] : []),
    ...(isChosen ? [thing.met, thing.used] : [thing.met]),
    thing.verdict,
  ];
  const kept = headings.filter((heading) => typeof heading === "string");
  return {
    heading: many,
    charts: [
      { chart: worthChart(result, things), caption: `What each adds over all runs, in ${changeUnit(unit)}.` },
    ],
    table: { columns: columnsOf(kept, [...kept.keys()].slice(1, -1)), rows: things.map(cellsOf) },
  };
}

function figuresOf({ things }: Worth): Table {
  const ends = (name: string): string[] => [name, `${name}_low`, `${name}_high`];
  return {
    columns: columnsOf(
      [
        "type",
        "id",
        "name",
        ...ends("difference"),
        ...ends("when_met"),
        "met",
        "seen",
        "used",
        "trials",
        "verdict",
        "why",
      ],
      [],
    ),
    rows: things.map(
      ({ type, id, name, difference, whenMet, met, seen, used, trials, verdict, why = "" }) => [
        ...[type, id, name],
        ...[difference, whenMet].flatMap(({ value, low, high }) => [value, low, high]),
        ...[met, seen, used, trials, verdict, why],
      ],
    ),
  };
}
