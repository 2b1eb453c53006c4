import { describe, expect, it } from "vitest";
import { item, stage } from "../behavior/stage.test-support.js";
import { imagine } from "../imagine/index.js";
import { loadGame, saveGame } from "../index.js";
import { typesOf } from "../testing/scenario.js";

const items = [
  item("gear", "ring_of_barbs", "family=ring; traits=barbed"),
  item("gear", "ring_of_might", "family=ring; stats=courage:1; per_plus=strength:2"),
  item("gear", "ring_of_bulk", "family=ring; stats=max_health:10 sight:-7"),
].join("\n");
const families =
  "variant fine plus=2\nvariant foul plus=-1; cursed=yes\nvariant keen hit_plus=3; traits=barbed";
const off = (slot: number) => ({ type: "remove", slot }) as const;

describe("worn gear", () => {
  it("is known by its look until it is put on, and then gives its traits", () => {
    const game = stage("@h", {
      items,
      found: ["ring_of_barbs"],
      set: ["effect.scorch.damage=2", "trait.barbed.on_hurt=scorch"],
    });
    expect(game.view.hero.pack).toMatchObject([{ type: "gear", family: "ring", kind: undefined }]);
    expect(["jade", "coral", "bone"]).toContain(game.view.hero.pack[0]!.look!.name);
    game.use("ring_of_barbs");
    expect(game.view.hero.gear).toMatchObject([{ kind: { id: "ring_of_barbs" } }]);
    expect([game.view.hero.defense, game.hero.health, game.monster.health]).toEqual([1, 38, 10]);
  });

  it("fills as many places as its family has, and comes off again", () => {
    const game = stage("@", { items, found: ["ring_of_barbs", "ring_of_might", "ring_of_bulk"] });
    game.use("ring_of_barbs");
    game.use("ring_of_might");
    expect(game.use("ring_of_bulk")).toEqual([{ type: "refused", reason: "slots_full" }]);
    expect(game.view.hero.worn.map(({ kind }) => kind!.id)).toEqual([
      "club",
      "ring_of_barbs",
      "ring_of_might",
    ]);
    expect(typesOf(game.act(off(1)))).toEqual(["item_removed"]);
    expect([game.carried, game.view.hero.defense, game.view.turn]).toEqual([
      ["ring_of_bulk", "ring_of_barbs"],
      0,
      3,
    ]);
  });

  it("takes the place of the one that is worn, in a slot for one", () => {
    const game = stage("@", {
      items,
      found: ["ring_of_barbs", "ring_of_might"],
      set: ["family.ring.worn=1"],
    });
    game.use("ring_of_barbs");
    game.use("ring_of_might");
    expect([game.carried, game.view.hero.defense]).toEqual([["ring_of_barbs"], 0]);
  });

  it("adds to stats, and again for each plus", () => {
    const game = stage("@", { items, families, found: ["ring_of_might/fine"] });
    game.use("ring_of_might");
    expect([game.view.hero.strength, game.view.hero.stats.get("courage"), game.view.hero.damage.low]).toEqual(
      [4, 11, 9],
    );
  });

  it("changes what the hero sees and its most health at once, on and off", () => {
    const game = stage("@....p", { items, found: ["ring_of_bulk"] });
    game.use("ring_of_bulk");
    expect([game.view.hero.maxHealth, game.view.monsters.length]).toEqual([50, 0]);
    game.hero.health = 50;
    game.act(off(1));
    expect([game.hero.health, game.view.monsters.length]).toEqual([40, 1]);
  });

  it("stays on while it is cursed, which shows only then", () => {
    const game = stage("@", { items, families, found: ["ring_of_might/foul"], pack: ["remove_curse"] });
    expect(game.view.hero.pack[1]!.cursed).toBe(false);
    game.use("ring_of_might");
    expect([game.view.hero.gear[0]!.cursed, game.act(off(1))]).toEqual([
      true,
      [{ type: "refused", reason: "cursed" }],
    ]);
    game.use("remove_curse");
    expect(typesOf(game.act(off(1)))).toEqual(["item_removed"]);
  });

  it("is found cursed at cursed_percent if its family is cursable", () => {
    const { hero } = stage("@", { items, found: ["ring_of_barbs", "tonic"], set: ["cursed_percent=100"] });
    expect(hero.pack.map(({ cursed }) => cursed)).toEqual([true, false]);
  });

  it("needs room in the pack to come off, as a weapon does", () => {
    const game = stage("@", { found: ["coat"], set: ["pack_slots=1", "class.archer.kit=bow"] });
    expect(game.act(off(0))).toEqual([{ type: "refused", reason: "pack_full" }]);
    expect(game.act(off(7))).toEqual([{ type: "refused", reason: "empty_slot" }]);
  });

  it("takes its family's wear_turns, on and off", () => {
    const game = stage("@", { found: ["coat"], set: ["family.armor.wear_turns=3"] });
    game.use("coat");
    game.act(off(1));
    expect(game.view.turn).toBe(6);
  });

  it("is worn from the start if it is in the kit, made as the kit says", () => {
    const set = ["class.plain.kit=club/keen ring_of_might/fine ring_of_bulk ring_of_barbs"];
    const { view } = stage("@", { items, families, set });
    expect(view.hero.worn).toMatchObject([
      { hitPlus: 3, traits: ["barbed"] },
      { bonus: 2 },
      { kind: { id: "ring_of_bulk" } },
    ]);
    expect([view.hero.health, view.hero.strength, view.hero.pack.length]).toEqual([50, 4, 1]);
  });

  it("is still worn after a save, and works", () => {
    const game = stage("@", { items, families, found: ["ring_of_might/fine"] });
    game.use("ring_of_might");
    const text = saveGame(game.game);
    expect([JSON.parse(text).formatVersion, loadGame(game.state.data, text).game.view.hero.strength]).toEqual(
      [2, 4],
    );
  });

  it("is imagined as each of the kinds that it might be, while it is unknown", () => {
    const game = stage("@", { items, found: ["ring_of_barbs"], set: ["family.ring.known_by=identify"] });
    game.use("ring_of_barbs");
    expect(game.view.hero.gear[0]!.kind).toBeUndefined();
    const world = imagine(game.state.data, game.view);
    const defenses = Array.from({ length: 20 }, (_, trial) => {
      world.rewind(trial);
      return world.hero.defense;
    });
    expect(new Set(defenses)).toEqual(new Set([0, 1]));
  });
});

