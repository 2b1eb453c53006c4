import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { expertPlayer, playRun } from "../index.js";
import { records, type Scene, Stage } from "./testing/stage.js";

const corridor = (middle: string) => ["#".repeat(middle.length), middle, "#".repeat(middle.length)];
const scrolls = (...ids: readonly string[]) =>
  ids.map((id) => `scroll: id = ${id}; name = ${id}; tile = a; frequency = 2; effect = ${id}`);

const MOD = {
  "effects.txt": records(
    "heal: id = salve; amount = 3",
    "heal: id = balm; amount = other.max_health / 2",
    "all: id = scroll; do = balm cleanse",
    "cure: id = cleanse; status = burning chilled",
    "bolt: id = frost; element = cold; damage = 2d4 + 12; range = 6",
    "bolt: id = stun; range = 6; then = daze",
    "give: id = daze; status = dazed; turns = 12",
    "give: id = ward; status = warded; turns = 30",
    "give: id = quicken; status = quick; turns = 20",
    "give: id = chill; status = chilled; turns = 3 5",
    "give: id = ignite; status = burning; turns = 6",
    "give: id = snare; status = snared; turns = 4",
    "give: id = fade; status = faded; turns = 5; to = self",
    "hurt: id = scorch; element = fire; damage = 2",
    "teleport: id = blink",
    "teleport: id = flit; to = self",
    "push: id = shove; steps = 2",
    "steal: id = filch; what = item; then = flit",
    "vanish: id = poof; to = self",
    "transform: id = moult; to = self",
    "summon: id = split; monster = imp; health = 3",
    "reveal: id = survey; what = layout traps",
    "element: id = cold; name = frost; color = #9fd8ff",
  ),
  "statuses.txt": records(
    "status: id = dazed; name = Dazed; is = helpless",
    "status: id = warded; name = Warded; defense = 20",
    "status: id = quick; name = Quick; speed = 100",
    "status: id = chilled; name = Chilled; speed = -50",
    "status: id = burning; name = Burning; on_turn = scorch",
    "status: id = snared; name = Snared; is = rooted",
    "status: id = faded; name = Faded; is = invisible",
    "trait: id = barbed; on_hurt = scorch",
    "trait: id = frostproof; resists = cold:100",
    "trait: id = frost_by_heart; casts = frost; cast_every = 9",
    "trait: id = ward_by_heart; casts = ward; cast_every = 50",
    "trait: id = reeling; is = staggering",
  ),
  "items.txt": records(
    ...scrolls("salve", "balm", "scroll", "frost", "stun", "ward", "quicken", "blink", "survey", "shove"),
  ),
};

const staged = (row: string, scene: Scene) =>
  new Stage(corridor(row), {
    ...scene,
    mod: MOD,
    sets: ["monster.imp.traits=never_flees", ...(scene.sets ?? [])],
  });
const carried = ({ game }: Stage) => game.view.hero.pack.map(({ kind }) => kind?.id);

describe("supplies that it has never heard of", () => {
  it.each(["balm", "scroll"])("heal it in danger of death, and not before: %s", (kit) => {
    expect(staged("#@i#", { kit, health: 3 }).play(1)).toEqual(["heals, in danger of death"]);
    expect(staged("#@i#", { kit, health: 15 }).play(1)).toEqual(["attacks the imp"]);
  });

  it("are told apart by size", () => {
    const sets = ["monster.imp.damage=9 9", "monster.imp.hp=10"];
    const stage = staged("#@i#", { kit: "salve balm", health: 2, sets });
    stage.play(1);
    expect(carried(stage)).toEqual(["salve"]);
  });

  it("take it out of danger", () => {
    const stage = staged("#@i#", { kit: "blink", health: 3, sets: ["monster.imp.hp=99"] });
    expect(stage.play(1)).toEqual(["teleports out of danger"]);
  });

  it.each(["frost", "stun", "ward"])("win a fight that it would lose: %s", (kit) => {
    const scene = { health: 12, sets: ["monster.imp.damage=7 7", "monster.imp.hp=14"] };
    const [without, given] = ["", kit].map((each) => staged("#@..i#", { ...scene, kit: each }));
    without!.play(10);
    expect(given!.play(10)).toContain(`spends its ${kit} on a hard fight`);
    expect([without!.game.view.ending?.type, given!.game.view.kills.get("imp")]).toEqual(["died", 1]);
  });

  it("are kept when the forecast shows that they would do no good", () => {
    const stage = staged("#@..i#", {
      kit: "frost",
      health: 18,
      sets: ["monster.imp.damage=7 7", "monster.imp.traits+=frostproof"],
    });
    stage.play(8);
    expect([carried(stage), stage.game.view.kills.get("imp")]).toEqual([["frost"], 1]);
  });
});

