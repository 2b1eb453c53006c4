/** Globs from the repository's root. One that starts with ! takes files out again. */
export interface Place {
  readonly sources: readonly string[];
  readonly tests: readonly string[];
}

const CONTENT: string = "packages/content/src";
const ENGINE: string = "packages/engine/src";
const RECORDS: string = "packages/records/src";
const STATS: string = "packages/lab/src/stats";

export const PLACES: Readonly<Record<string, Place>> = {
  // What happens in a turn. Building floors, the view, estimates, imagining, saving and the grid are other subjects.
  rules: {
    sources: [
      `${ENGINE}/{behavior,combat,creatures,hero,items,monsters,terrain,turn}/**`,
      `${ENGINE}/dungeon/{doors,falls,journey,light,quest,spoils,traps,verbs}.ts`,
      `!${ENGINE}/behavior/formulas.ts`,
      `!${ENGINE}/combat/{matchup,outcomes}.ts`,
      `!${ENGINE}/creatures/{copies,likeness}.ts`,
      `!${ENGINE}/terrain/{ground-view,live-ground,imagined-ground,patches,shortcuts,storage}.ts`,
    ],
    // A file that plays as it loads makes all that it reaches static, and so slow to try.
    tests: [
      `${ENGINE}/{activities,behavior,combat,creatures,hero,items,monsters,terrain,turn}/**/*.test.ts`,
      `${ENGINE}/dungeon/{journey,light,tables,traps}.test.ts`,
      `!${ENGINE}/**/{fair-aim,generated,patches,shortcuts}.test.ts`,
    ],
  },
  formulas: {
    sources: [`${CONTENT}/behavior/formulas/**`, `${ENGINE}/behavior/formulas.ts`],
    tests: [`${CONTENT}/behavior/**/*.test.ts`, `${ENGINE}/behavior/{effects,formulas}.test.ts`],
  },
  parser: {
    sources: [`${RECORDS}/syntax/**`],
    tests: [`${RECORDS}/{diagnostics,fields,layers,schema,syntax,writing}/*.test.ts`],
  },
  statistics: {
    sources: [`${STATS}/**`],
    tests: [`${STATS}/*.test.ts`, `!${STATS}/coverage.test.ts`],
  },
};
