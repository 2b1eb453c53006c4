import { behaviorOf, type CollectionName, type Color, type GameData, storyOf } from "@amulets/content";
import {
  featureOf,
  fieldLookOf,
  heroSprite,
  kindSprite,
  monsterSprite,
  type Sprite,
  trapSprite,
} from "@amulets/renderers";

/** @internal A record with no mistake, and how it is shown. */
export interface Kind {
  readonly value: object;
  readonly name: string;
  readonly sprite?: Sprite;
  /** It is behaviour that every game has, and this one has left as it is. */
  readonly isBuiltIn?: boolean;
}

interface Behaving {
  readonly id: string;
  readonly name?: string;
  readonly glyph?: string;
  readonly tile?: string;
  readonly color?: Color;
}

const TILE_COLOR: Sprite["color"] = { red: 235, green: 228, blue: 210 };

/** A screen asks for the same ones each time that it is drawn. */
const known: WeakMap<GameData, Map<string, ReadonlyMap<string, Kind>>> = new WeakMap();

/** @internal A collection's records that have no mistake, by id. */
export function kindsIn(data: GameData, collection: string): ReadonlyMap<string, Kind> {
  const collections = known.get(data) ?? new Map<string, ReadonlyMap<string, Kind>>();
  const kinds = collections.get(collection) ?? listKinds(data, collection);
  known.set(data, collections.set(collection, kinds));
  return kinds;
}

function listKinds(data: GameData, collection: string): Map<string, Kind> {
  const named = <Value extends { id: string; name?: string }>(
    values: readonly Value[],
    spriteOf?: (value: Value) => Sprite,
    nameOf: (value: Value) => string = ({ id, name = id }) => name,
  ): Map<string, Kind> =>
    new Map(values.map((value) => [value.id, { value, name: nameOf(value), sprite: spriteOf?.(value) }]));
  const behavior = behaviorOf(data);
  const behaving = (values: ReadonlyMap<string, Behaving>): Map<string, Kind> =>
    new Map(
      [...values].map(([id, value]) => {
        const { name = id, color, glyph = name.charAt(0).toUpperCase() } = value;
        const plain = collection === "family" ? tileSprite(value.tile, glyph) : undefined;
        const sprite = color ? { glyph, color, tile: undefined, tintsTile: false } : plain;
        // A trait's name is a phrase, such as "never moves".
        return [
          id,
          { value, name: collection === "trait" ? id : name, sprite, isBuiltIn: behavior.isBuiltIn(value) },
        ];
      }),
    );
  const single = (kind: Kind): Map<string, Kind> => new Map([["", kind]]);
  const lists: Readonly<Record<CollectionName, () => Map<string, Kind>>> = {
    effect: () => behaving(behavior.effects),
    element: () => behaving(behavior.elements),
    status: () => behaving(behavior.statuses),
    trait: () => behaving(behavior.traits),
    stat: () => behaving(behavior.stats),
    table: () => behaving(behavior.tables),
    family: () => behaving(behavior.families),
    variant: () => behaving(behavior.variants),
    ability: () => behaving(behavior.abilities),
    floor: () => behaving(behavior.plans),
    spawn: () => behaving(behavior.spawns),
    loot: () => behaving(behavior.loots),
    level: () =>
      named(
        [...behavior.levels.values()],
        undefined,
        ({ id, name }) => `Level ${id}${name ? `: ${name}` : ""}`,
      ),
    terrain: () => named([...behavior.terrains.values()], featureOf),
    field: () => named([...behavior.fields.values()], fieldLookOf),
    monster: () => named(data.monsters, monsterSprite),
    item: () => named(data.items, (kind) => kindSprite(kind, behavior)),
    class: () => named(data.classes, heroSprite),
    trap: () => named(data.traps, trapSprite),
    tile: () => named(data.tiles, ({ id }) => tileSprite(id)),
    vault: () => named(data.vaults),
    goal: () => named(data.goals),
    sound: () => named(data.sounds.map((sound) => ({ ...sound, id: sound.event }))),
    rules: () => single({ value: data.rules, name: "Rules" }),
    mechanics: () => single({ value: behavior.mechanics, name: "Mechanics" }),
    combat: () => single({ value: data.combat ?? {}, name: "Combat" }),
    game(): Map<string, Kind> {
      const sprite = data.game?.tile === undefined ? undefined : tileSprite(data.game.tile);
      return single({ value: data.game ?? {}, name: storyOf(data).title, sprite });
    },
  };
  return lists[Object.hasOwn(lists, collection) ? (collection as CollectionName) : "rules"]();
}

function tileSprite(tile: string | undefined, glyph: string = "?"): Sprite {
  return { glyph, color: TILE_COLOR, tile, tintsTile: false };
}
