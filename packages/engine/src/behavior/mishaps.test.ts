import { describe, expect, it } from "vitest";
import { typesOf } from "../testing/scenario.js";
import { item, stage } from "./stage.test-support.js";

const count = "raise count stat=courage; amount=1; to=self";
const courageOf = ({ view }: ReturnType<typeof stage>) => view.hero.stats.get("courage")! - 10;

describe("a status that piles up", () => {
  const frozen = (turns: number, again: string) =>
    stage("@h", {
      statuses: `status frozen is=helpless; again=${again}`,
      effects: `give freeze status=frozen; turns=${turns}`,
      set: ["monster.imp.on_hit=freeze", "class.plain.hp=100000"],
    });

  it("grows on a helpless hero, where one that adds doesn't, but ends within the limit", () => {
    const turnsAfterWaiting = ["add", "pile_up"].map((again) => {
      const game = frozen(2, again);
      game.wait();
      return game.view.turn;
    });
    expect(turnsAfterWaiting).toEqual([3, 1001]);
  });
});

it("runs on_turn_end after the monsters have acted", () => {
  const game = stage("@h", {
    effects: "heal mend amount=100",
    set: ["class.plain.on_turn_end=mend"],
  });
  expect(typesOf(game.wait())).toContain("hero_hurt");
  expect(game.hero.health).toBe(game.hero.maxHealth);
});

it("runs on_hindered for each vain step or blow, and not for waiting", () => {
  const game = stage(".@p", {
    effects: count,
    set: ["class.plain.is=rooted afraid", "class.plain.on_hindered=count"],
  });
  game.wait();
  expect(game.step("west", "east").filter(({ type }) => type === "hindered")).toEqual([
    { type: "hindered", by: "rooted" },
    { type: "hindered", by: "rooted" },
  ]);
  expect(courageOf(game)).toBe(2);
});

it("runs on_wait for each wait or search, and not for a step", () => {
  const game = stage(".@", { effects: count, set: ["class.plain.on_wait=count"] });
  game.step("west");
  game.act({ type: "search" });
  game.wait(3);
  expect(courageOf(game)).toBe(4);
});

it("tells on_attack the damage of a blow and of a bolt", () => {
  const game = stage("@p", {
    effects: "raise count stat=courage; amount=damage; to=self\nbolt prick damage=3",
    pack: ["prick"],
    set: ["class.plain.on_attack=count"],
  });
  const before = game.monster.health;
  game.use("prick", game.monster.cell);
  expect(courageOf(game)).toBe(3);
  game.step("east");
  expect(courageOf(game)).toBe(before - game.monster.health);
});

it("gives each of several strays its chance", () => {
  const game = stage("@", {
    statuses: "trait tipsy is=staggering; strays=50",
    set: ["class.plain.gifts=tipsy", "class.plain.strays=80"],
  });
  expect(typesOf(game.rolling(90, 8).step("east"))).toContain("staggered");
  expect(typesOf(game.rolling(91).step("east"))).not.toContain("staggered");
});

describe("misaims", () => {
  const staging = {
    rules: "[mechanics]\nmisaims = 20",
    effects: "bolt prick damage=3",
    items: item("weapon", "axe", "damage=1; thrown_damage=3"),
    pack: ["prick"],
    found: ["axe"],
  };
  const dizzy = () => stage("p.@.p", { ...staging, set: ["class.plain.is=staggering"] });
  const [NORTH, WEST] = [0, 6];

  it("sends a staggering hero's bolt another way", () => {
    const game = dizzy();
    game.rolling(20, WEST).use("prick", game.monsters[1]!.cell);
    expect(game.monsters.map(({ health }) => health)).toEqual([27, 30]);
  });

  it("drops what is thrown at a wall at the hero's feet", () => {
    const game = dizzy();
    game.rolling(20, NORTH).act({ type: "throw", slot: 1, target: game.monster.cell });
    expect(game.state.floor.piles.map(({ cell }) => cell)).toEqual([game.hero.cell]);
  });

  it("draws no die for a steady hero", () => {
    const game = stage("p.@.p", staging);
    game.use("prick", game.monster.cell);
    expect(game.rolled).not.toContain("1-100");
  });
});

describe("a fickle bolt", () => {
  const triesOf = (row: string): number => {
    const effects = "bolt prick damage=3; range=6; bounces=yes; fickle=yes; hits=1d7 == 0";
    const game = stage(row, { effects, pack: ["prick"] });
    game.use("prick", game.hero.cell + 1);
    return game.rolled.filter((range) => range === "1-7").length;
  };

  it.each([
    ["@pp....", 1, "passes a second enemy once it has missed the first"],
    ["...@p", 2, "passes that one on the way back, and tries its user"],
    ["p@p", 5, "tries an enemy behind a user that it has missed, and both again"],
    ["@.....", 0, "is spent before it comes back"],
  ])("in %s makes %i tries: it %s", (row, tries) => {
    expect(triesOf(row)).toBe(tries);
  });
});

it("drops an item as a variant", () => {
  const game = stage("@", {
    families: "variant fine plus=4",
    items: item("weapon", "axe", "damage=1"),
    effects: "drop gift item=axe; variant=fine",
    pack: ["gift"],
  });
  game.use("gift");
  expect(game.state.floor.piles[0]!.item.bonus).toBe(4);
});
