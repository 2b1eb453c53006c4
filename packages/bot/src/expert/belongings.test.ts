import { describe, expect, it } from "vitest";
import { BAZAAR, HUNGER } from "./testing/bazaar.js";
import { records, type Scene, Stage } from "./testing/stage.js";

const corridor = (middle: string) => ["#".repeat(middle.length), middle, "#".repeat(middle.length)];
const staged = (row: string, scene: Scene) =>
  new Stage(corridor(row), {
    ...scene,
    mod: { ...BAZAAR, ...scene.mod },
    sets: ["monster.imp.traits=never_flees", ...(scene.sets ?? [])],
  });
const carried = ({ game }: Stage) => game.view.hero.pack.map(({ kind }) => kind?.id);
const worn = ({ game }: Stage) => game.view.hero.gear.map(({ kind }) => kind?.id);
const HARD_IMP = ["monster.imp.damage=7 7", "monster.imp.hp=14"];

describe("food", () => {
  it("is eaten when the hero would soon starve, and not before", () => {
    const stage = staged("#@.#", { kit: "loaf", sets: [HUNGER] });
    expect(stage.play(100)).not.toContain("eats");
    expect(stage.play(500).filter((reason) => reason === "eats")).toHaveLength(1);
    expect(stage.health).toBe(40);
  });

  it("is eaten even in a fight, at the last", () => {
    const stage = staged("#@i#", { kit: "loaf", sets: [HUNGER] });
    stage.state.hero.raised = new Map([["vigor", -295]]);
    expect(stage.play(2)).toEqual(["eats", "attacks the imp"]);
  });
});

describe("rings", () => {
  it("are worn if good, and taken off if bad", () => {
    const stage = staged("#@.t...>#", { kit: "nettles", legend: { t: { item: "thorns" } } });
    expect(worn(stage)).toEqual(["nettles"]);
    stage.play(20);
    expect(worn(stage)).toEqual(["thorns"]);
  });

  it("make way for better", () => {
    const stage = staged("#@...>#", { kit: "bauble warding bulwark" });
    expect(stage.play(2)).toEqual(["takes something off, to make way for better", "equips something better"]);
    expect(worn(stage)).toEqual(["warding", "bulwark"]);
  });

  it("that feed on the hero come off when food is short", () => {
    const after = (kit: string) => {
      const stage = staged("#@...>#", { kit, sets: [HUNGER, "item.gluttony.stats=max_health:4"] });
      stage.play(3);
      return worn(stage);
    };
    expect([after("gluttony loaf:9"), after("gluttony")]).toEqual([["gluttony"], []]);
  });

  it("that are bad and cursed get a scroll", () => {
    const stage = staged("#@...>#", { kit: "nettles/dull remove_curse" });
    stage.play(3);
    expect(worn(stage)).toEqual([]);
  });
});

describe("hidden plusses", () => {
  it("count for their average, so a weapon is tried if most of its make are fine", () => {
    const wielded = (variants: string) => {
      const families = `${BAZAAR["families.txt"]}[family]\nid = weapon\nplus_known_by = identify\nvariants = ${variants}\n`;
      const stage = staged("#@c..>#", {
        mod: { "families.txt": families },
        legend: { c: { item: "club", variant: "keen" } },
      });
      stage.play(10);
      return stage.state.hero.equipment.weapon!.bonus;
    };
    expect([wielded("keen:9 dull:1"), wielded("keen:1 dull:9")]).toEqual([2, 0]);
  });
});

describe("among monsters that rust", () => {
  const rusting = (depth: number) =>
    staged("#@...#", {
      kit: "kettle coat",
      depth,
      mod: {
        "effects.txt": `${BAZAAR["effects.txt"]}${records("enchant: id = rust; what = armor; amount = -1")}`,
      },
      sets: [
        "monster.imp.on_hit=rust",
        "monster.imp.floors=2 5",
        "item.kettle.noisy=no",
        "monster.imp.damage=6 6",
      ],
    });

  it.each([
    [1, "kettle"],
    [2, "coat"],
    [5, "kettle"],
  ])("on floor %i it wears the %s, keeping its best from the first of them", (depth, id) => {
    const stage = rusting(depth);
    expect(stage.play(12).filter((reason) => reason.startsWith("equips")).length).toBeLessThan(3);
    expect(stage.game.view.hero.equipment.armor?.kind?.id).toBe(id);
  });
});

describe("devices", () => {
  it.each(["sparking", "numbing"])("win a fight that it would lose: %s", (kit) => {
    const stage = staged("#@..i#", { kit, health: 12, sets: HARD_IMP });
    expect(stage.play(10)).toContain(`spends its ${kit} on a hard fight`);
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });

  it("that would do harm are never used", () => {
    const stage = staged("#@..i#", { kit: "goading", health: 12, sets: HARD_IMP });
    stage.play(10);
    expect(stage.game.view.hero.pack[0]!.charges).toBe(3);
  });

  it("that are unknown are tried on an easy foe, and known from then on by what they did", () => {
    const stage = staged("#@...i#", { kit: "numbing" });
    stage.state.identified.clear();
    const reasons = stage.play(12);
    expect(reasons.filter((reason) => reason.startsWith("tries"))).toEqual([
      "tries an unknown wand on the imp",
    ]);
    expect([carried(stage), stage.health]).toEqual([[undefined], 40]);
  });

  it("are aimed along the compass where that is the custom", () => {
    const rows = ["#######", "#@....#", "#....i#", "#######"];
    const mod = { ...BAZAAR, "rules.txt": "[mechanics]\naim = compass\n" };
    const stage = new Stage(rows, {
      mod,
      kit: "sparking",
      health: 12,
      sets: [...HARD_IMP, "monster.imp.traits=never_flees"],
    });
    stage.play(8);
    expect([stage.game.view.kills.get("imp"), stage.game.view.hero.pack[0]!.charges]).toEqual([1, 2]);
  });
});

