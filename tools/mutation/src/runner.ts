import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { InstrumenterContext } from "@stryker-mutator/api/core";
import { declareFactoryPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestResult,
  type TestRunner,
  TestStatus,
} from "@stryker-mutator/api/test-runner";
import { withoutCounters } from "./instrumented.js";
import { bundleTests, type Load, loaderOf, type Test } from "./suite.js";
import { type Trial, tryOut } from "./trial.js";

/** What the instrumented code reads and writes. */
const stryker: InstrumenterContext = {};
Object.assign(globalThis, { __stryker__: stryker });

/** A slower test is left out, since every mutant that survives would wait for it. That can only lower a score. */
const QUICK_MS: number = 500;
/** Their ids, in the sandbox, where a new runner finds them too. */
const QUICK_TESTS: string = "quick-tests.json";
const HUNG_MS: number = 3 * QUICK_MS;

/**
 * Runs Vitest's tests in this process, and keeps their modules loaded from one mutant to the next. Stryker's own
 * runner for Vitest starts a worker and imports them all again for each.
 */
class WarmRunner implements TestRunner {
  #bundle: string = "";
  #load: Load | undefined;
  #tests: Map<string, Test> | undefined;
  /** A test that killed a mutant is likely to kill its neighbours. */
  readonly #lastKill: Map<string, number> = new Map();

  capabilities(): { reloadEnvironment: boolean } {
    return { reloadEnvironment: true };
  }

  async init(): Promise<void> {
    this.#bundle = await bundleTests();
  }

  async dryRun(): Promise<DryRunResult> {
    const tests: TestResult[] = [];
    for (const [id, { file, name, run }] of await loaderOf(this.#bundle)()) {
      stryker.currentTestId = id;
      const { processorMs, failure: failureMessage } = await tryOut(run, QUICK_MS);
      if (processorMs >= QUICK_MS) continue;
      const test = { id, name, fileName: resolve(file), timeSpentMs: processorMs };
      tests.push(
        failureMessage === undefined
          ? { ...test, status: TestStatus.Success }
          : { ...test, status: TestStatus.Failed, failureMessage },
      );
    }
    tests.sort((a, b) => a.timeSpentMs - b.timeSpentMs);
    writeFileSync(QUICK_TESTS, JSON.stringify(tests.map(({ id }) => id)));
    // Stryker lists a mutant's tests in the order of their coverage, so the quickest come first.
    const covered = stryker.mutantCoverage!;
    const perTest = Object.fromEntries(tests.map(({ id }) => [id, covered.perTest[id] ?? {}]));
    return { status: DryRunStatus.Complete, tests, mutantCoverage: { ...covered, perTest } };
  }

  async mutantRun(options: MutantRunOptions): Promise<MutantRunResult> {
    const { activeMutant, testFilter, hitLimit, mutantActivation } = options;
    this.#load ??= loaderOf(withoutCounters(this.#bundle));
    const load = this.#load;
    const mutated = { activeMutant: activeMutant.id, hitCount: 0, hitLimit };
    const isStatic = mutantActivation === "static";
    const wasWarm = !isStatic && this.#tests !== undefined;
    let tests = this.#tests;
    if (isStatic) {
      Object.assign(stryker, mutated);
      const loading = await tryOut(async () => (tests = await load()));
      if (loading.failure !== undefined) return detected(loading, [], 0);
    } else {
      stryker.activeMutant = undefined;
      tests = this.#tests ??= await load();
      Object.assign(stryker, mutated);
    }

    const recency = (id: string): number => this.#lastKill.get(id) ?? 0;
    const ids: string[] = testFilter ?? JSON.parse(readFileSync(QUICK_TESTS, "utf8"));
    ids.sort((a, b) => recency(b) - recency(a));
    for (const [index, id] of ids.entries()) {
      // A mutant that is active while modules load may change a test's name.
      const run = tests!.get(id)?.run;
      if (run === undefined) continue;
      const trial = await tryOut(run, HUNG_MS);
      if (trial.failure === undefined) continue;
      stryker.activeMutant = undefined;
      // An earlier mutant may have left something wrong in a cache. Then this one is tried on fresh modules.
      if (wasWarm && (await tryOut(run, HUNG_MS)).failure !== undefined) {
        this.#tests = undefined;
        return this.mutantRun(options);
      }
      this.#lastKill.set(id, performance.now());
      return detected(trial, [id], index + 1);
    }
    return { status: MutantRunStatus.Survived, nrOfTests: ids.length };
  }
}

function detected({ failure = "", hung }: Trial, killedBy: string[], nrOfTests: number): MutantRunResult {
  if (hung) return { status: MutantRunStatus.Timeout, reason: "A test hung" };
  return stryker.hitCount! > (stryker.hitLimit ?? Infinity)
    ? { status: MutantRunStatus.Timeout, reason: "It ran past Stryker's hit limit" }
    : { status: MutantRunStatus.Killed, killedBy, failureMessage: failure, nrOfTests };
}

export const strykerPlugins: readonly unknown[] = [
  declareFactoryPlugin(PluginKind.TestRunner, "warm", () => new WarmRunner()),
];
