import { behaviorOf, type Color, type GameData, type LoadedContent, storyOf } from "@amulets/content";
import { collectionFor, findEntry, parseRecords, type RawRecord, type RecordType } from "@amulets/records";
import {
  featureOf,
  fieldLookOf,
  heroSprite,
  kindSprite,
  monsterSprite,
  type Sprite,
  trapSprite,
} from "@amulets/renderers";
import { collectionCalled, type FileRef, type Folder, fileAt, fileOf } from "../project/project.js";

/** A record of the game, wherever it is written. The id of a single record, such as the rules, is "". */
export interface Subject {
  readonly collection: string;
  readonly id: string;
}

/** What a preview needs of a game that may still have mistakes. */
export type Loaded = Pick<LoadedContent, "partial" | "origins">;

/** A place in a file. Lines and columns count from 1. */
export interface Location {
  readonly file: FileRef;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly length?: number | undefined;
}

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
  switch (collection) {
    case "effect":
      return behaving(behavior.effects);
    case "element":
      return behaving(behavior.elements);
    case "status":
      return behaving(behavior.statuses);
    case "trait":
      return behaving(behavior.traits);
    case "stat":
      return behaving(behavior.stats);
    case "table":
      return behaving(behavior.tables);
    case "family":
      return behaving(behavior.families);
    case "variant":
      return behaving(behavior.variants);
    case "ability":
      return behaving(behavior.abilities);
    case "level":
      return named(
        [...behavior.levels.values()],
        undefined,
        ({ id, name }) => `Level ${id}${name ? `: ${name}` : ""}`,
      );
    case "terrain":
      return named([...behavior.terrains.values()], featureOf);
    case "field":
      return named([...behavior.fields.values()], fieldLookOf);
    case "floor":
      return behaving(behavior.plans);
    case "spawn":
      return behaving(behavior.spawns);
    case "loot":
      return behaving(behavior.loots);
    case "game": {
      const sprite = data.game?.tile === undefined ? undefined : tileSprite(data.game.tile);
      return new Map([["", { value: data.game ?? {}, name: storyOf(data).title, sprite }]]);
    }
    case "mechanics":
      return new Map([["", { value: behavior.mechanics, name: "Mechanics" }]]);
    case "combat":
      return new Map([["", { value: data.combat ?? {}, name: "Combat" }]]);
    case "monster":
      return named(data.monsters, monsterSprite);
    case "item":
      return named(data.items, (kind) => kindSprite(kind, behavior));
    case "class":
      return named(data.classes, heroSprite);
    case "trap":
      return named(data.traps, trapSprite);
    case "tile":
      return named(data.tiles, ({ id }) => tileSprite(id));
    case "vault":
      return named(data.vaults);
    case "goal":
      return named(data.goals);
    case "sound":
      return named(data.sounds.map((sound) => ({ ...sound, id: sound.event })));
    default:
      return new Map([["", { value: data.rules, name: "Rules" }]]);
  }
}

function tileSprite(tile: string | undefined, glyph: string = "?"): Sprite {
  return { glyph, color: TILE_COLOR, tile, tintsTile: false };
}

/** The record's declared type. Of a faulty record in a file of several types, it may be unknown. */
export function typeOf({ partial }: Loaded, { collection, id }: Subject): RecordType | undefined {
  const { types } = collectionCalled(collection);
  if (types.length === 1) return types[0];
  const { type }: { type?: string } = kindsIn(partial, collection).get(id)?.value ?? {};
  return types.find(({ name }) => name === type);
}

/** The record with this id in a file's text. */
export function recordIn(text: string, { collection, id }: Subject): RawRecord | undefined {
  const { idKey = "", isSingle } = collectionCalled(collection);
  const { collections } = fileOf(collection);
  return parseRecords(text).records.findLast(
    (record) =>
      collectionFor(collections, record.type).name === collection &&
      (isSingle || findEntry(record, idKey)?.value === id),
  );
}

/** Where a record is written: among the project's own files if they name it, and else in the base's. A built-in is nowhere. */
export function locate(
  { origins }: Loaded,
  subject: Subject,
  own: Folder["files"] = {},
  base: Folder["files"] = {},
): Location | undefined {
  const { name } = fileOf(subject.collection);
  const record = recordIn(own[name] ?? "", subject);
  if (record) return { file: { name, layer: "own" }, line: record.line };
  const place = origins.placeOf(subject.collection, subject.id);
  const file = place && fileAt(place.file);
  if (file) return { file, line: place.line };
  // The record began as a built-in, which the base may have changed.
  const change = place && recordIn(base[name] ?? "", subject);
  return change && { file: { name, layer: "base" }, line: change.line };
}
