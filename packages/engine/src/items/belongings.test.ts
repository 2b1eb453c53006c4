import { describe, expect, it } from "vitest";
import type { Action } from "../actions.js";
import { item, type Staging, stage, withScroll, worked } from "../behavior/stage.test-support.js";
import { equipmentSlotFor, loadGame, saveGame, shotFor } from "../index.js";
import { stateOf } from "../inspect/index.js";
import type { Item } from "../state.js";
import type { Scenario } from "../testing/scenario.js";

const items = [
  item("gear", "band", "family=ring"),
  item("gear", "hat", "family=hat"),
  item("device", "rod", "family=wand; effect=frost_bolt; charges=2"),
  item("device", "charm", "family=charm; effect=heal; charges=1; usable_when=self.health < 40"),
  item("weapon", "dart", "damage=2; thrown=yes; found=3 3"),
].join("\n");
const families = "family hat slot=head\nfamily charm looks=red; plus_known_by=identify";
const holding = (row: string, kit: string, staging: Staging = {}) =>
  stage(row, {
    items,
    families,
    ...staging,
    set: [`class.plain.kit=${kit}`, "class.archer.kit=club", "class.seer.kit=club", ...(staging.set ?? [])],
  });
const tell = (game: Scenario, action: Action) => game.told(game.act(action));

describe("a pile", () => {
  const at = (id: string, kit: string, set: string[] = [], found: string[] = []) => {
    const game = holding("@x", kit, { legend: { x: { item: id, count: 2 } }, set, found });
    game.step("east");
    return game;
  };

  it.each<[string, string, string[], boolean]>([
    ["tonic", "bane tonic", [], true],
    ["tonic", "bane pebble", [], false],
    ["arrow", "bane pebble", [], true],
    ["bolt", "bane pebble", [], false],
    ["tonic", "", ["family.potion.bulky=yes"], true],
    ["tonic", "bane", ["family.potion.bulky=yes"], false],
  ])("of two %s, with %s in a pack of two and %j, fits: %s", (id, carried, set, fits) => {
    const game = at(id, "arrow:3", ["pack_slots=2", ...set], carried.split(" ").filter(Boolean));
    expect(tell(game, { type: "pick_up" })[0]).toMatch(fits ? /^item_picked_up/ : /^refused pack_full$/);
  });

  it("of arrows fills the quiver", () => {
    const game = at("arrow", "arrow:3");
    game.act({ type: "pick_up" });
    expect([game.hero.equipment.quiver?.count, game.carried]).toEqual([5, []]);
  });

  it.each<[string, Partial<Item>, number]>([
    ["tonic", {}, 1],
    ["dart", {}, 1],
    ["knife", {}, 2],
    ["rod", {}, 2],
    ["tonic", { bonus: 1 }, 2],
    ["tonic", { cursed: true }, 2],
    ["tonic", { particulars: { hitPlus: 1 } }, 2],
    ["tonic", { particulars: { isHidden: true } }, 2],
    ["tonic", { particulars: { traits: ["barbed"] } }, 2],
  ])("of %s, unlike the pack's by %j, leaves %i stacks", (id, difference, stacks) => {
    const game = at(id, `club ${id}`, ["family.wand.stacks=yes"]);
    Object.assign(game.state.floor.piles[0].item, difference);
    game.act({ type: "pick_up" });
    expect(game.carried).toHaveLength(stacks);
  });

  it("that was dropped is marked only where that matters, until it is taken again", () => {
    const marks = (set: string[]) => {
      const game = at("coat", "club bane", set);
      game.step("west");
      expect(tell(game, { type: "drop", slot: 0 })).toEqual(["item_dropped bane"]);
      const lying = game.view.itemHere?.wasDropped;
      game.act({ type: "pick_up" });
      return [lying, game.view.hero.pack.at(-1)?.kind?.id, game.view.hero.pack.at(-1)?.wasDropped];
    };
    expect(marks([])).toEqual([undefined, "bane", undefined]);
    expect(marks(["item.tonic.crumbles=yes"])).toEqual([true, "bane", undefined]);
  });

  it("crumbles only once something has been dropped on it", () => {
    const [fresh, spoilt] = [0, 1].map(() => at("tonic", "tonic", ["item.tonic.crumbles=yes"]));
    spoilt.act({ type: "drop", slot: 0 });
    expect([fresh, spoilt].map((game) => tell(game, { type: "pick_up" }))).toEqual([
      ["item_picked_up tonic"],
      ["item_crumbled tonic"],
    ]);
  });

  it("that is the last Amulet wins in one turn where steps pick things up", () => {
    const game = stage("@Ah", { set: ["mechanics.picks_up=on_step", "amulet_floors=1"] });
    game.step("east");
    expect([game.view.ending, game.view.turn, game.view.score]).toEqual([{ type: "won" }, 1, 2550]);
  });

  it("isn't known of where it lands unseen, but is felt underfoot", () => {
    const game = holding("@..", "club pebble:2", { set: ["class.plain.is=sightless"] });
    game.act({ type: "throw", slot: 0, target: game.cell(3, 1) });
    game.act({ type: "drop", slot: 0 });
    expect(game.view.piles.map((pile) => game.placeOf(pile))).toEqual([[1, 1]]);
  });
});

