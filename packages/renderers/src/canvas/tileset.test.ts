import { expect, it } from "vitest";
import { IconLibrary } from "../icons/index.js";
import { rgb } from "../scene/colors.js";
import { itemSprite } from "../scene/sprites.js";
import { Tileset } from "./tileset.js";

const [red, blue] = [rgb(0xff0000), rgb(0x0000ff)];
const tile = (id: string, icon: string) => ({ id, icon, image: undefined, color: blue });
const icons = new IconLibrary({ flask: "M1 1", skull: "M2 2" });
const tileset = new Tileset(
  [tile("potion", "flask"), tile("venom", "skull"), tile("lost", "nowhere")],
  icons,
);
const sprite = { glyph: "v", color: red, tintsTile: false };

it("gives a tile its own colour, unless the sprite tints it", () => {
  expect(tileset.pictureOf({ ...sprite, tile: "venom" })).toEqual({
    type: "icon",
    outline: "M2 2",
    color: blue,
  });
  expect(tileset.pictureOf({ ...sprite, tile: "venom", tintsTile: true }).color).toEqual(red);
});

it.each([undefined, "unlisted", "lost", "constructor"])("draws the tile %s as its glyph", (name) => {
  expect(tileset.pictureOf({ ...sprite, tile: name })).toEqual({ type: "glyph", glyph: "v", color: red });
});

it("draws an unidentified potion as any potion, or else as a glyph", () => {
  const look = { name: "red", color: red };
  const unknown = itemSprite({ type: "potion", kind: undefined, look, count: 1, bonus: 0, cursed: false });
  expect(tileset.pictureOf(unknown)).toEqual({ type: "icon", outline: "M1 1", color: red });
  expect(new Tileset([tile("venom", "skull")], icons).pictureOf(unknown).type).toBe("glyph");
});
