// How a terrain or a field looks. What its record leaves out is guessed from what it does and what it is called.
import { type FieldKind, passersOf, type TerrainKind } from "@amulets/content";
import { colorOfName, mix, NIGHT, rgb } from "./colors.js";
import type { Feature, FieldLook, FieldStyle, TerrainStyle } from "./scene.js";

/** `fill` is how much of the colour lies behind the glyph. `words` suggest the style in an id or a name. */
type Usual = readonly [glyph: string, color: number, fill: number, words?: string];

const TERRAINS: Readonly<Record<TerrainStyle, Usual>> = {
  planks: ["=", 0xc89860, 0.25, "plank|bridge"],
  lava: ["~", 0xff7a28, 0.45, "lava|magma"],
  ice: ["_", 0xb8e8f8, 0.4, "ice|frozen"],
  mud: [",", 0xa88458, 0.28, "mud|bog|mire|swamp"],
  water: ["~", 0x50b8f8, 0.32, "water|pool|puddle|shallow|tide"],
  deep: ["≈", 0x5088f0, 0.3],
  chasm: [":", 0x8078b8, 0, "chasm|abyss"],
  grass: ['"', 0x80c060, 0.16, "grass|moss|fung|reed|foliage"],
  thicket: ["&", 0x60b858, 0.3],
  embers: [",", 0xff8c48, 0.18, "ember|coal|cinder"],
  web: ["¤", 0xe0e0e8, 0.14, "web|cobweb"],
  rubble: [";", 0xa8a090, 0.14, "rubble|ash|bone"],
  block: ["#", 0x90b8d0, 0.42],
  bars: ["≡", 0xb0b8c8, 0.12],
  door: ["±", 0xf0c860, 0.3],
  plain: ["•", 0, 0.2],
};

const FIELDS: Readonly<Record<FieldStyle, Usual>> = {
  gas: ["§", 0, 0.55, "gas|smoke|steam|mist|fog|cloud"],
  fire: ["^", 0xff8a28, 0.7, "fire|flame"],
  web: ["¤", 0xe0e0e8, 0.2, "web|cobweb"],
  sparks: ["'", 0x9cd0ff, 0.35, "spark"],
  pool: [",", 0, 0.45],
};

const features: WeakMap<TerrainKind, Feature> = new WeakMap();
const fields: WeakMap<FieldKind, FieldLook> = new WeakMap();

/** @internal */
export function featureOf(kind: TerrainKind): Feature {
  let feature = features.get(kind);
  if (feature === undefined) {
    const style = kind.drawn ?? styleOf(kind);
    const [glyph, usual, fill] = TERRAINS[style];
    const color = kind.color ?? (usual ? rgb(usual) : colorOfName(kind.id));
    feature = {
      id: kind.id,
      style,
      glyph: kind.glyph ?? kind.symbol ?? glyph,
      color,
      background: kind.background ?? mix(NIGHT, color, fill),
      tile: kind.tile,
      tintsTile: kind.color !== undefined,
      isLocked: kind.key !== undefined,
    };
    features.set(kind, feature);
  }
  return feature;
}

/** @internal */
export function fieldLookOf(kind: FieldKind): FieldLook {
  let look = fields.get(kind);
  if (look === undefined) {
    const burns = kind.element === "fire" || kind.spreads === "by_fuel";
    const drifts = kind.spreads === "evenly" || kind.opaque;
    const style =
      kind.drawn ??
      (drifts ? "gas" : burns ? "fire" : (named(FIELDS, kind) ?? (kind.element ? "sparks" : "pool")));
    const [glyph, usual, fill] = FIELDS[style];
    const color = kind.color ?? (usual ? rgb(usual) : colorOfName(kind.id));
    const background = mix(NIGHT, color, fill);
    look = {
      id: kind.id,
      style,
      glyph: kind.glyph ?? glyph,
      color,
      background,
      tile: undefined,
      tintsTile: true,
    };
    fields.set(kind, look);
  }
  return look;
}

/** From 1 to 3. A gas thins without end as it spreads, and anything else burns down from its usual strength. */
export function thicknessOf(kind: FieldKind, strength: number): number {
  const [some, much] = kind.spreads === "evenly" ? [4, 16] : [kind.strength / 3, (kind.strength * 2) / 3];
  return strength > much ? 3 : strength > some ? 2 : 1;
}

function styleOf(kind: TerrainKind): TerrainStyle {
  const passers = passersOf(kind);
  const isClear = passers.includes("sight");
  if (kind.over === "door") return isClear ? "bars" : "door";
  if (kind.over === "wall") return passers.includes("shots") ? "bars" : kind.tile ? "plain" : "block";
  if (kind.drops) return "chasm";
  const isWet =
    kind.wet || kind.symbol === "~" || (passers.includes("swimmers") && !passers.includes("walkers"));
  const style = named(TERRAINS, kind) ?? (isWet ? "water" : kind.symbol === '"' ? "grass" : "plain");
  if (style === "water" && (!passers.includes("walkers") || /deep/.test(kind.id))) return "deep";
  return style === "grass" && (!isClear || kind.hides.length > 0) ? "thicket" : style;
}

function named<Style extends string>(
  styles: Readonly<Record<Style, Usual>>,
  { id, name }: TerrainKind | FieldKind,
): Style | undefined {
  const text = `${id.replaceAll("_", " ")} ${name ?? ""}`;
  return (Object.keys(styles) as Style[]).find((style) => {
    const words = styles[style][3];
    return words !== undefined && new RegExp(`\\b(${words})`, "i").test(text);
  });
}
