import { describe, expect, it } from "vitest";
import {
  compare,
  createLocalRunner,
  createSummarizer,
  describeBatch,
  parseVariable,
  playAll,
  type Runner,
  reportPieces,
  sweep,
  tune,
  writeComparison,
  writeSweep,
  writeTuning,
} from "../index.js";
import { modelGame, modelRunner } from "../measures/model-game.test-support.js";
import { smallGame, smallSource } from "./small-game.test-support.js";

const runner = createLocalRunner();
const base = smallGame();
const runs = { seeds: { first: 1, count: 2 }, classes: ["smith"] };
const compared = (...sets: string[]) => compare(runner, { base, candidate: smallGame(...sets), ...runs });

describe("compare", () => {
  it.each([
    ["missile.dart.damage=500 500", "dart", "never_used"],
    ["device.rod.charges=9", "rod", "never_used"],
    ["armor.mitre.defense=9", "mitre", "never_met"],
    ["potion.tea.on_thrown=singe", "tea", "never_thrown"],
    ["monster.wyrm.hp=99", "wyrm", "never_met"],
    ["trap.pit.damage=5 5", "pit", "never_met"],
    ["vault.crypt.floors=8 9", "crypt", "never_met"],
    ["class.monk.hp=99", "monk", "never_met"],
    ["class.smith.gifts=loud", "loud", "never_used"],
    ["class.smith.kit.dart=9", "dart", "never_used"],
    ["effect.sting.damage=9", "sting", "never_used"],
    ["effect.splash.damage=9", "splash", "never_used"],
    ["effect.singe.damage=9", "singe", "never_met"],
    ["effect.shout.damage=1", "shout", "never_used"],
    ["status.hexed.strength=-5", "hexed", "never_used"],
    ["trait.scaly.defense=5", "scaly", "never_met"],
    ["table.venom.values=0:7", "venom", "never_used"],
    ["ability.brood.cooldown=5", "brood", "never_used"],
    ["ability.sulk.cooldown=5", "sulk", "never_used"],
    ["level.3.xp=4000", "3", "never_met"],
    ["family.rod.bulky=yes", "rod", "never_used"],
    ["terrain.slag.move_time=200", "slag", "never_met"],
  ])("is blind to %s", async (set, id, why) => {
    expect(await compared(set)).toMatchObject({ unused: [id], blindSpots: [{ id, why }] });
  });

  it("is not blind to what came into play, nor to words and colours", async () => {
    const sets = [
      ...[
        "weapon.cudgel.damage=4 4",
        "potion.tea.effect=strengthen",
        "monster.newt.hp=5",
        "vault.nook.floors=2 3",
      ],
      ...["class.smith.hp=150", "effect.drool.damage=1", "effect.sip.amount=2", "trait.slimy.sight=1"],
      ...[
        "ability.spit.cooldown=8",
        "level.2.xp=2",
        "terrain.moss.move_time=110",
        "family.weapon.wear_turns=2",
      ],
    ];
    const idle = ["monster.wyrm.name=worm", "missile.dart.description=Sharp.", "rules.enchant_amount=3"];
    expect(await compared(...sets, ...idle)).toMatchObject({ unused: [], changedRecords: sets.length });
  });

  it("says so beside the verdict in every form for people, and counts the runs", async () => {
    const result = await compared("missile.dart.damage=500 500", "monster.wyrm.hp=99", "monster.newt.hp=5");
    for (const format of ["text", "markdown", "html"] as const) {
      expect(writeComparison(result, format).replaceAll("\\", "")).toMatch(
        /Smith: .*classic player was blind to 2 of the 3 changed records.*never used: missile dart \(2 runs\).*Never met: monster wyrm/s,
      );
    }
    expect(JSON.parse(writeComparison(result, "json")).unused).toEqual(["wyrm", "dart"]);
  });

  it("depends on who plays", async () => {
    const candidate = smallGame("missile.dart.damage=500 500", "monster.newt.hp=60", "class.smith.hp=40");
    const plan = { base, candidate, seeds: { first: 1, count: 1 }, classes: ["smith"] };
    expect((await compare(runner, plan)).unused).toEqual(["dart"]);
    expect((await compare(runner, { ...plan, player: "expert" })).unused).toEqual([]);
  });

  it("claims nothing if a run comes without its usage, as from an older worker", async () => {
    const older: Runner = { ...runner, play: (batch) => runner.play({ ...batch, usage: undefined }) };
    const result = await compare(older, { base, candidate: smallGame("monster.wyrm.hp=99"), ...runs });
    expect(result.unused).toEqual([]);
  });

  it("tells of an unchanged item that one version uses and the other only carries", async () => {
    const hoards = modelRunner(({ hero }) => ({
      usage: hero.hp > 20 ? { idle: ["item.cudgel"], used: [] } : { idle: [], used: ["item.cudgel"] },
    }));
    const plan = { base: modelGame(), candidate: modelGame([], "class.monk.hp=21") };
    const result = await compare(hoards, { ...plan, seeds: { first: 1, count: 10 } });
    expect(result.habits).toEqual([{ class: "monk", id: "cudgel", idleIn: "candidate", runs: 10 }]);
    expect(writeComparison(result, "text")).toMatch(/player's habit.*As monk.*cudgel \(10 runs\)/);
    expect((await compare(hoards, { ...plan, seeds: { first: 1, count: 9 } })).habits).toEqual([]);
  });
});

it("sweep and tune say when the number that they vary never came into play", async () => {
  const [idle, busy] = ["device.rod.charges=1..3:2", "monster.newt.hp=3..5:2"].map(parseVariable);
  const source = smallSource();
  const swept = await sweep(runner, { source, variable: idle, ...runs });
  expect(swept.unused).toEqual(["rod"]);
  expect(writeSweep(swept, "html")).toContain("Found and never used: device rod (4 runs)");
  expect((await sweep(runner, { source, variable: busy, ...runs })).unused).toEqual([]);
  const tuning = await tune(runner, { source, variables: [idle, busy], budget: 20 });
  expect(tuning.unused).toEqual(["rod"]);
  expect(writeTuning(tuning, "text")).toMatch(/by the classic player.*blind to 1 of the 2 changed/s);
});

it("a batch's report lists what its player never uses, unless its runs don't tell", async () => {
  const batch = { data: smallGame("class.smith.gifts=loud"), player: "classic", ...runs, details: true };
  const header = describeBatch(batch);
  const played = await playAll(runner, { ...batch, usage: "hero" });
  const summarizer = createSummarizer(header);
  played.forEach(summarizer.add);
  expect(summarizer.finish().neverUsed).toEqual(
    expect.arrayContaining([
      { type: "item", id: "dart", name: "dart", runs: 2 },
      { type: "ability", id: "brood", name: "brood", runs: 2 },
      { type: "spell", id: "shout", name: "shout", runs: 2 },
    ]),
  );
  expect(summarizer.finish().neverUsed.map(({ id }) => id)).not.toContain("cudgel");
  const older = played.with(0, { ...played[0], usage: undefined });
  for (const format of ["text", "markdown", "html"] as const) {
    expect([...reportPieces(header, played, { format })].join("")).toMatch(/Never used.*brood/s);
    expect([...reportPieces(header, older, { format })].join("")).not.toContain("Never used");
  }
});