describe("potions and scrolls", () => {
  it("are thrown if that is how they help", () => {
    const stage = staged("#@...i#", { kit: "bomb", health: 12, sets: HARD_IMP });
    expect(stage.play(5)).toContain("throws its bomb in a hard fight");
    expect([stage.game.view.kills.get("imp"), stage.health]).toEqual([1, 12]);
  });

  it("that raise a stat of use are drunk at once, even one that only a trigger reads", () => {
    const stage = staged("#@.....>#", { kit: "hide ague courage", sets: ["class.plain.on_hurt=riposte"] });
    stage.play(4);
    expect(carried(stage)).toEqual(["ague"]);
  });

  it("that enchant by choice go where they gain most", () => {
    const stage = staged("#@...>#", { kit: "coat knife whetstone" });
    expect(stage.play(2)).toEqual(["enchants its gear", "chooses what would gain most"]);
    expect(stage.game.view.hero.worn.map(({ bonus }) => bonus)).toEqual([0, 1]);
  });

  it("that identify go to a device before a potion", () => {
    const stage = staged("#@...>#", { kit: "tonic numbing identify" });
    for (const id of ["tonic", "numbing"]) stage.state.identified.delete(id);
    stage.play(2);
    expect(carried(stage)).toEqual([undefined, "numbing"]);
  });

  it("that are bulky make room for food", () => {
    const families = `${BAZAAR["families.txt"]}[family]\nid = potion\nbulky = yes\n`;
    const scene = {
      kit: "tonic:3",
      sets: [HUNGER, "class.archer.remove=yes", "rules.pack_slots=3"],
      legend: { f: { item: "loaf" } },
    };
    const stage = staged("#@..f..>#", { ...scene, mod: { "families.txt": families } });
    stage.play(20);
    expect(stage.game.view.hero.pack).toMatchObject([{ count: 2 }, { kind: { id: "loaf" } }]);
  });
});

describe("a bow in the weapon's slot", () => {
  it("is taken up against a foe far off, and put away before it arrives", () => {
    const families = `${BAZAAR["families.txt"]}[family]\nid = bow\nslot = weapon\n`;
    const sets = ["monster.imp.hp=25", "monster.imp.damage=6 6", "item.bow.range=9"];
    const stage = staged("#@.......i#", { kit: "bow arrow:30", sets, mod: { "families.txt": families } });
    expect([...new Set(stage.play(9))]).toEqual([
      "takes up its bow",
      "shoots at the imp",
      "takes up its weapon",
      "attacks the imp",
    ]);
  });
});

describe("abilities", () => {
  it("are waited for before it goes on to an Amulet, and not before the stairs", () => {
    const after = (row: string, floors: number) => {
      const sets = [
        "class.plain.abilities=mend",
        "ability.mend.cooldown=20",
        `rules.amulet_floors=${floors}`,
      ];
      return staged(row, { health: 37, sets: [...sets, "vault.*.floors=1 9"] }).play(2)[1];
    };
    expect(after("#@..A#", 1)).toBe("waits for its ability");
    expect(after("#@..>#", 2)).toBe("walks to the stairs");
  });

  it("attack when they are ready", () => {
    const stage = staged("#@...i#", { sets: ["class.plain.abilities=dart"] });
    expect([stage.play(1), stage.game.view.kills.get("imp")]).toEqual([["uses dart"], 1]);
  });

  it("shorten a rest", () => {
    const stage = staged("#@.>#", { health: 30, sets: ["class.plain.abilities=mend"] });
    expect(stage.play(2)).toEqual(["uses mend", "walks to the stairs"]);
  });

  it("that the game refuses don't keep it from fighting", () => {
    const stage = staged("#@i#", {
      sets: ["class.plain.abilities=dart", "ability.dart.when=self.health < 2"],
    });
    stage.play(5);
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });
});

describe("a long weapon", () => {
  it("strikes a monster that is still a step away", () => {
    const first = (...sets: string[]) => staged("#@.i#", { sets }).play(1);
    expect(first()).toEqual(["waits for it to come, to strike first"]);
    expect(first("weapon.club.reach=2")).toEqual(["attacks the imp"]);
  });
});

describe("wares", () => {
  const bought = (gold: number, prices: Readonly<Record<string, number>>) => {
    const stage = staged("#$@.a.b.c.>#", {
      mod: { "floors.txt": records("loot: id = stall; among = bauble; price = 5; guaranteed = 1") },
      legend: {
        $: { item: "gold", count: gold },
        a: { item: "bauble" },
        b: { item: "warding" },
        c: { item: "bulwark" },
      },
    });
    for (const { item } of stage.state.floor.piles)
      if (item.kind.id in prices) item.particulars = { ...item.particulars, price: prices[item.kind.id]! };
    stage.play(60);
    return [worn(stage), stage.game.view.hero.gold];
  };

  it("are bought with the gold that it has fetched, the best for the price first", () => {
    expect(bought(30, { bauble: 1, warding: 25, bulwark: 25 })).toEqual([["bulwark"], 5]);
  });

  it("that it can't afford are passed by", () => {
    expect(bought(30, { bauble: 1, warding: 25, bulwark: 31 })).toEqual([["warding"], 5]);
  });
});
