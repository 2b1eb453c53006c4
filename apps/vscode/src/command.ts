import { join } from "node:path";

/** The `amulets` command that the extension carries. It is always started with a list of words, never by a shell. */
export interface AmuletsCommand {
  readonly program: string;
  readonly env: NodeJS.ProcessEnv;
  /** The folder of the games that ship with it. */
  readonly data: string;
  args(...words: readonly string[]): string[];
}

export function commandIn(extensionPath: string): AmuletsCommand {
  const folder = join(extensionPath, "dist", "command");
  return {
    // The editor's own Node, so that nothing else need be installed.
    program: process.execPath,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" },
    data: join(folder, "data"),
    args: (...words) => [join(folder, "cli.js"), ...words],
  };
}
