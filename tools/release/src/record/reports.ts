import { outputOf } from "../apps.js";
import { BATCH } from "../stored/batch.js";
import type { Release } from "../stored/releases.js";
import type { Files } from "./files.js";

/** A report, the same batch in shards, and the report as a crash would leave it. */
export function recordReports(release: Release): Promise<Files> {
  return release.inCopyOf(["data"], async (copy) => {
    const whole = await outputOf(`${BATCH} --format json`, copy);
    return {
      "reports/whole.json": whole,
      "reports/shard-1.json": await outputOf(`${BATCH} --format json --shard 1/2`, copy),
      "reports/shard-2.json": await outputOf(`${BATCH} --format json --shard 2/2`, copy),
      "reports/torn.json": whole.split("\n").slice(0, 5).join("\n").slice(0, -20),
    };
  });
}