describe("wearing", () => {
  it("takes off only what is named, and counts each slot apart", () => {
    const game = holding("@", "club hat band", { found: ["band"] });
    expect(tell(game, { type: "use", slot: 0 })).toEqual(["gear_worn band"]);
    expect([tell(game, { type: "remove", slot: 0 }), tell(game, { type: "remove", slot: 0 })]).toEqual([
      ["item_removed club"],
      ["item_removed hat"],
    ]);
    expect(game.view.hero.worn.map(({ kind }) => kind?.id)).toEqual(["band", "band"]);
  });

  it.each<[string, string, string[], boolean]>([
    ["dart", "club", ["pack_slots=2"], false],
    ["dart", "club", ["pack_slots=3"], true],
    ["knife", "club", ["pack_slots=2"], true],
    ["dart", "coat", ["pack_slots=2"], true],
    ["dart", "coat", ["pack_slots=3", "mechanics.worn_fills_pack=yes"], false],
  ])("a %s from beside a potion, with %s on and %j, has room: %s", (id, kit, set, hasRoom) => {
    expect(tell(holding("@", kit, { set, found: [id, "bane"] }), { type: "use", slot: 0 })[0]).toMatch(
      hasRoom ? /^item_equipped \w+ weapon$/ : /^refused pack_full$/,
    );
  });

  it("one of a stack puts its like back on the stack, and arrows join those in the quiver", () => {
    const game = holding("@", "dart arrow:3", { found: ["dart"], set: ["pack_slots=2"] });
    game.hero.pack.push({ ...game.hero.equipment.quiver!, count: 4 });
    game.use("dart");
    expect([game.hero.equipment.weapon?.count, game.carried]).toEqual([1, ["dart:3", "arrow:4"]]);
    expect(tell(game, { type: "remove", slot: 0 })).toEqual(["item_removed dart"]);
    game.use("arrow");
    expect([game.hero.equipment.quiver?.count, game.carried]).toEqual([7, ["dart:4"]]);
  });

  it("tells its secrets after known_after turns, and not again", () => {
    const game = holding("@", "club", {
      found: ["band"],
      set: ["family.ring.known_by=identify", "family.ring.known_after=3"],
    });
    game.use("band");
    expect([1, 2, 3, 4, 5].map(() => game.told(game.wait()))).toEqual([
      [],
      ["item_identified band"],
      [],
      [],
      [],
    ]);
    expect(game.hero.gear[0].particulars).toBeUndefined();
  });
});

describe("a device", () => {
  it("needs a line of fire, and keeps its charge without one", () => {
    const game = holding("@.", "rod");
    expect([game.told(game.use("rod", game.hero.cell)), game.view.hero.pack[0].charges]).toEqual([
      ["refused no_line_of_fire"],
      2,
    ]);
  });

  it("tells nothing by failing, and only its emptiness when it is spent", () => {
    const game = holding("@", "club", { found: ["charm"], set: ["family.charm.known_by=identify"] });
    expect(game.told(game.use("charm"))).toEqual(["device_failed unknown device"]);
    game.hero.health = 1;
    game.use("charm");
    expect(game.told(game.use("charm"))).toEqual([
      "item_identified unknown device",
      "device_failed unknown device isEmpty",
    ]);
  });

  it("that is known by its success keeps its charges hidden", () => {
    const game = holding("@", "club", { found: ["charm"], set: ["family.charm.known_by=success"] });
    game.hero.health = 1;
    game.use("charm");
    expect(game.view.hero.pack).toMatchObject([{ kind: { id: "charm" }, isHidden: true }]);
  });
});

