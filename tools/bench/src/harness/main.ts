import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import type { Figure } from "./figure.js";
import { formatTable } from "./table.js";

const SUFFIX: string = ".bench.js";
const here: URL = new URL(".", import.meta.url);

/** Each runs in a process of its own, so that none inherits another's heap or compiled code. */
async function runBenchmark(name: string): Promise<readonly Figure[] | undefined> {
  const child = fork(new URL("child.js", here), [new URL(name + SUFFIX, here).href], {
    stdio: ["ignore", 2, 2, "ipc"],
  });
  let figures: readonly Figure[] | undefined;
  child.on("message", (message: Figure[]) => {
    figures = message;
  });
  await once(child, "close");
  return figures;
}

const known: string[] = readdirSync(here)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
const asked: string[] = process.argv.slice(2);
const unknown: string | undefined = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const figures: Figure[] = [];
for (const name of asked.length > 0 ? asked : known) {
  console.error(`Measuring ${name}...`);
  const measured = await runBenchmark(name);
  figures.push(...(measured ?? []));
  if (measured === undefined) {
    console.error(`The benchmark "${name}" failed.`);
    process.exitCode = 1;
  }
}
console.log(`\n${formatTable(figures)}\n`);
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}`,
);
