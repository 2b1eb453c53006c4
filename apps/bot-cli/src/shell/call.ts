import { UsageError } from "@amulets/plumbing/command";

/** A call with its command's name first. No name means help, the version, or a name that isn't known. */
export interface Call {
  readonly name: string | undefined;
  readonly args: readonly string[];
}

/** Shared options, whose value must not be taken for the command, as in `--data bot check`. */
const TAKES_VALUE: RegExp =
  /^--(data|mod|set|player|player-option|jobs|shard|queue|replays|out|format|base|base-mod|base-player|base-player-option|class|seed|floor|from|title|offer|with)$/;

/** Finds the command wherever it stands among the options, and translates the original's spellings. */
export function routeCall(typed: readonly string[], names: readonly string[]): Call {
  const words = typed.flatMap((word) => (word.startsWith("--bot=") ? ["--bot", word.slice(6)] : word));
  const find = (isWanted: (word: string) => boolean): number =>
    words.findIndex((word, index) => isWanted(word) && !TAKES_VALUE.test(words[index - 1] ?? ""));
  const at = find((word) => [...names, "help", "--bot", "--hits"].includes(word));
  const rest = words.toSpliced(at, 1);
  const word = words[at];
  switch (word) {
    case undefined:
      return withoutCommand(
        words,
        find((each) => !each.startsWith("-")),
      );
    case "help":
      return { name: undefined, args: words.slice(at) };
    case "--hits":
      return { name: "hits", args: ["hits", ...rest] };
    case "--bot":
      if (find((each) => !each.startsWith("--")) < 0) {
        throw new UsageError("--bot needs a number of runs: --bot RUNS [SEED] [CLASS]");
      }
      return { name: "bot", args: ["bot", "--original", ...rest] };
    default:
      return { name: word, args: [word, ...rest] };
  }
}

function withoutCommand(words: readonly string[], operandAt: number): Call {
  const operand = words[operandAt];
  if (operand !== undefined) {
    if (!/^\d+$/.test(operand)) return { name: undefined, args: [operand] };
    return { name: "play", args: ["play", ...words.toSpliced(operandAt, 0, "--seed")] };
  }
  if (words.length === 0 || words.includes("--help") || words.includes("-h")) {
    return { name: undefined, args: ["--help"] };
  }
  if (TAKES_VALUE.test(words[0]?.split("=")[0] ?? "")) {
    throw new UsageError("options need a command, such as bot or check; --help lists them");
  }
  return { name: undefined, args: words };
}
