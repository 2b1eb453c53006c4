import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { cliPath, scratchFolder } from "./cli.js";

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs the built command on a real pseudo-terminal of 80 × 24, in a tmux server of its own. */
export function inTerminal(
  args: readonly string[],
  env: Record<string, string>,
  prefix: readonly string[] = [],
) {
  const folder = scratchFolder();
  const tmux = (...words: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "tmux"), ...words], {
      encoding: "utf8",
    });
  const settings = Object.entries({ NO_COLOR: "", COLORTERM: "truecolor", ...env }).map((pair) =>
    pair.join("="),
  );
  const command = [...prefix, "env", ...settings, process.execPath, cliPath, ...args].map(quoted).join(" ");
  const script = `stty -g >before; sh -c ${quoted(`echo $$ >pid; exec ${command}`)}; code=$?; stty -g >after; echo "ended with $code"; read line`;
  tmux("new-session", "-d", "-c", folder, "-x", "80", "-y", "24", "sh", "-c", script);
  onTestFinished(() => void tmux("kill-server"));

  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "";
  const screen = (...flags: string[]) => tmux("capture-pane", "-p", ...flags);
  return {
    screen,
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    shows: (text: string | RegExp) =>
      expect.poll(() => screen(), { timeout: 45_000, interval: 40 }).toMatch(text),
    resize: (width: number, height: number) =>
      void tmux("resize-window", "-x", `${width}`, "-y", `${height}`),
    signal: (signal: NodeJS.Signals) => void process.kill(Number.parseInt(read("pid"), 10), signal),
    /** One of tmux's own facts about the terminal, such as `pane_title`. */
    fact: (name: string) => tmux("display-message", "-p", `#{${name}}`).trim(),
    hasItsOldModes: () => read("before") === read("after"),
  };
}
