import { expect, it } from "vitest";
import { amulets } from "./support/cli.js";

it("finds every floor of our game fair", async () => {
  expect(await amulets(["floors", "450"])).toMatchObject({
    status: 0,
    stdout: "0 of 450 floors are unfair.\n",
  });
});

it("finds unfair floors with the switches off, and says which switch mends them", async () => {
  const off = ["fair_secret_doors", "fair_traps", "clear_stairs"].flatMap((rule) => [
    "--set",
    `rules.${rule}=no`,
  ]);
  const { status, stdout } = await amulets(["floors", "90", ...off]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^seed \d+, floor \d, \(\d+,\d+\): a secret door .* \(set fair_secret_doors = yes\)$/m,
  );
  expect(stdout).toMatch(/^[1-9]\d* of 90 floors are unfair\.$/m);
});
