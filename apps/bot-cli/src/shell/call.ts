import { UsageError } from "./errors.js";

/** A call with its command's name first. No name means help, the version, or a name that isn't known. */
export interface Call {
  readonly name: string | undefined;
  readonly args: readonly string[];
}

/** Options whose value must not be taken for the command, as in `--data bot check`. */
const TAKES_VALUE =
  /^--(data|mod|set|player|player-option|jobs|shard|queue|replays|out|format|base|base-mod|class|seed|floor)$/;

/** Finds the command wherever it stands among the options, and translates the original's spellings. */
export function routeCall(typed: readonly string[], names: readonly string[]): Call {
  const words = typed.flatMap((word) => (word.startsWith("--bot=") ? ["--bot", word.slice(6)] : word));
  const isOwnWord = (index: number): boolean => !TAKES_VALUE.test(words[index - 1] ?? "");
  const at = words.findIndex(
    (word, index) => isOwnWord(index) && (word === "--bot" || word === "--hits" || !word.startsWith("-")),
  );
  const word = words[at];
  if (word === undefined) return withoutCommand(words);

  const rest = words.toSpliced(at, 1);
  if (word === "--bot") {
    if (!rest.some((each, index) => !each.startsWith("--") && !TAKES_VALUE.test(rest[index - 1] ?? ""))) {
      throw new UsageError("--bot needs a number of runs: --bot RUNS [SEED] [CLASS]");
    }
    return { name: "bot", args: ["bot", "--original", ...rest] };
  }
  if (word === "--hits") return { name: "hits", args: ["hits", ...rest] };
  if (/^\d+$/.test(word) && names.includes("play")) {
    return { name: "play", args: ["play", ...words.toSpliced(at, 0, "--seed")] };
  }
  return names.includes(word) ? { name: word, args: [word, ...rest] } : { name: undefined, args: words };
}

function withoutCommand(words: readonly string[]): Call {
  if (words.length === 0) return { name: undefined, args: ["--help"] };
  if (words.includes("--help") || words.includes("-h")) return { name: undefined, args: ["--help"] };
  if (TAKES_VALUE.test(words[0]?.split("=")[0] ?? "")) {
    throw new UsageError("options need a command, such as bot or check; --help lists them");
  }
  return { name: undefined, args: words };
}
