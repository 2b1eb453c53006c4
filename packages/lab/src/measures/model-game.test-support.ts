import type { ContentSource, GameData } from "@amulets/content";
import { record } from "@amulets/testing/files";
import { type Batch, countRuns, type Runner, type RunRecord, runAt } from "../batch/batch.js";
import type { ComparePlan } from "../compare/compare.js";
import { seededChance } from "../stats/simulation.test-support.js";
import { loadVariant } from "../sweep/variable.js";

export const CLASSES: readonly string[] = ["smith", "scout", "monk"];

function named(id: string): Record<string, string> {
  return { id, name: id.replace(/^./, (letter) => letter.toUpperCase()), tile: id };
}

const FILES: Readonly<Record<string, string>> = {
  "rules.txt": record("rules", { last_floor: 4, amulet_floors: 4, cave_floors: 2 }),
  "monsters.txt": record("monster", {
    ...named("newt"),
    glyph: "n",
    color: "9 99 9",
    floors: "1 4",
    hp: 12,
    damage: "1 2",
    defense: 0,
    sight: 5,
  }),
  "items.txt": [
    record("gold", { ...named("gold"), frequency: 0 }),
    record("amulet", { ...named("amulet"), frequency: 0 }),
    record("missile", { ...named("arrow"), frequency: 1, found: "2 4" }),
    record("weapon", { ...named("cudgel"), frequency: 1, damage: "3 3" }),
  ].join(""),
  "vaults.txt": record("vault", { id: "nook", floors: "4 4", amulet: "yes", map: "\n|###\n|#A#\n|#+#" }),
  "classes.txt": CLASSES.map((id) =>
    record("class", { ...named(id), hp: 20, strength: 0, defense: 0, kit: "cudgel", about: "A hero." }),
  ).join(""),
};

/** A tiny game with three like classes of 20 health, and these goals: each is the keys of one record. */
export function modelSource(
  goals: readonly Record<string, string | number>[] = [],
  ...sets: string[]
): ContentSource {
  const balance = goals.map((goal, at) => record("goal", { id: `goal_${at + 1}`, ...goal })).join("");
  return { base: { name: "model", files: { ...FILES, "balance.txt": balance } }, sets };
}

export function modelGame(...args: Parameters<typeof modelSource>): GameData {
  return loadVariant(modelSource(...args), []);
}

/** What a model decides a run from. Each luck lies from 0 to 1. */
export interface Circumstances {
  readonly data: GameData;
  readonly player: string;
  readonly hero: GameData["classes"][number];
  /** The same for this seed and class in every version. */
  readonly luck: number;
  /** The same for every class of this seed. */
  readonly seedLuck: number;
  /** More luck, for this seed and class, that differs with `salt`. */
  luckWith(salt: number): number;
  /** What the run is barred from, if it is a trial. */
  readonly barred: readonly string[];
}

export type Model = (circumstances: Circumstances) => Partial<RunRecord>;

export function winsIf(hasWon: boolean): Partial<RunRecord> {
  return hasWon ? { ending: "won", floor: 4, cause: undefined } : {};
}

/** A hero wins as many percent as it has health. */
export const healthIsWinRate: Model = ({ hero, luck }) => winsIf(luck < hero.hp / 100);

/** A runner whose true rates are known, as a model gives its runs. Unless it says otherwise, a newt kills. */
export function modelRunner(model: Model): Runner & { readonly batches: Batch[] } {
  const batches: Batch[] = [];
  return {
    batches,
    async *play(batch, { signal } = {}): AsyncGenerator<RunRecord> {
      batches.push(batch);
      const { data, player } = batch;
      for (let index = 0; index < countRuns(batch) && !signal?.aborted; index++) {
        const { seed, classId } = runAt(batch, index);
        const hero = data.classes.find(({ id }) => id === classId)!;
        const seedLuck = seededChance(seed)();
        const luckWith = (salt: number): number =>
          seededChance(seedLuck * 2 ** 32 + 8 * salt + CLASSES.indexOf(classId))();
        const barred = batch.trials?.[index]?.barred ?? [];
        const outcome = model({ data, player, hero, luck: luckWith(0), seedLuck, luckWith, barred });
        yield {
          class: classId,
          seed,
          ending: "died",
          floor: 2,
          turns: 100,
          cause: "a newt",
          amuletsLeft: [],
          ...outcome,
        };
      }
    },
    async close(): Promise<void> {},
  };
}

export const modelBase: GameData = modelGame();

/** So many seeds of the model game, against the same with some settings. */
export function planFor(count: number, ...sets: string[]): ComparePlan {
  return { base: modelBase, candidate: modelGame([], ...sets), seeds: { first: 1, count } };
}