it("says where each kind is worn, and how it flies", () => {
  const { state, view } = holding("@", "club", {
    set: ["item.bane.on_thrown=heal", "item.bow.thrown_damage=1"],
  });
  const facts = ["club", "knife", "coat", "bow", "arrow", "pebble", "tonic", "bane"].map((id) => {
    const kind = state.data.items.find((each) => each.id === id)!;
    return `${equipmentSlotFor(kind) ?? "-"} ${shotFor({ type: kind.type, kind }, view.behavior) ?? "-"}`;
  });
  expect(facts).toEqual([
    "weapon -",
    "weapon throw",
    "armor -",
    "bow throw",
    "quiver -",
    "- throw",
    "- -",
    "- lob",
  ]);
  const unknown = (["potion", "scroll", "weapon"] as const).map((type) =>
    shotFor({ type, kind: undefined }, view.behavior),
  );
  expect(unknown).toEqual(["lob", undefined, "throw"]);
});

it("makes a found item as one of its variants, by weight", () => {
  const game = stage("@", {
    families: "variant fine plus=depth + distance + 1; count=7\nvariant foul plus=-1",
    set: ["item.arrow.variants=foul:0 fine:5", "item.coat.variants=fine:1"],
    found: ["arrow", "coat"],
  });
  expect(game.hero.pack).toMatchObject([
    { bonus: 1002, count: 7 },
    { bonus: 1002, count: 1 },
  ]);
});

it("takes an enchanted weapon for magic", () => {
  const game = withScroll("@x", "reveal x what=magic", { legend: { x: { item: "club" } }, pack: ["x"] });
  expect(worked(game.use("x"))).toBe(false);
  game.state.floor.piles[0].item.bonus = 1;
  expect(worked(game.use("x"))).toBe(true);
});

it("keeps a look across a save only while it suits the kind's family", () => {
  const { game, state } = holding("@", "club");
  const looksUnder = (set: string[]) =>
    stateOf(loadGame(holding("@", "club", { set }).state.data, saveGame(game)).game).looks;
  expect(looksUnder([])).toEqual(state.looks);
  const swapped = looksUnder(["family.potion.dealt=titles", "family.scroll.dealt=nothing"]);
  expect([swapped.get("tonic"), swapped.has("heal")]).toEqual([
    { name: expect.stringMatching(/^[A-Z]+ [A-Z]+$/) },
    false,
  ]);
});

describe("a refusal costs no turn", () => {
  it.each<[Action, string]>([
    [{ type: "use", slot: 9 }, "empty_slot"],
    [{ type: "drop", slot: 9 }, "empty_slot"],
    [{ type: "remove", slot: 9 }, "empty_slot"],
    [{ type: "throw", slot: 9, target: 0 }, "empty_slot"],
    [{ type: "throw", slot: 0, target: 0 }, "cannot_be_thrown"],
    [{ type: "throw", slot: 1, target: 0 }, "no_line_of_fire"],
    [{ type: "use", slot: 1 }, "must_be_thrown"],
    [{ type: "use", slot: 2, target: 0 }, "no_line_of_fire"],
    [{ type: "fire", target: 0 }, "no_arrows"],
    [{ type: "cast", target: 0 }, "no_spell"],
    [{ type: "ability", slot: 0 }, "no_ability"],
    [{ type: "ascend" }, "no_stairs_up_here"],
    [{ type: "confirm" }, "nothing_asked"],
    [{ type: "aim", target: 0 }, "nothing_asked"],
    [{ type: "choose", slot: 0 }, "nothing_asked"],
    [{ type: "cancel" }, "nothing_asked"],
  ])("%j: %s", (action, reason) => {
    const game = holding("@", "bow tonic pebble lightning");
    expect([tell(game, action), game.view.turn]).toEqual([[`refused ${reason}`], 0]);
  });
});

describe("a question", () => {
  it.each([
    ["bolt x", "asked aim x", 1],
    ["enchant x what=chosen", "asked choose_item x 0", 1],
    ["identify x", "asked identify", 1],
  ])("of %s takes only its answer, and the scroll's turn passes once", (effect, asked, turns) => {
    const game = withScroll("@.", effect, { found: ["tonic"] });
    expect(game.told(game.use("x"), /asked|refused/)).toEqual([asked]);
    expect(tell(game, { type: "wait" })).toEqual(["refused answer_first"]);
    expect(tell(game, { type: "choose", slot: 9 })).toEqual([
      effect === "bolt x" ? "refused answer_first" : "refused empty_slot",
    ]);
    expect([tell(game, { type: "cancel" }), game.view.question, game.view.turn]).toEqual([
      [],
      undefined,
      turns,
    ]);
  });

  it("of a known trap is answered only by yes or no", () => {
    const game = withScroll("@^", "reveal x what=traps");
    game.use("x");
    expect([game.told(game.step("east")), game.told(game.wait())]).toEqual([
      ["asked enter_trap 2,1"],
      ["refused answer_first"],
    ]);
  });
});
