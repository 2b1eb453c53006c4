import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { type Item, newCustomGame, stateOf } from "@amulets/engine/inspect";
import { describe, expect, it } from "vitest";
import { between, expectChance, expectSpread, mixed, type Spread, times } from "./odds.js";
import { folder, only, Scene } from "./scene.js";

/** Items as the dungeon makes them, from a hero who drops one every turn. */
const FOUND: readonly Item[] = ((): Item[] => {
  const files = {
    "effects.txt": "[drop]\nid = plenty\nloot = things",
    "classes.txt": "[class]\nid = rogue\nunset = on_turn_end\non_turn = plenty",
  };
  const { data } = loadContent({ base: readContentFolder(folder), mods: [{ name: "plenty", files }] });
  const game = newCustomGame(data!, { seed: 1, classId: "rogue", drawing: { rows: ["", "#@"] } });
  return times(60_000, () => {
    game.act({ type: "wait" });
    return stateOf(game).floor.piles.pop()!.item;
  });
})();

function found(...names: readonly string[]): Item[] {
  return FOUND.filter(({ kind }) => [kind.id, kind.type].some((name) => names.includes(name)));
}

function plusses(cursed: number, fine: number): Spread {
  return mixed([cursed, between(-3, -1)], [fine, between(1, 3)], [1 - cursed - fine, between(0, 0)]);
}

const hitPlusOf = ({ particulars }: Item): number => particulars?.hitPlus ?? 0;
const NUMBERED_RINGS = ["protection", "add_strength", "dexterity", "increase_damage"];

describe("items as they are found:", () => {
  it.each([
    ["potion", 26, "7 8 8 13 3 13 6 6 2 5 5 13 5 6"],
    ["scroll", 36, "7 4 2 3 7 10 10 6 7 10 3 2 5 8 4 7 3 2"],
    ["food", 16, "90 10"],
    ["weapon bow missile", 7, "11 11 10 12 8 12 12 12 12"],
    ["armor", 7, "20 15 15 13 12 10 10 5"],
    ["gear", 4, "9 9 5 10 10 1 10 8 8 4 9 5 7 5"],
    ["device", 4, "12 6 3 3 3 15 10 10 11 9 1 6 6 5"],
  ])("item odds: %s is %i in 100, and its kinds %s", (types, percent, shares) => {
    const isOfSort = ({ type }: { type: string }): boolean => types.split(" ").includes(type);
    const kinds = new Scene("@").state.data.items.filter(isOfSort);
    const ofSort = kinds.map(({ id }) => FOUND.filter(({ kind }) => kind.id === id).length);
    expectChance(
      FOUND.map(({ kind }) => isOfSort(kind)),
      percent / 100,
    );
    expectSpread(
      ofSort.flatMap((count, index) => times(count, () => index)),
      new Map(shares.split(" ").map((share, index) => [index, Number(share) / 100])),
    );
  });

  it("gear is found at -3 to +3: a weapon's plus is to hit alone, and a ring's is -1, +1 or +2", () => {
    const weapons = found("weapon", "bow", "missile");
    expectSpread(weapons.map(hitPlusOf), plusses(0.1, 0.05));
    expect(weapons.filter(({ bonus }) => bonus !== 0)).toEqual([]);
    expectSpread(
      found("armor").map(({ bonus }) => bonus),
      plusses(0.2, 0.08),
    );
    const rings = found(...NUMBERED_RINGS).map(({ bonus }) => bonus);
    expectSpread(rings, mixed([1 / 3, between(-1, -1)], [2 / 3, between(1, 2)]));
  });

  it("a plus is hidden: wearing tells armour's, but neither a weapon's nor a ring's", () => {
    const scene = new Scene("@");
    const shown = ["plate_mail", "spear", "protection"].map((id) => {
      const item = { ...found(id).find(({ cursed }) => !cursed)! };
      scene.hero.pack.push(item);
      expect(scene.view.hero.pack.at(-1)!.isHidden).toBe(true);
      scene.act({ type: "use", slot: scene.hero.pack.length - 1 });
      return item.particulars?.isHidden === undefined;
    });
    expect(shown).toEqual([true, false, false]);
  });

  it("curses: 10% of weapons and 20% of armour, just those with a minus, and they can't be taken off", () => {
    expectChance(
      found("weapon", "bow").map(({ cursed }) => cursed),
      0.1,
    );
    expectChance(
      found("armor").map(({ cursed }) => cursed),
      0.2,
    );
    const gear = found("weapon", "bow", "armor", ...NUMBERED_RINGS);
    expect(gear.filter((item) => item.cursed !== item.bonus + hitPlusOf(item) < 0)).toEqual([]);
    const cursedRings = found("gear").filter(({ cursed, bonus }) => cursed && bonus === 0);
    expect(cursedRings).toEqual(found("aggravate_monster", "ring_teleportation"));

    const scene = new Scene("@");
    for (const id of ["spear", "plate_mail", "protection"]) scene.use(id, { cursed: true });
    const tries = [0, 1, 3].flatMap((slot) => scene.act({ type: "remove", slot }));
    expect(only(tries, "refused").map(({ reason }) => reason)).toEqual(["cursed", "cursed", "cursed"]);
  });

  it.each([
    ["arrow", 8, 15],
    ["dart", 8, 15],
    ["shuriken", 8, 15],
    ["dagger", 2, 5],
    ["spear", 1, 1],
  ])("%s: %i to %i are found together", (id, least, most) => {
    expectSpread(
      found(id).map(({ count }) => count),
      between(least, most),
    );
  });
});
