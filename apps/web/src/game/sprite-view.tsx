import type { Sprite } from "@amulets/renderers";
import { cssColor, Tileset } from "@amulets/renderers/canvas";
import { type Context, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../shared/icon.js";

export const TilesetContext: Context<Tileset> = createContext(new Tileset());

/** A thing as the map draws it, 1em square. */
export function SpriteView({ sprite }: { sprite: Sprite }): JSX.Element {
  const picture = useContext(TilesetContext).pictureOf(sprite);
  const color = cssColor(picture.color);
  if (picture.type === "icon") return <Icon outline={picture.outline} color={color} />;
  if (picture.type === "image") return <img class="icon" src={picture.image.src} alt="" />;
  return <span class="icon glyph" style={{ color }} data-glyph={picture.glyph} aria-hidden="true" />;
}
