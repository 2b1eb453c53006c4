import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { COMMAND, ourGame } from "../command.js";
import type { Figure } from "../harness/figure.js";
import { showTime } from "../harness/timing.js";

const SEEDS: number = 200;
/** To try them all would take most of an hour. */
const MONSTERS_TRIED: number = Number(process.env.AMULETS_BENCH_MONSTERS ?? 8);

interface Answer {
  readonly report: string;
  readonly milliseconds: number;
}

function compare(monster: string, cache: string): Answer {
  const call = ["compare", `${SEEDS}`, "--data", ourGame.folder, "--set", `monster.${monster}.hp+=5`];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...call], {
    env: { ...process.env, AMULETS_CACHE: cache },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`amulets ${call.join(" ")} failed:\n${stderr}`);
  return { report: stdout, milliseconds: performance.now() - start };
}

/** Both sides of an uncached comparison are played whole, whichever monster it is, so one is timed for them all. */
export default function benchmark(): Figure[] {
  const { monsters } = loadContent({ base: readContentFolder(ourGame.folder) }).data!;
  const [first, ...others] = monsters.map(({ id }) => id) as [string, ...string[]];
  const count = Math.min(MONSTERS_TRIED, others.length);
  const tried = Array.from(
    { length: count },
    (_, at) => others[Math.floor(((at + 0.5) * others.length) / count)]!,
  );
  const folder = mkdtempSync(join(tmpdir(), "amulets-cache-"));
  const [off, cold] = [compare(first, "off"), compare(first, folder)];
  const warm = tried.map((monster) => compare(monster, folder).milliseconds);
  rmSync(folder, { recursive: true });
  if (cold.report !== off.report) throw new Error("The cache changed a report.");
  const typical = Math.exp(warm.reduce((sum, each) => sum + Math.log(each), 0) / warm.length);
  return [
    {
      work: `compare ${SEEDS} on a monster's hp, warm cache`,
      beside: "no cache",
      value: off.milliseconds / typical,
      must: 5,
      aim: 10,
      detail: `${tried.map((id, at) => `${id} ${showTime(warm[at]!)}`).join(", ")} against ${showTime(off.milliseconds)}`,
    },
    {
      work: "The same, empty cache",
      beside: "no cache",
      value: cold.milliseconds / off.milliseconds,
      better: "lower",
      must: 1.15,
      detail: `${showTime(cold.milliseconds)} against ${showTime(off.milliseconds)}`,
    },
  ];
}
