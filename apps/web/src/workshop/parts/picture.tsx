import type { Sprite } from "@amulets/renderers";
import { cssColor } from "@amulets/renderers/canvas";
import { ICON_SIZE } from "@amulets/renderers/icons";
import type { JSX } from "preact";
import { useDesk } from "../desk.js";

/** A sprite as the game draws it. In an SVG, `box` places it. */
export function Picture({
  sprite,
  box,
}: {
  sprite: Sprite;
  box?: { x: number; y: number; size: number };
}): JSX.Element {
  const picture = useDesk().tileset.pictureOf(sprite);
  const place = box ? { x: box.x, y: box.y, width: box.size, height: box.size } : { class: "icon" };
  return (
    <svg
      {...place}
      viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`}
      style={{ fill: cssColor(picture.color) }}
      aria-hidden="true"
    >
      {picture.type === "icon" && <path d={picture.outline} />}
      {picture.type === "image" && <image href={picture.image.src} width={ICON_SIZE} height={ICON_SIZE} />}
      {picture.type === "glyph" && (
        <text class="glyph" x={ICON_SIZE / 2} y={ICON_SIZE * 0.82} font-size={ICON_SIZE}>
          {picture.glyph}
        </text>
      )}
    </svg>
  );
}
