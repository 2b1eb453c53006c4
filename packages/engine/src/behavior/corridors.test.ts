import { expect, it } from "vitest";
import { item, stage } from "./stage.test-support.js";

const effects = `hurt prick damage=1
each room do=prick; same_room=yes
each corridor like=room; same_corridor=yes`;

it("runs on_threshold for the room, as the hero comes in by its doorway and goes out by it", () => {
  const game = stage("@:/..p", { effects, set: ["class.plain.on_threshold=room"] });
  const wounds = (["east", "east", "east", "west", "west", "west"] as const).map((direction) => {
    game.step(direction);
    return 30 - game.monster.health;
  });
  expect(wounds).toEqual([0, 1, 1, 1, 2, 2]);
});

it("reaches round the bends of a corridor with same_corridor, as far as its doors", () => {
  const game = stage(["@:::#....", "###:#...p", "###:::/.."], { effects, pack: ["room", "corridor"] });
  game.step("east");
  const woundsAt = (x: number, y: number, scroll: string): number => {
    const { monster, state } = game;
    state.floor.occupants[monster.cell] = undefined;
    Object.assign(monster, { cell: game.cell(x, y), health: 30 });
    state.floor.occupants[monster.cell] = monster;
    game.hero.pack[0]!.count = game.hero.pack[1]!.count = 2;
    game.use(scroll);
    return 30 - monster.health;
  };
  expect([woundsAt(6, 3, "room"), woundsAt(6, 3, "corridor"), woundsAt(7, 3, "corridor")]).toEqual([0, 1, 1]);
  expect(woundsAt(8, 3, "corridor")).toBe(0);
});

it("spends no turn on a potion that is free", () => {
  const game = stage("@", { items: item("potion", "nip", "effect=heal; free=yes"), found: ["nip"] });
  game.hero.health = 1;
  game.use("nip");
  expect([game.hero.health, game.view.turn, game.carried]).toEqual([16, 0, []]);
});
