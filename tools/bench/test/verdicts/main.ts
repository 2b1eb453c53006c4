import { parseArgs } from "node:util";
import { builtInPlayers } from "@amulets/bot";
import type { Seeds } from "@amulets/lab";
import { type GameName, loadGame } from "./change.js";
import { CHANGES } from "./changes.js";
import { HELPFUL, measureItemUse } from "./item-use.js";
import { createJudge, type Judgement, marksOf } from "./judging.js";

const USAGE: string =
  "usage: npm run verdicts -- [--player NAME] [--seeds 200] [--first 1] [--items] [GAME or CHANGE...]";
/** With fewer runs than this, a share says little. */
const FEWEST_RUNS: number = 5;

function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

async function reportVerdicts(player: string, seeds: Seeds, names: readonly string[]): Promise<boolean> {
  const isNamed = (name: string): boolean => CHANGES.some(({ id, game }) => name === id || name === game);
  const stray = names.find((name) => !isNamed(name));
  if (stray !== undefined)
    throw new RangeError(`"${stray}" is no game, nor one of ${CHANGES.map(({ id }) => id).join(", ")}`);
  const judge = createJudge(player, seeds);
  const judgements: Judgement[] = [];
  for (const change of CHANGES.filter(
    ({ id, game }) => names.length === 0 || names.includes(id) || names.includes(game),
  )) {
    judgements.push(await judge(change));
    print(lineOf(judgements.at(-1)!));
  }
  const { wrong, large, largeFound, passes } = marksOf(judgements);
  print(`\n${judgements.length} changes, the ${player} player, ${seeds.count} seeds from ${seeds.first}`);
  print(`Firm verdicts in the wrong direction: ${wrong}\nLarge changes found: ${largeFound} of ${large}`);
  return passes;
}

function lineOf({ change, outcome, measure, before, after, stuckRuns }: Judgement): string {
  const show = (value: number): string =>
    measure.name === "win_rate" ? `${(100 * value).toFixed(1)}%` : value.toFixed(2);
  const expected = `${change.isLarge ? "large" : "small"}, ${change.makesIt}`;
  const shift = `${measure.name} ${show(before)} to ${show(after)}${stuckRuns > 0 ? `, ${stuckRuns} stuck` : ""}`;
  return `${change.id.padEnd(38)}${expected.padEnd(15)}${outcome.padEnd(9)}${shift}`;
}

function reportItemUse(player: string, seeds: Seeds, names: readonly string[]): boolean {
  const stray = names.find((name) => !Object.hasOwn(HELPFUL, name));
  if (stray !== undefined)
    throw new RangeError(`"${stray}" is not one of ${Object.keys(HELPFUL).join(", ")}`);
  let neglected = 0;
  for (const game of (names.length > 0 ? names : Object.keys(HELPFUL)) as GameName[]) {
    const uses = measureItemUse(loadGame(game), builtInPlayers[player]!, seeds);
    print(
      `${game.padEnd(30)}${"carried".padStart(8)}${"and used".padStart(10)}${"used sooner".padStart(13)}`,
    );
    for (const id of HELPFUL[game]) {
      const { carried, used, usedSooner } = uses.get(id)!;
      const remark = used * 2 >= carried ? "" : carried < FEWEST_RUNS ? "  too few to say" : "  under half";
      if (remark === "  under half") neglected++;
      print(
        `  ${id.padEnd(28)}${`${carried}`.padStart(8)}${`${used}`.padStart(10)}${`${usedSooner}`.padStart(13)}${remark}`,
      );
    }
  }
  print(
    `\nHelpful items that the ${player} player used in under half of the runs that carried them: ${neglected}`,
  );
  return neglected === 0;
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      player: { type: "string", default: "novice" },
      seeds: { type: "string", default: "200" },
      first: { type: "string", default: "1" },
      items: { type: "boolean", default: false },
    },
  });
  if (!Object.hasOwn(builtInPlayers, values.player))
    throw new RangeError(`the players are ${Object.keys(builtInPlayers).join(", ")}`);
  if (!/^[1-9]\d*$/.test(values.seeds) || !/^\d+$/.test(values.first))
    throw new RangeError("--seeds and --first take whole numbers");
  const seeds = { first: Number(values.first), count: Number(values.seeds) };
  const passes = await (values.items ? reportItemUse : reportVerdicts)(values.player, seeds, positionals);
  process.exitCode = passes ? 0 : 1;
} catch (error) {
  process.stderr.write(`${error instanceof Error ? error.message : error}\n${USAGE}\n`);
  process.exitCode = 2;
}
