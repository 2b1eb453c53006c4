import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { builtInPlayers } from "@amulets/bot";
import type { Runner, Seeds } from "@amulets/lab";
import { createThreadRunner } from "@amulets/lab/node";
import { repoRoot } from "@amulets/testing";
import { type Change, type GameName, loadGame } from "./change.js";
import { CHANGES } from "./changes.js";
import { faultIn, HELPFUL, measureItemUse } from "./item-use.js";
import { createJudge, type Judgement, marksOf } from "./judging.js";
import { STRANGER_IDS, STRANGERS } from "./strangers.js";

const USAGE: string =
  "usage: npm run verdicts -- [--player NAME] [--seeds 200] [--first 1] [--quick | --items] [GAME, CHANGE or ITEM...]";

function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** The whole suite takes an hour or more, so one that is stopped goes on from where it was. */
function cachingRunner(): Runner {
  const build = createHash("sha256")
    .update(process.version)
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  return createThreadRunner({
    jobs: 1,
    cache: { folder: join(repoRoot, "node_modules", ".cache", "verdicts"), build },
  });
}

async function reportVerdicts(
  player: string,
  seeds: Seeds,
  names: readonly string[],
  isQuick: boolean,
): Promise<boolean> {
  const stray = names.find((name) => !CHANGES.some((change) => isNamedBy(name, change)));
  if (stray !== undefined)
    throw new RangeError(`"${stray}" is no part of ${CHANGES.map(({ id }) => id).join(", ")}`);
  const judge = createJudge(cachingRunner(), player, seeds, isQuick);
  const judgements: Judgement[] = [];
  for (const change of CHANGES.filter(
    (each) => names.length === 0 || names.some((name) => isNamedBy(name, each)),
  )) {
    judgements.push(await judge(change));
    print(lineOf(judgements.at(-1)!));
  }
  const { wrong, large, largeFound, passes } = marksOf(judgements);
  print(
    `\n${judgements.length} changes, the ${player} player, ${isQuick ? "up to " : ""}${seeds.count} seeds from ${seeds.first}`,
  );
  print(`Firm verdicts in the wrong direction: ${wrong}\nLarge changes found: ${largeFound} of ${large}`);
  return passes;
}

/** A change's id is GAME/CLASS/NAME. Any of the parts names it, as do several that follow each other. */
function isNamedBy(name: string, { id }: Change): boolean {
  return `/${id}/`.includes(`/${name}/`);
}

function lineOf({ change, outcome, measure, before, after, seeds, stuckRuns }: Judgement): string {
  const show = (value: number): string =>
    measure.name === "win_rate" ? `${(100 * value).toFixed(1)}%` : value.toFixed(2);
  const expected = `${change.isLarge ? "large" : "small"}, ${change.makesIt}`;
  const shift = `${measure.name} ${show(before)} to ${show(after)} in ${seeds} seeds${stuckRuns > 0 ? `, ${stuckRuns} stuck` : ""}`;
  return `${change.id.padEnd(48)}${expected.padEnd(15)}${outcome.padEnd(9)}${shift}`;
}

function reportItemUse(player: string, seeds: Seeds, names: readonly string[]): boolean {
  const games = Object.keys(HELPFUL) as GameName[];
  const idsIn = (game: GameName): string[] => [...HELPFUL[game], ...STRANGER_IDS];
  const known = [...new Set([...games, ...games.flatMap(idsIn)])];
  const stray = names.find((name) => !known.includes(name));
  if (stray !== undefined) throw new RangeError(`"${stray}" is not one of ${known.join(", ")}`);
  let faults = 0;
  for (const game of namedOrAll(games, names)) {
    const ids = namedOrAll(
      idsIn(game),
      names,
      names.some((name) => !Object.hasOwn(HELPFUL, name)),
    );
    if (ids.length === 0) continue;
    print(rowOf(game, "used at once", "carried on", "and used"));
    for (const [id, use] of measureItemUse(loadGame(game, STRANGERS), builtInPlayers[player]!, seeds, ids)) {
      const fault = faultIn(use);
      if (fault !== undefined) faults++;
      print(rowOf(`  ${id}`, use.usedSooner, use.carried, use.used) + (fault ? `  ${fault}` : ""));
    }
  }
  print(`\nHelpful items that the ${player} player wasn't shown to use in half of the runs: ${faults}`);
  return faults === 0;
}

function namedOrAll<Name extends string>(
  all: readonly Name[],
  names: readonly string[],
  isAnyNamed: boolean = all.some((name) => names.includes(name)),
): readonly Name[] {
  return isAnyNamed ? all.filter((name) => names.includes(name)) : all;
}

function rowOf(name: string, ...cells: readonly (string | number)[]): string {
  return name.padEnd(30) + cells.map((cell) => `${cell}`.padStart(14)).join("");
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      player: { type: "string", default: "novice" },
      seeds: { type: "string", default: "200" },
      first: { type: "string", default: "1" },
      quick: { type: "boolean", default: false },
      items: { type: "boolean", default: false },
    },
  });
  if (!Object.hasOwn(builtInPlayers, values.player))
    throw new RangeError(`the players are ${Object.keys(builtInPlayers).join(", ")}`);
  if (!/^[1-9]\d*$/.test(values.seeds) || !/^\d+$/.test(values.first))
    throw new RangeError("--seeds and --first take whole numbers");
  const seeds = { first: Number(values.first), count: Number(values.seeds) };
  const passes = values.items
    ? reportItemUse(values.player, seeds, positionals)
    : await reportVerdicts(values.player, seeds, positionals, values.quick);
  process.exitCode = passes ? 0 : 1;
} catch (error) {
  process.stderr.write(`${error instanceof Error ? error.message : error}\n${USAGE}\n`);
  process.exitCode = 2;
}
