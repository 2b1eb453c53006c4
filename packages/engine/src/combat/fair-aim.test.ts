import fc from "fast-check";
import { expect, it } from "vitest";
import { Scenario, typesOf } from "../testing/scenario.js";

function canShootEachOther(rows: readonly string[], fairAim: string) {
  const set = [`fair_aim=${fairAim}`, "monster.slinger.is=rooted", "monster.slinger.ranged.range=9"];
  const game = new Scenario(rows, { classId: "archer", set: [...set, "item.bow.range=9"] });
  const { cell } = game.monster;
  const isSeen = game.view.monsters.length === 1;
  const hero = game.view.map.lineOfFire("arrow", cell).includes(cell);
  return { isSeen, hero, monster: typesOf(game.wait()).includes("missile_flew") };
}

it("lets the hero shoot back past a corner", () => {
  const rows = ["#####", "#@..#", "#.#s#", "#####"];
  expect(canShootEachOther(rows, "no")).toEqual({ isSeen: true, hero: false, monster: true });
  expect(canShootEachOther(rows, "yes")).toEqual({ isSeen: true, hero: true, monster: true });
});

it("gives a lone monster a line of fire both ways exactly when it is in sight", () => {
  const cells = fc.array(fc.constantFrom(".", ".", ".", "#"), { minLength: 36, maxLength: 36 });
  fc.assert(
    fc.property(
      cells,
      fc.uniqueArray(fc.nat(35), { minLength: 2, maxLength: 2 }),
      (symbols, [hero, monster]) => {
        const inside = symbols.with(hero!, "@").with(monster!, "s").join("").match(/.{6}/g)!;
        const { isSeen, ...shots } = canShootEachOther(
          ["########", ...inside.map((row) => `#${row}#`), "########"],
          "yes",
        );
        expect(shots).toEqual({ hero: isSeen, monster: isSeen });
      },
    ),
    { numRuns: 400 },
  );
});
