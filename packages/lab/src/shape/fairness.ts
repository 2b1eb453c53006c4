import { type GameData, rulesHash } from "@amulets/content";
import { type SurveyedFloor, surveyFloors, type Unfairness } from "@amulets/engine/inspect";

const MOST_LISTED: number = 20;

const FAULTS: Readonly<Record<Unfairness["type"], string>> = {
  sealed_by_secret_door: "a secret door is the only way on from here (set fair_secret_doors = yes)",
  cut_off_by_trap: "a trap bars the only way on from here (set fair_traps = yes)",
  stairs_covered: "the stairs are under an item or a monster (set clear_stairs = yes)",
  fall_past_amulet: "a trap can drop the hero past an Amulet",
  cut_off_by_terrain: "harmful or closed terrain bars the only way on from here",
  key_out_of_reach: "this lock has no key that can be reached before it",
};

type Count = keyof SurveyedFloor["census"];

/** Each count's key in JSON. */
const MEANS: Readonly<Record<Count, string>> = {
  rooms: "rooms",
  darkRooms: "dark_rooms",
  mazes: "mazes",
  monsters: "monsters",
  items: "items",
  goldPiles: "gold_piles",
  gold: "gold",
  traps: "traps",
};

export interface Fairness {
  readonly formatVersion: 1;
  readonly rulesHash: string;
  readonly floors: number;
  readonly firstSeed: number;
  readonly depth: number | null;
  readonly unfair: number;
  /** Those of the first few unfair floors. */
  readonly faults: readonly (Unfairness & { readonly seed: number; readonly depth: number })[];
  /** For a floor. */
  readonly means: Readonly<Record<string, number>>;
}

/** @internal Builds many floors, and counts those that could strand the hero. */
export function surveyFairness(
  data: GameData,
  { count, firstSeed, depth }: { count: number; firstSeed: number; depth: number | undefined },
  onFloor: () => void,
): Fairness {
  const counts = Object.keys(MEANS) as Count[];
  const totals = new Map(counts.map((key) => [key, 0]));
  const faults: Fairness["faults"][number][] = [];
  let unfair = 0;
  for (const floor of surveyFloors(data, { count, firstSeed, depth })) {
    onFloor();
    for (const key of counts) totals.set(key, totals.get(key)! + floor.census[key]);
    if (floor.faults.length > 0 && ++unfair <= MOST_LISTED)
      faults.push(...floor.faults.map((fault) => ({ seed: floor.seed, depth: floor.depth, ...fault })));
  }
  return {
    formatVersion: 1,
    rulesHash: rulesHash(data),
    floors: count,
    firstSeed,
    depth: depth ?? null,
    unfair,
    faults,
    means: Object.fromEntries(counts.map((key) => [MEANS[key], totals.get(key)! / count])),
  };
}

/** @internal As text, it has the means only if every floor was of one depth. */
export function writeFairness(survey: Fairness, format: "text" | "json"): string {
  if (format === "json") return `${JSON.stringify(survey)}\n`;
  const means = survey.depth === null ? [] : Object.entries(survey.means);
  const lines = [
    ...survey.faults.map(
      ({ seed, depth, x, y, type }) => `seed ${seed}, floor ${depth}, (${x},${y}): ${FAULTS[type]}`,
    ),
    ...means.map(([key, mean]) => key.replace("_", " ").padEnd(11) + mean.toFixed(2).padStart(9)),
    `${survey.unfair} of ${survey.floors} floors are unfair.`,
  ];
  return `${lines.join("\n")}\n`;
}
