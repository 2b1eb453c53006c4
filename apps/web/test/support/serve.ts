import { spawn } from "node:child_process";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";

export const BIN: string = join(repoRoot, "apps/web/dist/cli.js");
export const AMULETS: string = join(repoRoot, "apps/bot-cli/dist/cli.js");

export interface Served {
  /** Ends in a slash. */
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the built command on a free port, under a sub-path, so that an absolute link fails every test. */
export function serve(...args: readonly string[]): Promise<Served> {
  return serveBy([BIN, "--port", "0", "--base", "/some/where/", ...args]);
}

/** Runs a script that serves a site, and says where. */
export function serveBy(call: readonly string[], cwd?: string): Promise<Served> {
  const child = spawn(process.execPath, call, { cwd });
  const closed = new Promise<void>((resolve) => child.on("close", () => resolve()));
  const stop = (): Promise<void> => {
    child.kill();
    return closed;
  };
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  return new Promise((resolve, reject) => {
    child.stdout.once("data", (text) => resolve({ url: /http:\S+/.exec(String(text))![0], stop }));
    closed.then(() => reject(new Error(`The site wasn't served. Has it been built?\n${errors}`)));
  });
}
