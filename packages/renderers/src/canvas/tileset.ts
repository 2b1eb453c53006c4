import type { Color, Tile } from "@amulets/content";
import type { IconLibrary } from "../icons/icon-library.js";
import type { Sprite } from "../scene/scene.js";

/** What a sprite is drawn as. */
export type Picture =
  | { readonly type: "glyph"; readonly glyph: string; readonly color: Color }
  | { readonly type: "icon"; readonly outline: string; readonly color: Color }
  | { readonly type: "image"; readonly image: HTMLImageElement; readonly color: Color };

/** A game's tiles, ready to draw. With none, everything is its glyph. */
export class Tileset {
  private readonly tiles: ReadonlyMap<string, Tile>;

  constructor(
    tiles: readonly Tile[] = [],
    private readonly icons?: IconLibrary,
    private readonly images: ReadonlyMap<string, HTMLImageElement> = new Map(),
  ) {
    this.tiles = new Map(tiles.map((tile) => [tile.id, tile]));
  }

  /** The sprite's tile, or its glyph if the tile, its icon or its image is unknown. */
  pictureOf({ tile: name, glyph, color, tintsTile }: Sprite): Picture {
    const tile = name === undefined ? undefined : this.tiles.get(name);
    const image = tile?.image === undefined ? undefined : this.images.get(tile.image);
    if (image) return { type: "image", image, color };
    const outline = tile?.icon === undefined ? undefined : this.icons?.get(tile.icon);
    if (outline === undefined) return { type: "glyph", glyph, color };
    return { type: "icon", outline, color: tintsTile ? color : (tile?.color ?? color) };
  }
}

/** Fetches what the tiles need. `urlOf` gives an image's address, or undefined if there is no such file. */
export async function loadTileset(
  tiles: readonly Tile[],
  icons: IconLibrary,
  urlOf: (path: string) => string | undefined = (path) => path,
): Promise<Tileset> {
  const images = new Map<string, HTMLImageElement>();
  const loadImage = async (path: string): Promise<void> => {
    const src = urlOf(path);
    if (src === undefined) return;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    images.set(path, image);
  };
  const paths = new Set(tiles.flatMap(({ image }) => image ?? []));
  await Promise.allSettled([
    icons.load(tiles.flatMap(({ icon }) => icon ?? [])),
    ...[...paths].map(loadImage),
  ]);
  return new Tileset(tiles, icons, images);
}
