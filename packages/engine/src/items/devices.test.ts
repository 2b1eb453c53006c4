import { describe, expect, it } from "vitest";
import { item, stage } from "../behavior/stage.test-support.js";
import { imagine } from "../imagine/index.js";
import { loadGame, saveGame, shotFor } from "../index.js";
import { typesOf } from "../testing/scenario.js";

const items = [
  item("device", "wand_of_frost", "family=wand; effect=frost_bolt; charges=3 6"),
  item("device", "wand_of_life", "family=wand; effect=greater_heal; charges=2"),
].join("\n");
const chargesIn = ({ view }: ReturnType<typeof stage>) => view.hero.pack.at(-1)!.charges;

describe("a device", () => {
  it("is made with charges in its range", () => {
    const counts = Array.from({ length: 30 }, (_, seed) =>
      chargesIn(stage("@", { items, seed: seed + 1, found: ["wand_of_frost"] })),
    );
    expect(new Set(counts)).toEqual(new Set([3, 4, 5, 6]));
  });

  it("spends one for each use, stays in the pack, and is refused when it has none", () => {
    const game = stage("@.p", {
      items,
      found: ["wand_of_frost"],
      set: ["item.wand_of_frost.charges=2", "effect.frost_bolt.damage=4"],
    });
    game.use("wand_of_frost", game.monster.cell);
    expect([game.monster.health, chargesIn(game), game.view.hero.pack[0]!.kind?.id]).toEqual([
      26,
      1,
      "wand_of_frost",
    ]);
    game.use("wand_of_frost", game.monster.cell);
    expect(game.use("wand_of_frost", game.monster.cell)).toEqual([{ type: "refused", reason: "no_charges" }]);
  });

  it("asks for an aim in the same way whatever it is, while it is unknown, and cancelling is free", () => {
    const game = stage("@.p", { items, found: ["wand_of_life", "wand_of_frost"] });
    for (const slot of [0, 1]) {
      game.act({ type: "use", slot });
      expect(game.view.question).toEqual({ type: "aim", effect: "throw", slot });
      game.act({ type: "cancel" });
    }
    expect([game.view.turn, game.view.identified.length]).toEqual([0, 0]);
    game.hero.health = 1;
    game.use("wand_of_life");
    const { game: twin } = loadGame(game.state.data, saveGame(game.game));
    twin.act({ type: "aim", target: game.monster.cell });
    expect(twin.view.hero.health).toBe(26);
    expect(typesOf(twin.act({ type: "use", slot: 0 }))).not.toContain("asked");
  });

  it("hides its charges if its family does, until it is found empty", () => {
    const game = stage("@.", { items, found: ["wand_of_life"], set: ["family.wand.plus_known_by=identify"] });
    const zap = () => game.use("wand_of_life", game.cell(2, 1));
    zap();
    zap();
    expect(chargesIn(game)).toBeUndefined();
    expect(zap().at(-1)).toMatchObject({ type: "device_failed", isEmpty: true });
    expect([chargesIn(game), game.view.turn]).toEqual([0, 3]);
  });

  it("is known only when it works, with known_by = success", () => {
    const game = stage(["@.p", "..."], {
      items,
      found: ["wand_of_frost"],
      set: ["family.wand.known_by=success"],
    });
    expect(game.use("wand_of_frost", game.cell(1, 2))[0]).toMatchObject({
      type: "item_used",
      item: { kind: undefined },
    });
    expect(typesOf(game.use("wand_of_frost", game.monster.cell))).toContain("item_identified");
  });

  it("recharges up to what it holds, and grows with its plus", () => {
    const keys = ["recharge=6 - plus", "charges_per_plus=1"].map((key) => `item.wand_of_life.${key}`);
    const game = stage("@.", {
      items,
      families: "variant fine plus=2",
      found: ["wand_of_life/fine"],
      set: [...keys, "effect.greater_heal.amount=plus * 3"],
    });
    game.hero.health = 1;
    game.use("wand_of_life", game.cell(2, 1));
    game.wait(2);
    expect([game.hero.health, chargesIn(game)]).toEqual([7, 3]);
    game.wait();
    expect(chargesIn(game)).toBe(4);
    game.wait(20);
    expect(chargesIn(game)).toBe(4);
  });

  it("takes charges from an [enchant]", () => {
    const game = stage("@", {
      items,
      effects: "enchant refill what=all; families=wand; amount=0; charges=5",
      found: ["wand_of_life"],
      pack: ["refill"],
    });
    game.use("refill");
    expect(chargesIn(game)).toBe(7);
  });

  it("spends none unless its usable_when holds", () => {
    const game = stage("@.", {
      items,
      found: ["wand_of_life"],
      set: ["item.wand_of_life.usable_when=self.health < 10"],
    });
    expect(game.use("wand_of_life", game.cell(2, 1))).toMatchObject([
      { type: "device_failed", isEmpty: false },
    ]);
    expect(chargesIn(game)).toBe(2);
  });

  it("has its charges back when an imagined world is rewound", () => {
    const game = stage("@.p", { items, found: ["wand_of_life"] });
    const world = imagine(game.state.data, game.view);
    world.act({ type: "use", slot: 0, target: game.monster.cell });
    expect(world.hero.pack[0]!.charges).toBe(1);
    world.rewind(1);
    expect(world.hero.pack[0]!.charges).toBe(2);
  });
});

