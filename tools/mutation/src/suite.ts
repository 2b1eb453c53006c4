import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { compileFunction } from "node:vm";
import { collectTests, getFn, type VitestRunner } from "@vitest/runner";
import { getTests } from "@vitest/runner/utils";
import { build, type Plugin } from "esbuild";
import fc from "fast-check";
import * as vitest from "vitest";
import { keepingMutants } from "./instrumented.js";
import { ROOT } from "./root.js";
import { isSampled } from "./sample.js";

export interface Test {
  readonly file: string;
  readonly name: string;
  /** Throws if it fails. Hooks aren't run. */
  readonly run: () => unknown;
}

/** Evaluates every module afresh, and gives the tests by id. */
export type Load = () => Promise<Map<string, Test>>;

const BUNDLE: string = "suite.cjs";
const SHARED: Readonly<Record<string, unknown>> = { vitest, "fast-check": fc };

// Shrinking a counterexample only helps a reader.
fc.configureGlobal({ seed: 1, endOnFailure: true });

const preferSandbox: Plugin = {
  name: "prefer-sandbox",
  setup(builder): void {
    builder.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const copy = relative(ROOT, path);
      if (!existsSync(copy)) return undefined;
      return { contents: keepingMutants(readFileSync(copy, "utf8"), isSampled), loader: "ts" };
    });
  },
};

/** The tests of the sandbox, which is the working directory, and all that they import, as one script. */
export async function bundleTests(): Promise<string> {
  // Stryker starts a new runner after a mutant that hangs.
  if (existsSync(BUNDLE)) return readFileSync(BUNDLE, "utf8");
  const imports = readdirSync(".", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.ts"))
    .sort()
    .map((file) => `${JSON.stringify(file)}: () => import(${JSON.stringify(join(ROOT, file))})`);
  const { outputFiles } = await build({
    stdin: { contents: `module.exports = {${imports}}`, resolveDir: ROOT },
    bundle: true,
    platform: "node",
    external: Object.keys(SHARED),
    plugins: [preferSandbox],
    write: false,
  });
  writeFileSync(BUNDLE, outputFiles[0]!.text);
  return outputFiles[0]!.text;
}

export function loaderOf(bundle: string): Load {
  const evaluate = compileFunction(bundle, ["module", "require"], { filename: BUNDLE });
  const require = createRequire(import.meta.url);
  return async () => {
    const module: { exports: Record<string, () => Promise<unknown>> } = { exports: {} };
    evaluate(module, (name: string): unknown => SHARED[name] ?? require(name));
    const config = { root: ".", setupFiles: [], sequence: {}, testTimeout: 0, tags: [] };
    const runner = { config, importFile: (file: string): unknown => module.exports[file]!() };
    const tests = new Map<string, Test>();
    for (const path of Object.keys(module.exports)) {
      const [file] = await collectTests([path], runner as unknown as VitestRunner);
      if (file!.result?.errors) throw new Error(`${path}: ${file!.result.errors[0]!.message}`);
      for (const test of getTests(file!).filter(({ mode }) => mode === "run")) {
        let id = test.fullName;
        while (tests.has(id)) id += " again";
        tests.set(id, { file: path, name: id, run: getFn(test) });
      }
    }
    return tests;
  };
}
