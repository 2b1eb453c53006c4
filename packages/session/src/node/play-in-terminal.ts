import { constants } from "node:os";
import type { KeyPress } from "@amulets/renderers";
import { decodeInput, holdDetector } from "@amulets/renderers/terminal";
import type { Command } from "../commands.js";
import type { Host, SessionSetup } from "../host.js";
import { openSession } from "../session.js";
import { TerminalScreen } from "../terminal/screen.js";
import { nodeHost } from "./node-host.js";
import { Tty } from "./tty.js";

const FRAME_MS: number = 25;
/** How long the rest of an escape sequence may take to come, before its start counts as the Escape key. */
const ESCAPE_MS: number = 40;
/** How often the title looks at what other terminals have saved. */
const REFRESH_MS: number = 1000;
const FATAL_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/** What `playInTerminal` is given. It brings its own host. */
export interface TerminalSetup extends Omit<SessionSetup, "host"> {
  /** Gives the command that starts a run. Without it, none is offered. */
  readonly linkTo?: Host["linkTo"];
  /** Sent before the first frame. */
  readonly command?: Command | undefined;
}

/** How `playInTerminal` ended. */
export interface TerminalExit {
  /** For the process: 0, or 128 and the number of the signal that ended it. */
  readonly status: number;
  /** What the player should still know, if the run wasn't being saved. */
  readonly warning: string | undefined;
}

/** @internal */
export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

/** Runs a session on this process's terminal until the player quits. The terminal is restored on any exit. */
export async function playInTerminal({ command, linkTo, ...setup }: TerminalSetup): Promise<TerminalExit> {
  let finish = (_status: number): void => {};
  const finished = new Promise<number>((resolve) => {
    finish = resolve;
  });
  const session = await openSession({ ...setup, host: { ...nodeHost(), linkTo, quit: () => finish(0) } });
  if (command !== undefined) session.send(command);
  await session.settled();

  const tty = new Tty();
  const screen = new TerminalScreen(session, () => performance.now());
  let frame: NodeJS.Timeout | undefined;
  let isFrameDue = false;
  const paint = (): void => {
    isFrameDue = false;
    clearTimeout(frame);
    tty.show(screen.paint(...tty.size), session.state.page === undefined);
    if (screen.isAnimating) frame = setTimeout(paint, FRAME_MS).unref();
  };
  // After the save's write, so that the player never sees a turn that killing the program would undo.
  const paintSoon = (): void => {
    if (!isFrameDue) setImmediate(paint);
    isFrameDue = true;
  };
  const repaint = (): void => {
    tty.forget();
    paintSoon();
  };
  // By the ordinary signal, which the system ignores where there is no shell to come back from.
  const suspend = (pid: number): void => {
    tty.leave();
    process.off("SIGTSTP", suspendSelf);
    process.kill(pid, "SIGTSTP");
    process.on("SIGTSTP", suspendSelf);
    resume();
  };
  const suspendSelf = (): void => suspend(process.pid);
  const resume = (): void => {
    tty.enter();
    paintSoon();
  };

  const isHeld = holdDetector();
  const press = (key: KeyPress): void => {
    if (key.ctrlKey && key.key === "c") finish(128 + constants.signals.SIGINT);
    else if (key.ctrlKey && key.key === "l") repaint();
    // To the whole group, as the terminal would: the shell may be waiting on a parent such as npm.
    else if (key.ctrlKey && key.key === "z" && process.platform !== "win32") suspend(0);
    else screen.handle({ ...key, repeat: isHeld(key.key, performance.now()) });
  };
  let unfinished = "";
  let escapeTimer: NodeJS.Timeout | undefined;
  const read = (text: string): void => {
    clearTimeout(escapeTimer);
    const { inputs, rest } = decodeInput(unfinished + text);
    unfinished = rest;
    for (const input of inputs) "button" in input ? screen.handle(input) : press(input);
    if (rest !== "") escapeTimer = setTimeout(giveUpWaiting, ESCAPE_MS);
    paintSoon();
  };
  const giveUpWaiting = (): void => {
    if (unfinished.length === 1) press({ key: "Escape" });
    unfinished = "";
  };

  const hangUp = (): void => finish(128 + constants.signals.SIGHUP);
  const listeners: [NodeJS.EventEmitter, string, (text: string) => void][] = [
    [process.stdin.setEncoding("utf8"), "data", read],
    [process.stdin, "end", hangUp],
    [process.stdin, "error", hangUp],
    [process.stdout, "resize", repaint],
    [process, "SIGTSTP", suspendSelf],
    [process, "SIGCONT", repaint],
    [process, "exit", (): void => tty.leave()],
    // Before the error is printed, or it would vanish with the second screen.
    [process, "uncaughtExceptionMonitor", (): void => tty.leave()],
    ...FATAL_SIGNALS.map((signal): [NodeJS.EventEmitter, string, () => void] => [
      process,
      signal,
      (): void => finish(128 + constants.signals[signal]),
    ]),
  ];
  for (const [emitter, event, listener] of listeners) emitter.on(event, listener);
  session.subscribe(paintSoon);
  resume();
  const refreshing = setInterval(() => {
    if (session.state.page?.id === "title") session.send({ type: "refresh" });
  }, REFRESH_MS);

  const status = await finished;
  clearInterval(refreshing);
  await session.close();
  tty.leave();
  for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
  process.stdin.pause();
  return { status, warning: session.state.alert?.text };
}