describe("a hidden plus", () => {
  const hidden = (by: string) => [`family.weapon.plus_known_by=${by}`, `family.armor.plus_known_by=${by}`];

  it("counts in a fight, and shows in nothing that the hero is told", () => {
    const game = stage("@p", { families, found: ["knife/fine", "coat/fine"], set: hidden("identify") });
    const events = [...game.use("knife"), ...game.use("coat")];
    expect(events).toMatchObject([
      { item: { bonus: 0, isHidden: true } },
      { item: { bonus: 0, isHidden: true } },
    ]);
    expect([game.view.hero.damage, game.view.hero.defense]).toEqual([{ low: 3, high: 3 }, 1]);
    game.step("east");
    expect(game.monster.health).toBe(30 - (3 + 2 - 1));
  });

  it("shows on wearing, if the family says so", () => {
    const game = stage("@", { families, found: ["coat/fine"], set: hidden("use") });
    expect(game.use("coat")).toMatchObject([
      { type: "item_equipped" },
      { type: "item_identified", item: { bonus: 2 } },
    ]);
    expect(game.view.hero.defense).toBe(3);
  });

  it("shows after known_after turns of wear", () => {
    const game = stage("@", {
      families,
      found: ["coat/fine"],
      set: [...hidden("identify"), "family.armor.known_after=3"],
    });
    game.use("coat");
    expect([typesOf(game.wait()), typesOf(game.wait())]).toEqual([[], ["item_identified"]]);
  });

  it("is told by an [identify] for its family, even while it is worn", () => {
    const effects = "identify assay families=armor";
    const game = stage("@", {
      effects,
      families,
      found: ["knife/fine", "coat/foul"],
      pack: ["assay"],
      set: hidden("identify"),
    });
    game.use("coat");
    game.use("assay");
    expect(game.view.choices).toEqual([2]);
    expect(game.act({ type: "choose", slot: 0 })).toEqual([{ type: "refused", reason: "wrong_item" }]);
    game.act({ type: "choose", slot: 2 });
    expect(game.view.hero.equipment.armor).toMatchObject({ bonus: -1, cursed: true });
  });

  it("has a twin, hit_plus, for formulas", () => {
    const rules = "[combat]\nhits = hit_plus >= 3\ndamage = plus + 7";
    const game = stage("@p", { families, rules, found: ["knife/keen"] });
    expect(typesOf(game.step("east"))).toEqual(["blow_missed"]);
    game.use("knife");
    game.step("east");
    expect(game.monster.health).toBe(23);
  });
});

