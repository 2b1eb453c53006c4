import { collection, color, type Field, field, type Infer, optional, recordType } from "@amulets/records";
import { assetPath } from "./common.js";

function pictureName(help: string): Field<string> {
  return field({
    help,
    accepts: "lowercase letters, digits, _ and -",
    read(value): string | undefined {
      if (value.reportIfEmpty()) return undefined;
      if (/^[a-z0-9_-]+$/.test(value.text)) return value.text;
      return value.error("bad-id", `'${value.key}' should be lowercase letters, digits, _ and -`);
    },
  });
}

const tile = recordType(
  "tile",
  {
    id: pictureName("The name that a `tile` key gives."),
    icon: optional({ ...pictureName("The name of an icon from game-icons.net."), refersTo: "icon" }),
    image: optional(
      assetPath(
        /\.(png|svg|webp|gif|jpe?g)$/i,
        "a .png, .svg, .webp, .gif or .jpg",
        "A picture in the game's folder.",
      ),
    ),
    color: optional(color({ help: "The colour of its icon." })),
  },
  {
    help: "A picture. It needs an icon or an image.",
    check(_tile, reader): void {
      if (!reader.has("icon") && !reader.has("image")) {
        reader.report([], "[tile] needs 'icon' or 'image'", { code: "missing-key" });
      } else if (reader.has("icon") && reader.has("image")) {
        const hint = "keep one; in a mod, drop the other with 'unset'";
        reader.report(["image", "icon"], "a tile has an 'icon' or an 'image', not both", {
          code: "bad-tile",
          hint,
        });
      }
    },
  },
);

export const tiles = collection("tile", [tile]);
/** A `[tile]`: a picture by its name. */
export type Tile = Infer<typeof tile>;