describe("food and keys", () => {
  const larder = [item("food", "bun", "effect=embolden"), item("key", "latchkey")].join("\n");

  it("food is known at sight, stacks, and is eaten one at a time", () => {
    const game = stage("@", { items: larder, set: ["class.plain.kit=bun:2 latchkey"] });
    game.use("bun");
    expect([game.carried, game.view.hero.stats.get("courage")]).toEqual([["bun", "latchkey"], 12]);
    expect(game.use("latchkey")).toEqual([{ type: "refused", reason: "cannot_be_used" }]);
  });

  it("each one of a bulky stack, and what is worn, may fill the pack", () => {
    const set = [
      "class.plain.kit=club bun:3",
      "class.archer.kit=bow",
      "pack_slots=4",
      "family.food.bulky=yes",
      "mechanics.worn_fills_pack=yes",
    ];
    const game = stage("@b", { items: larder, set, legend: { b: { item: "bun" } } });
    game.step("east");
    expect([game.view.hero.packLoad, game.view.canPickUp]).toEqual([4, false]);
    game.act({ type: "drop", slot: 0 });
    expect([game.carried, game.view.itemHere?.count]).toEqual([["bun:2"], 2]);
  });

  it("a step picks things up at no cost if the game says so, but not what was dropped", () => {
    const game = stage("@!$", { set: ["mechanics.picks_up=on_step"] });
    game.step("east", "east");
    expect([game.carried, game.hero.gold, game.view.turn]).toEqual([["tonic"], 7, 2]);
    game.act({ type: "drop", slot: 0 });
    game.step("west", "east");
    expect(game.carried).toEqual([]);
  });

  it("an item that wards keeps enemies off its cell, and one that crumbles can't be taken back", () => {
    const game = stage("@.h", { found: ["tonic"], set: ["item.tonic.wards=yes", "item.tonic.crumbles=yes"] });
    game.act({ type: "drop", slot: 0 });
    game.wait(5);
    expect(game.hero.health).toBe(40);
    expect(typesOf(game.act({ type: "pick_up" }))).toEqual(["item_crumbled", "hero_hurt"]);
    expect(game.carried).toEqual([]);
  });
});

describe("what is thrown", () => {
  const hurl = (game: ReturnType<typeof stage>, x: number) =>
    game.act({ type: "throw", slot: 0, target: game.cell(x, 1) });

  it("has its on_thrown where it is aimed, is gone, and is known if that is seen to work", () => {
    const game = stage("@......p", { found: ["bane"], set: ["item.bane.on_thrown=frost_nova"] });
    expect(hurl(game, 6)[0]).toMatchObject({ type: "item_lobbed", item: { kind: undefined } });
    expect([game.monster.health, game.hero.health, game.carried, game.view.piles]).toEqual([25, 40, [], []]);
    expect(game.view.identified).toMatchObject([{ kind: { id: "bane" } }]);
  });

  it("acts on the first creature in its way", () => {
    const game = stage("@.p..", { found: ["bane"], set: ["item.bane.on_thrown=chill"] });
    hurl(game, 5);
    expect(game.view.monsters[0]!.speed).toBe(50);
  });

  it("can be any unknown potion, once some potion has an on_thrown", () => {
    const game = stage("@..", { found: ["tonic", "tonic"], set: ["item.bane.on_thrown=chill"] });
    expect(typesOf(hurl(game, 3))).toEqual(["item_lobbed"]);
    game.state.identified.add("tonic");
    expect(hurl(game, 3)).toEqual([{ type: "refused", reason: "cannot_be_thrown" }]);
    expect(shotFor(game.view.hero.pack[0]!, game.view.behavior)).toBeUndefined();
  });

  it("does its thrown_damage, has its on_hit, and may be lost only on a hit", () => {
    const rules = "[combat]\nmissile_hits = distance < 3\nmissiles_lost = 100";
    const set = ["item.club.thrown_damage=9", "item.club.on_hit=chill"];
    const near = stage("@.p", { rules, set, found: ["club"] });
    const far = stage("@..p", { rules, set, found: ["club"] });
    hurl(near, 3);
    hurl(far, 4);
    expect([near.monster.health, near.view.monsters[0]!.speed, near.view.piles.length]).toEqual([22, 50, 0]);
    expect([far.monster.health, far.view.piles.length]).toEqual([30, 1]);
  });

  it("goes along the compass if the game says so", () => {
    const game = stage(["@....", "....."], { set: ["mechanics.aim=compass"] });
    expect(game.view.map.lineOfFire("lob", game.cell(5, 2))).toEqual(
      [2, 3, 4, 5].map((x) => game.cell(x, 1)),
    );
  });

  it("is shot from a bow in the hand, with the plusses of both, where bows are wielded", () => {
    const set = [
      "family.bow.slot=weapon",
      "item.bow.blow=2",
      "class.plain.kit=club bow/fine arrow:3/fine",
      "hit_chance_near=100",
    ];
    const game = stage("@p", { families: "variant fine plus=2", set });
    const fire = () => game.act({ type: "fire", target: game.monster.cell });
    expect(fire()).toEqual([{ type: "refused", reason: "no_bow" }]);
    game.use("bow");
    fire();
    expect(game.monster.health).toBe(30 - (4 + 2 + 2 - 1));
    game.step("east");
    expect(game.monster.health).toBe(23 - (2 + 2 - 1));
  });

  it("may be a weapon that stacks, of which one is wielded", () => {
    const game = stage("@", { found: ["knife"], set: ["item.knife.found=3 3"] });
    game.use("knife");
    expect([game.carried, game.hero.equipment.weapon?.count]).toEqual([["knife:2", "club"], 1]);
  });
});
