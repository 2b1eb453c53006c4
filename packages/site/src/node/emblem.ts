import type { Color, Tile } from "@amulets/content";
import type { Files } from "@amulets/plumbing/serve";
import { ICON_SIZE } from "@amulets/renderers/icons";
import { lookup } from "mrmime";
import { PNG } from "pngjs";
import { assetFinder } from "../folders.js";
import { fillOutline } from "./fill-outline.js";
import type { PackedGame } from "./pack-game.js";

/** A game's small picture: an icon's outline, or an image of its own. */
export type Emblem =
  { readonly outline: string; readonly color: Color } | { readonly path: string; readonly bytes: Buffer };

/** It suits a light tab as well as a dark one. */
const GROUND: Color = { red: 6, green: 9, blue: 14 };
export const GOLD: Color = { red: 242, green: 176, blue: 74 };

export function emblemOf({ bundle, assets, icons }: PackedGame, tile: Tile | undefined): Emblem | undefined {
  const { icon = "", image, color = GOLD } = tile ?? {};
  if (image === undefined) return Object.hasOwn(icons, icon) ? { outline: icons[icon]!, color } : undefined;
  const path = decodeURIComponent(assetFinder(bundle)(image) ?? "");
  const bytes = assets.get(path);
  return bytes && { path, bytes };
}

export function emblemSvg(emblem: Emblem): string {
  const [margin, side] = [ICON_SIZE / 8, ICON_SIZE * 1.25];
  const rgb = ({ red, green, blue }: Color): string => `rgb(${red},${green},${blue})`;
  const ground = `<rect width="${side}" height="${side}" rx="${margin * 2}" fill="${rgb(GROUND)}"/>`;
  const figure =
    "outline" in emblem
      ? `<path fill="${rgb(emblem.color)}" d="${emblem.outline}"/>`
      : `<image width="${ICON_SIZE}" height="${ICON_SIZE}" image-rendering="pixelated" href="data:${lookup(emblem.path)};base64,${emblem.bytes.toString("base64")}"/>`;
  const placed = `<g transform="translate(${margin} ${margin})">${figure}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">${ground}${placed}</svg>`;
}

/** The installed app's icons, by their names in the site. A phone takes only PNG, which not every emblem can be made. */
export function appIconsOf(emblem: Emblem): Files {
  const files: Files = new Map([["icon.svg", Buffer.from(emblemSvg(emblem))]]);
  for (const side of [192, 512]) {
    const inkAt = "outline" in emblem ? outlineInk(emblem, side) : imageInk(emblem.bytes, side);
    if (inkAt) files.set(`icon-${side}.png`, pngOf(side, inkAt));
  }
  return files;
}

/** A pixel's colour, and how much of the ground it covers. */
type Ink = (x: number, y: number) => readonly [color: Color, cover: number];

/** A phone may cut an icon round, so the figure keeps to the middle. */
const FIGURE_SHARE: number = 0.625;

function outlineInk({ outline, color }: { outline: string; color: Color }, side: number): Ink {
  const placing = { scale: (side * FIGURE_SHARE) / ICON_SIZE, offset: (side * (1 - FIGURE_SHARE)) / 2 };
  const cover = fillOutline(outline, side, placing);
  return (x, y) => [color, cover[y * side + x]!];
}

function imageInk(bytes: Buffer, side: number): Ink | undefined {
  let image: PNG;
  try {
    image = PNG.sync.read(bytes);
  } catch {
    return undefined;
  }
  const { width, height, data } = image;
  const step = Math.max(width, height) / (side * FIGURE_SHARE);
  const source = (at: number, length: number): number =>
    Math.floor((at + 0.5 - side / 2) * step + length / 2);
  return (x, y) => {
    const [column, row] = [source(x, width), source(y, height)];
    if (column < 0 || column >= width || row < 0 || row >= height) return [GROUND, 0];
    const at = 4 * (row * width + column);
    return [{ red: data[at]!, green: data[at + 1]!, blue: data[at + 2]! }, data[at + 3]! / 255];
  };
}

function pngOf(side: number, inkAt: Ink): Buffer {
  const image = new PNG({ width: side, height: side });
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [color, cover] = inkAt(pixel % side, Math.floor(pixel / side));
    const mixed = (part: keyof Color): number =>
      Math.round(GROUND[part] + (color[part] - GROUND[part]) * cover);
    image.data.set([mixed("red"), mixed("green"), mixed("blue"), 255], 4 * pixel);
  }
  return PNG.sync.write(image, { colorType: 2, filterType: 2, deflateStrategy: 0 });
}
