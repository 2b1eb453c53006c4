import { type Behavior, familyOf, groundName, storyOf } from "@amulets/content";
import { capitalized, featureOf, fieldLookOf, kindSprite, nameOfRecord } from "@amulets/renderers";
import { hasStairsUp } from "../play/stairs.js";
import type { Section } from "../state.js";
import { familiesOf } from "./discoveries.js";

type Sign = readonly [glyph: string, name: string];

const SIGNS_IN_A_ROW: number = 4;

/** What the map's characters mean in a game. */
export function legendOf(behavior: Behavior): Section {
  const { items, terrains, fields, abilities } = behavior;
  const things = familiesOf(behavior).map((family): Sign => {
    const kind = items.find((each) => familyOf(each, behavior) === family)!;
    const name = kind.type === "amulet" ? storyOf(behavior).prize.name : nameOfRecord(family);
    return [kindSprite(kind, behavior).glyph, name];
  });
  const ground = [
    ...[...terrains.values()].map((kind): Sign => [featureOf(kind).glyph, groundName(kind)]),
    ...[...fields.values()].map((kind): Sign => [fieldLookOf(kind).glyph, groundName(kind)]),
  ];
  const rows = [
    ["@", "You. Letters are monsters."],
    ...inRows(things),
    ["+ ' > ^", "A closed door, an open one, stairs, a trap"],
    ...(hasStairsUp(behavior) ? [["<", "Stairs up"]] : []),
    ...inRows(ground),
    ...([...abilities.values()].some(({ windup }) => windup > 0)
      ? [["1 2 3", "On red: the actions left before a blow falls there"]]
      : []),
  ];
  return { heading: "Glyphs", table: { rows: rows.map((cells) => ({ cells })) } };
}

/** ["! ?", "Potion, scroll"] */
function inRows(signs: readonly Sign[]): string[][] {
  return Array.from({ length: Math.ceil(signs.length / SIGNS_IN_A_ROW) }, (_, row) => {
    const some = signs.slice(row * SIGNS_IN_A_ROW, (row + 1) * SIGNS_IN_A_ROW);
    return [some.map(([glyph]) => glyph).join(" "), capitalized(some.map(([, name]) => name).join(", "))];
  });
}
