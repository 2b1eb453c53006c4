import { expect, it } from "vitest";
import { stage } from "../behavior/stage.test-support.js";
import { matchupIn, matchupOf } from "../index.js";

const rules =
  "[combat]\nhits = 1d20 + self.level >= 12 + other.defense\ndamage = max(1, roll + self.strength)";

it("gives the exact odds of a blow", () => {
  const { view } = stage("@p", { rules, set: ["item.club.damage=2d4", "class.plain.strength=1"] });
  const outcomes = matchupIn(view, view.monsters[0]!).heroBlows[0]!.outcomes();
  expect(outcomes).toMatchObject({ low: 3, high: 9, isExact: true });
  expect(outcomes.landing).toBeCloseTo(0.45);
  expect(outcomes.mean).toBeCloseTo(0.45 * 6);
  expect(view.hero.damage).toEqual({ low: 3, high: 9 });
});

it("samples dice that fall too many ways, and still knows their ends", () => {
  const { view } = stage("@h", { rules, set: ["monster.imp.damage=20d6"] });
  const outcomes = matchupIn(view, view.monsters[0]!).monsterBlows[0]!.outcomes(4000);
  expect(outcomes).toMatchObject({ low: 20, high: 120, isExact: false });
  expect(outcomes.mean / 35).toBeCloseTo(1, 1);
});

it("takes in the statuses that are running, and draws none of the run's dice", () => {
  const game = stage("@h", { statuses: "status hard defense=2; resists=cold:50; speed=100" });
  game.hero.conditions.hard = 5;
  const matchup = matchupIn(game.view, game.view.monsters[0]!);
  expect([matchup.monsterBlows[0]?.outcomes().mean, matchup.heroPace, game.rolled]).toEqual([1, 2, []]);
});

it("knows a new monster's health, healing, pace, shots and resistance", () => {
  const set = ["hp=2d6", "traits=regenerates slow barbed"].map((change) => `monster.slinger.${change}`);
  const { data } = stage("@", { set }).state;
  const matchup = matchupOf(data, data.classes[0]!, data.monsters[2]!);
  expect(matchup.monsterHealth.outcomes().mean).toBeCloseTo(7);
  expect([matchup.monsterHealing, matchup.monsterPace]).toEqual([1, 0.5]);
  expect(matchup.monsterShot(4)?.outcomes().mean).toBeCloseTo(0.85 * 2);
  expect(matchup.heroMagic("frost_bolt")?.outcomes()).toMatchObject({ low: 2, high: 4 });
  expect(matchup.heroShot({ low: 4, high: 9 }, { bonus: 1 }).play((_low, high) => high)).toBe(9);
});
