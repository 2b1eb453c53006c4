import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import {
  type Adventure,
  adventuresAmong,
  begin,
  countsOf,
  type LoadedAdventure,
  loadAdventure,
  roomNamed,
  type Solution,
  solve,
  step,
  toDot,
  withoutGo,
} from "@amulets/adventure";
import { readAdventureFiles } from "@amulets/adventure/node";
import { Failure, UsageError } from "@amulets/plumbing/command";
import { counted, endWithReader, print, warn, writeResult } from "@amulets/plumbing/terminal";
import { formatAnnotation, formatDiagnostic, printable } from "@amulets/records";
import { diagnosticsText } from "../shell/diagnostics.js";
import { shippedData } from "../shell/folders.js";

/** Neither solved nor shown to be unsolvable, so a script can tell it from both. */
const GAVE_UP_STATUS: number = 3;
const PROMPT: string = "> ";

interface CheckOptions {
  readonly goal?: string;
  readonly format: "text" | "plain" | "json" | "github" | "dot";
  readonly out?: string;
}

interface SolveOptions {
  readonly goal: string;
  readonly limit: number;
  readonly format: "text" | "json";
  readonly out?: string;
}

export async function check(prefix: string | undefined, { goal, format, out }: CheckOptions): Promise<void> {
  const { adventure, partial, diagnostics } = load(prefix, goal);
  const counts = partial && countsOf(partial);
  const forms = {
    text: (): string =>
      diagnosticsText(diagnostics, out === undefined ? process.stdout : undefined) +
      (adventure ? summaryOf(adventure) : ""),
    plain: (): string => diagnostics.map((each) => `${formatDiagnostic(each, { plain: true })}\n`).join(""),
    github: (): string => diagnostics.map((each) => `${formatAnnotation(each)}\n`).join(""),
    json: (): string =>
      `${JSON.stringify({ formatVersion: 1, ok: !!adventure, dialect: partial?.dialect, counts, diagnostics }, undefined, 2)}\n`,
    dot: (): string => (partial ? toDot(partial) : ""),
  };
  if (format === "dot") process.stderr.write(diagnosticsText(diagnostics, process.stderr));
  await writeResult(forms[format](), out);
  if (adventure === undefined) process.exitCode = 1;
}

export async function play(prefix: string | undefined): Promise<void> {
  const adventure = playable(load(prefix));
  endWithReader();
  const say = (lines: readonly string[]): Promise<void> =>
    print(lines.map((line) => `${printable(line)}\n`).join(""));
  let { state, lines } = begin(adventure);
  await say(lines);
  if (state.isOver) return;

  const isTyped = process.stdin.isTTY && process.stdout.isTTY;
  const input = createInterface({
    input: process.stdin,
    output: isTyped ? process.stdout : undefined,
    prompt: PROMPT,
  });
  input.prompt();
  for await (const command of input) {
    // From a pipe nothing echoes the commands, and a transcript is no use without them.
    if (!isTyped) await say([PROMPT + command]);
    ({ state, lines } = step(adventure, state, withoutGo(adventure, command)));
    await say(lines);
    if (state.isOver) break;
    input.prompt();
  }
  if (isTyped && !state.isOver) await print("\n");
  process.stdin.destroy();
}

export async function solveFor(
  prefix: string | undefined,
  { goal, limit, format, out }: SolveOptions,
): Promise<void> {
  const solution = solve(playable(load(prefix, goal)), goal, { limit });
  if (solution.outcome !== "solved") process.exitCode = solution.outcome === "gave_up" ? GAVE_UP_STATUS : 1;
  if (format === "json") {
    const result = {
      formatVersion: 1,
      solved: solution.outcome === "solved",
      commands: [],
      provenShortest: false,
      ...solution,
    };
    return writeResult(`${JSON.stringify(result)}\n`, out);
  }
  // Only the commands go to stdout, so that they can be piped to `play`.
  const lines = solution.outcome === "solved" ? solution.commands : verdictOf(solution, goal, limit);
  await writeResult(lines.map((line) => `${printable(line)}\n`).join(""), out);
  if (solution.outcome === "solved") verdictOf(solution, goal, limit).forEach(warn);
}

function verdictOf(solution: Solution, goal: string, limit: number): string[] {
  switch (solution.outcome) {
    case "solved": {
      const proof = solution.provenShortest
        ? "proven shortest"
        : "not proven shortest: a higher --limit may find fewer";
      return [`${goal} in ${counted(solution.commands.length, "command")}, ${proof}.`];
    }
    case "unreachable":
      return [`${goal} can't be reached.`, ...solution.obstacles];
    case "gave_up":
      return [
        `Gave up at the limit of ${limit} states. ${goal} may still be reachable, in ${solution.atLeast} commands or more; try a higher --limit.`,
      ];
  }
}

function load(prefix: string | undefined, goal?: string): LoadedAdventure {
  const loaded = loadAdventure(readAdventureFiles(prefix ?? defaultAdventure()), { goal });
  try {
    if (goal !== undefined && loaded.adventure !== undefined) roomNamed(loaded.adventure, goal);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`--goal: ${error.message}`) : error;
  }
  return loaded;
}

function defaultAdventure(): string {
  if (adventuresAmong(readdirSync(".")).length === 0) return shippedData("adventures");
  warn(`Reading the adventure in ${process.cwd()}.`);
  return ".";
}

function playable({ adventure, diagnostics }: LoadedAdventure): Adventure {
  if (adventure !== undefined) return adventure;
  process.stderr.write(diagnosticsText(diagnostics, process.stderr));
  throw new Failure("the adventure's files have mistakes");
}

function summaryOf(adventure: Adventure): string {
  const counts = countsOf(adventure);
  const rooms = `${counted(counts.rooms, "room")} (${counts.forcedRooms} forced)`;
  const passages = `${counted(counts.passages, "passage")} (${counts.keyedPassages} keyed, ${counts.wildcards} *, ${counts.exits} to EXIT)`;
  return `No mistakes in ${rooms}, ${passages}, ${counted(counts.items, "item")} and ${counted(counts.synonyms, "synonym")}.\n`;
}
