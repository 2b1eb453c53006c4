import { createHash } from "node:crypto";

/** How the command tells the runner, which is Stryker's child, of the sample: as "PERCENT SEED". */
export const SAMPLE_VARIABLE: string = "AMULETS_MUTANT_SAMPLE";

/** Each mutant is drawn on its own, so every one has the same chance. */
export function isSampled(mutantId: string): boolean {
  const [percent, seed] = (process.env[SAMPLE_VARIABLE] ?? "100 1").split(" ");
  return (
    createHash("sha256").update(`${seed} ${mutantId}`).digest().readUInt32BE() <
    (Number(percent) / 100) * 2 ** 32
  );
}
