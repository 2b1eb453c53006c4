import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeInto } from "@amulets/testing/files";
import { afterAll, expect } from "vitest";

export const cliPath = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface CallOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
  /** The words of another command that runs this one. */
  prefix?: readonly string[];
}

export interface Started {
  child: ChildProcessWithoutNullStreams;
  /** What it has written so far. */
  soFar: Outcome;
  ended: Promise<Outcome>;
}

const scratchRoot = mkdtempSync(join(tmpdir(), "amulets-test-"));
const running = new Set<ChildProcessWithoutNullStreams>();

afterAll(() => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratchRoot, { recursive: true, force: true });
});

/** Starts the built command, for a test that watches or signals it. Its stdin stays open. */
export function startAmulets(args: readonly string[], { cwd, env, prefix = [] }: CallOptions = {}): Started {
  const [program, ...words] = [...prefix, process.execPath, cliPath, ...args];
  const child = spawn(program!, words, {
    cwd: cwd ?? scratchRoot,
    env: { ...process.env, ...env },
  });
  running.add(child);
  const soFar: Outcome = { status: null, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      soFar[stream] += text;
    });
  }
  child.stdin.on("error", () => {});
  const ended = new Promise<Outcome>((resolve) => {
    child.on("close", (status) => {
      running.delete(child);
      resolve({ ...soFar, status });
    });
  });
  return { child, soFar, ended };
}

/** Runs the built command to its end. */
export function amulets(args: readonly string[], options: CallOptions = {}): Promise<Outcome> {
  const { child, ended } = startAmulets(args, options);
  child.stdin.end(options.input);
  return ended;
}

/** What a command that succeeds in silence prints with `--format json`. */
export async function jsonFrom(args: readonly string[], options?: CallOptions) {
  const { status, stdout, stderr } = await amulets([...args, "--format", "json"], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** A new empty folder, removed when the file's tests end. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratchRoot, "folder-"));
}

/** Writes files, by their paths within it, to a folder (by default a new one), and gives its path. */
export function writeFolder(files: Record<string, string | Uint8Array>, folder = scratchFolder()): string {
  return writeInto(folder, files);
}

/** Waits for a condition. Only the test's own time limit ends the wait. */
export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 20));
}
