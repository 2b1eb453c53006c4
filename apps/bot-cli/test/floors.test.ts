import { expect, it } from "vitest";
import { amulets } from "./support/cli.js";

/** Its floors are built by the rules alone, with no plans. */
const FIRST: readonly string[] = ["--data", "amulets-1"];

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
  const { status, stdout } = await amulets(["floors", "90", ...FIRST, ...off]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^seed \d+, floor \d, \(\d+,\d+\): a secret door .* \(set fair_secret_doors = yes\)$/m,
  );
  expect(stdout).toMatch(/^[1-9]\d* of 90 floors are unfair\.$/m);
});

it("gives the means of one depth, as text or JSON", async () => {
  const counts = ["items_base=7", "floors_per_extra_item=100", "vault_one_in=1000000"].flatMap((rule) => [
    "--set",
    `rules.${rule}`,
  ]);
  const { stdout } = await amulets(["floors", "20", "--depth", "2", "--format", "json", ...FIRST, ...counts]);
  const { means, ...survey } = JSON.parse(stdout);
  expect(survey).toMatchObject({ floors: 20, depth: 2, unfair: 0, faults: [] });
  expect(Object.keys(means).join(" ")).toBe("rooms dark_rooms mazes monsters items gold_piles gold traps");
  expect(means).toMatchObject({ dark_rooms: 0, mazes: 0, items: 7 });
  expect((await amulets(["floors", "20", "--depth", "2", ...FIRST, ...counts])).stdout).toMatch(
    /^items +7\.00$/m,
  );
});

it("refuses a depth below the last floor", async () => {
  expect(await amulets(["floors", "--depth", "10"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--depth is 10, but the last floor is 9"),
  });
});
