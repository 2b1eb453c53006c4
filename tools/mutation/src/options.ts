import { join } from "node:path";
import type { PartialStrykerOptions } from "@stryker-mutator/api/core";
import type { Place } from "./places.js";

/** Stryker's settings for a place, with all that it writes going into `folder`. */
export function optionsFor({ sources, tests }: Place, folder: string): PartialStrykerOptions {
  const toIgnore = (glob: string): string => (glob.startsWith("!") ? glob.slice(1) : `!${glob}`);
  return {
    mutate: ["packages/**/*.ts", "!**/*.test.ts"],
    // The sandbox gets these files alone. The runner finds all else in the repository.
    ignorePatterns: ["**", ...[...sources, "!**/*.test*.ts", ...tests].map(toIgnore)],
    symlinkNodeModules: false,
    disableTypeChecks: false,
    tempDirName: join(folder, "sandbox"),
    plugins: [join(import.meta.dirname, "runner.js")],
    testRunner: "warm",
    testRunnerNodeArgs: ["--max-old-space-size=1024"],
    concurrency: 1,
    coverageAnalysis: "perTest",
    // Only for a hang while modules load. The runner times the tests itself.
    timeoutMS: 60_000,
    timeoutFactor: 5,
    dryRunTimeoutMinutes: 20,
    incrementalFile: join(folder, "incremental.json"),
    reporters: ["progress", "json"],
    jsonReporter: { fileName: join(folder, "report.json") },
    warnings: false,
  };
}
