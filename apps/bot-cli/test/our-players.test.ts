import { expect, it } from "vitest";
import { amulets } from "./support/cli.js";

async function reportOf(words: string) {
  const { status, stdout } = await amulets([...words.split(" "), "--format", "json"]);
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

const BRIEF = "--jobs 1 --player-option turn_limit=20";

it("measures the shipped games with the novice, under the released rules", async () => {
  const reports = await Promise.all(
    ["amulets-1", "rogue"].map((game) => reportOf(`bot 1 --data ${game} ${BRIEF}`)),
  );
  expect(reports).toMatchObject([{ player: "novice", rulesHash: "232c7b7b2ef2c2bd" }, { player: "novice" }]);
});

it.each(["--bot 1", "bot 1 --player-option drink_below=20"])("still plays %s as classic", async (call) => {
  expect((await reportOf(`${call} --data amulets ${BRIEF}`)).player).toBe("classic");
});
