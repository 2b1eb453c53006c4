import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";

export const APPS = { amulets: "bot-cli", "amulets-web": "web", "amulets-world": "world-server" } as const;

export interface Answer {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

function argumentsOf(call: string): string[] {
  const [command, ...args] = call.split(" ");
  return [join(repoRoot, "apps", APPS[command as keyof typeof APPS], "dist", "cli.js"), ...args];
}

function optionsFor(cwd: string): { cwd: string; env: NodeJS.ProcessEnv } {
  return { cwd, env: { ...process.env, AMULETS_HOME: join(cwd, "home"), NO_COLOR: "1" } };
}

/** Runs one of the built commands, such as "amulets bot 2", with nothing on its input. */
export function answerTo(call: string, cwd: string): Promise<Answer> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, argumentsOf(call), optionsFor(cwd), (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end();
  });
}

export async function outputOf(call: string, cwd: string): Promise<string> {
  const { status, stdout, stderr } = await answerTo(call, cwd);
  if (status !== 0) throw new Error(`${call} exited with ${status}:\n${stderr}`);
  return stdout;
}

/** Runs a command that serves, for as long as `visit` takes. */
export async function whileServing<Result>(
  call: string,
  cwd: string,
  visit: (url: string) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, argumentsOf(call), {
    ...optionsFor(cwd),
    stdio: ["ignore", "pipe", "ignore"],
  });
  const closed = once(server, "close");
  try {
    const [said] = await Promise.race([once(server.stdout, "data"), closed]);
    const url = /http:\/\/127\.0\.0\.1:\S+/.exec(String(said))?.[0];
    if (url === undefined) throw new Error(`${call} gave no address, but: ${said}`);
    return await visit(url);
  } finally {
    server.kill();
    await closed;
  }
}