describe("a weapon that it has never heard of", () => {
  it("is swung for what its blows set off, where a shot would beat its dice", () => {
    const first = (...sets: string[]) => {
      const scene = ["item.club.damage=1 1", "monster.imp.hp=40", "item.bow.damage=6 6", ...sets];
      return staged("#@i#", { kit: "bow arrow:40", sets: [...scene, "effect.scorch.damage=20"] }).play(1);
    };
    expect([first(), first("item.club.on_hit=scorch")]).toEqual([["shoots at the imp"], ["attacks the imp"]]);
  });
});

describe("spells that it has never heard of", () => {
  it("are cast for their damage, within their range", () => {
    const stage = staged("#@......i#", { sets: ["class.plain.gifts=frost_by_heart"] });
    expect(stage.play(3).map((reason) => reason.split(" ")[0])).toEqual(["waits", "waits", "casts"]);
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });

  it("are cast on itself when that helps", () => {
    const sets = ["class.plain.gifts=ward_by_heart", "monster.imp.damage=9 9", "monster.imp.hp=40"];
    expect(staged("#@.i#", { sets }).play(2)).toContain("casts ward");
  });
});

describe("dangers that it has never heard of", () => {
  it.each([
    ["two blows a turn", "monster.imp.damage=3 3 then 3 3"],
    ["speed", "monster.imp.speed=200"],
    ["a blow that burns", "monster.imp.on_hit=ignite"],
  ])("make it drink sooner: %s", (_, set) => {
    const first = (...sets: string[]) =>
      staged("#@i#", {
        kit: "salve",
        health: 5,
        sets: ["monster.imp.hp=99", ...sets],
        options: { thrift: 10_000 },
      }).play(1);
    expect([first(), first(set)]).toEqual([["attacks the imp"], ["heals, in danger of death"]]);
  });

  it("such as a miss keep it from counting on a kill", () => {
    const first = (mod: Scene["mod"]) =>
      new Stage(corridor("#@i#"), { kit: "tonic", health: 3, sets: ["monster.imp.hp=5"], mod }).play(1);
    const combat = { "rules.txt": "[combat]\nhits = self.max_health < 9 or 1d20 > 10\n" };
    expect([first({}), first(combat)]).toEqual([["attacks the imp"], ["heals, in danger of death"]]);
  });

  it("such as burning make it drink with no monster near", () => {
    const stage = staged("#@.#", { kit: "balm", health: 5 });
    stage.state.hero.conditions.burning = 6;
    expect(stage.play(8)).toContain("heals, in danger of death");
    expect(stage.game.view.ending).toBeUndefined();
  });
});

it.each([50, 200])("finds a secret door beyond the likeliest wall at speed %d", (speed) => {
  const rows = ["#########", "#@......#", "####S####", "####>####", "#########"];
  const stage = new Stage(rows, { sets: [`class.plain.speed=${speed}`] });
  stage.play(2000);
  expect(stage.game.view.depth).toBe(2);
});

it.each([
  ["monster.imp.on_hit=filch", "monster.slinger.on_hurt=poof", "class.plain.speed=150"],
  ["monster.imp.on_hurt=split 40", "monster.slinger.on_hurt=moult", "monster.imp.speed=70"],
  ["monster.imp.on_hit=shove", "monster.slinger.on_see=fade", "class.plain.gifts=barbed reeling"],
  [
    "monster.imp.on_hit=snare 50",
    "monster.slinger.on_hit=chill",
    "monster.imp.traits=barbed",
    "monster.imp.hp=2d8",
  ],
])(
  "plays a run to its end with %s and more",
  (...sets) => {
    const short = [
      "rules.last_floor=2",
      "rules.amulet_floors=2",
      "monster.*.floors=1 2",
      "vault.*.floors=1 2",
    ];
    const data = testContent([...short, "rules.cave_floors=1", ...sets], MOD);
    const { ending, cause } = playRun(data, { seed: 2, classId: "plain", player: expertPlayer });
    expect(ending, cause).not.toBe("stuck");
  },
  120_000,
);
