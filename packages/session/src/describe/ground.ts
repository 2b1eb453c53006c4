import { explainField, explainTerrain, type FieldKind, groundName, type TerrainKind } from "@amulets/content";
import type { Cell, GameView, KnownTerrain } from "@amulets/engine";
import {
  capitalized,
  counted,
  featureOf,
  fieldLookOf,
  type Message,
  terrainSprite,
} from "@amulets/renderers";
import { sealOf } from "../play/stairs.js";
import type { Description } from "../state.js";
import { isReadable, line } from "./lines.js";

const TERRAIN: Readonly<Record<KnownTerrain, string>> = {
  unexplored: "Unexplored",
  wall: "Wall",
  floor: "Floor",
  cave_floor: "Cave floor",
  closed_door: "Closed door",
  open_door: "Open door",
  stairs: "Stairs down",
};

/** The fields on a cell, and then what lies under them, unless that is bare floor and `isCovered`. */
export function describeGround(view: GameView, cell: Cell, isCovered: boolean): Description[] {
  const { map, behavior } = view;
  const terrain = map.terrainAt(cell);
  const feature = map.featureAt(cell);
  const isUp = view.stairsUp === cell;
  const fields = map.fieldsAt(cell).map(({ kind, strength }) => ({
    title: `${capitalized(groundName(kind))}, strength ${strength}`,
    sprite: fieldLookOf(kind),
    lines: explained(kind, explainField(kind, behavior)),
  }));
  const isBare = (terrain === "floor" || terrain === "cave_floor") && !feature && !isUp;
  if (isBare && (isCovered || fields.length > 0)) return fields;

  const seal = terrain === "stairs" ? sealOf(view) : undefined;
  const tide = map.tides.find(({ kind }) => kind === feature);
  const notes = [
    tide && line(`It next turns in ${counted(tide.turnsLeft, "turn")}.`, "notable"),
    seal && line(seal, "warning"),
    isUp && !view.canAscend && line("You can't go up yet.", "hint"),
    view.isDark(cell) && line("Dark: what is here is seen only from close by.", "hint"),
    terrain !== "unexplored" && !map.isVisible(cell) && line("Out of sight: as you remember it.", "hint"),
  ].flatMap((each) => each || []);
  const lines = [...(feature ? explained(feature, explainTerrain(feature, behavior)) : []), ...notes];
  const fitting = isUp ? "stairs_up" : terrain === "open_door" && view.hasDoorways ? "doorway" : terrain;
  const sprite = feature ? featureOf(feature) : terrainSprite(fitting);
  return [...fields, { title: nameOfGround(view, cell), sprite, lines }];
}

/** What the hero stands in, which its own picture hides, and the next turn of a tide. */
export function surroundingsOf({ map, hero }: GameView): Message[] {
  const feature = map.featureAt(hero.cell);
  const kinds = [...map.fieldsAt(hero.cell).map(({ kind }) => kind), ...(feature ? [feature] : [])];
  const tone = map.footingAt(hero.cell) === "harmful" ? "bad" : "plain";
  const [tide] = map.tides.toSorted((a, b) => a.turnsLeft - b.turnsLeft);
  const coming = tide && (tide.becomes ? groundName(tide.becomes) : `no ${groundName(tide.kind)}`);
  return [
    ...(kinds.length > 0 ? [line(capitalized(kinds.map(groundName).join(", ")), tone)] : []),
    ...(tide
      ? [
          line(
            `${capitalized(coming!)} in ${tide.turnsLeft}`,
            tide.turnsLeft <= TIDE_WARNING ? "warning" : "plain",
          ),
        ]
      : []),
  ];
}

const TIDE_WARNING: number = 5;

/** With a description, the sentences that would only bury it are left out. */
export function explained({ description }: TerrainKind | FieldKind, sentences: readonly string[]): Message[] {
  const told = sentences.filter((text) => description === undefined || isReadable([line(text)]));
  return [
    ...(description ? [line(description, "hint")] : []),
    ...(told.length > 0 ? [line(told.join(" "))] : []),
  ];
}

function nameOfGround({ map, stairsUp, hasDoorways, style }: GameView, cell: Cell): string {
  const terrain = map.terrainAt(cell);
  const feature = map.featureAt(cell);
  if (feature) return capitalized(groundName(feature));
  if (cell === stairsUp) return terrain === "stairs" ? "Stairs up and down" : "Stairs up";
  if (terrain === "open_door" && hasDoorways) return "Doorway";
  return terrain === "cave_floor" && style === "rooms" ? "Passage" : TERRAIN[terrain];
}