describe("an [enchant]", () => {
  it("asks for an item of its families, spends the turn then, and survives a save in between", () => {
    const effects = "enchant bless what=chosen; families=ring; amount=2; trait=barbed";
    const game = stage("@", { items, effects, found: ["coat", "ring_of_might"], pack: ["bless"] });
    game.use("ring_of_might");
    game.use("bless");
    expect([game.view.question?.type, game.view.choices, game.view.turn]).toEqual(["choose_item", [2], 1]);
    const { game: twin } = loadGame(game.state.data, saveGame(game.game));
    twin.act({ type: "choose", slot: 2 });
    expect([twin.view.hero.strength, twin.view.hero.defense, twin.view.turn]).toEqual([4, 1, 2]);
  });

  it("fails without asking if there is nothing to choose", () => {
    const game = stage("@", { items, effects: "enchant bless what=chosen; families=ring", pack: ["bless"] });
    expect(game.use("bless").at(-1)).toMatchObject({ type: "effect_applied", worked: false });
  });

  it("may leave a curse alone", () => {
    const game = stage("@", {
      effects: "enchant gild amount=0; hit_amount=1; keeps_curse=yes",
      found: ["hexblade"],
      pack: ["gild"],
    });
    game.use("hexblade");
    game.use("gild");
    expect(game.view.hero.equipment.weapon).toMatchObject({ bonus: 0, hitPlus: 1, cursed: true });
  });
});

describe("a weapon's pattern", () => {
  const wounds = (rows: string[], key: string) => {
    const game = stage(rows, { set: [`item.club.${key}`] });
    game.step("east");
    return [game.placeOf(game.hero)[0], ...game.monsters.map(({ health }) => 30 - health)];
  };

  it.each([
    ["pattern=pierce", ["@ppp", "p..."], [1, 4, 4, 0, 0]],
    ["pattern=sweep", ["@pp", "pp."], [1, 4, 0, 4, 4]],
    ["reach=3", ["@..pp"], [1, 4, 0]],
    ["reach=3", ["@...p"], [2, 0]],
    ["reach=3", ["@#p"], [1, 0]],
    ["pattern=lunge", ["@.p", "..p"], [2, 4, 0]],
    ["pattern=flail", ["@.p", "pp."], [2, 0, 4, 4]],
  ])("%s on %j", (key, rows, expected) => {
    expect(wounds(rows, key)).toEqual(expected);
  });

  it("goes with a time of its own", () => {
    const turnsFor = (time: number) => {
      const game = stage("@p", { set: [`item.club.attack_time=${time}`] });
      game.step("east", "east", "east", "east");
      return game.view.turn;
    };
    expect([50, 100, 200].map(turnsFor)).toEqual([2, 4, 8]);
  });
});
