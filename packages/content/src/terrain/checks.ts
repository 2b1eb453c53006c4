import type { Advice, Catalog } from "@amulets/records";
import { behaviorOf } from "../behavior/behavior.js";
import { QUALITIES } from "../behavior/qualities.js";
import type { GameData } from "../game-data.js";
import { VAULT_LEGEND } from "../kinds/vault-map.js";

/** A cell's terrain is one byte, and each field that is in play costs every turn something. */
const MOST = { terrain: 250, field: 32 } as const;

/** What vaults and drawings already mean by a character. */
const TAKEN_SYMBOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...VAULT_LEGEND, "@": "the hero", ":": "cave floor", ">": "stairs", "/": "an open door" }),
);

type Collection = keyof typeof MOST;
type Report = (collection: Collection, id: string, key: string, message: string, advice: Advice) => void;

/** Reports what lies between terrains, fields and the records that they name. */
export function checkTerrain(data: GameData, catalog: Catalog): void {
  const { terrains = [], fields = [] } = data;
  if (terrains.length + fields.length === 0) return;
  const report: Report = (collection, id, key, message, { hint }): void => {
    const place = catalog.placeOf(collection, id, key) ?? { file: "terrain.txt" };
    catalog.report.error(place, `bad-${collection}`, message, { hint });
  };
  for (const [collection, kinds] of [
    ["terrain", terrains],
    ["field", fields],
  ] as const) {
    const extra = kinds[MOST[collection]];
    if (extra)
      report(collection, extra.id, "id", `a game has up to ${MOST[collection]} of [${collection}]`, {
        hint: "remove some",
      });
  }
  checkSymbols(data, report);
  checkLinks(data, report);
  checkWhom(data, catalog, report);
}

function checkSymbols({ terrains = [] }: GameData, report: Report): void {
  const meanings = new Map(TAKEN_SYMBOLS);
  for (const { id, symbol } of terrains) {
    if (symbol === undefined) continue;
    const meaning = meanings.get(symbol);
    const hint = `choose another; to be shown as ${symbol}, it can still have glyph = ${symbol}`;
    if (meaning === undefined) meanings.set(symbol, `the terrain '${id}'`);
    else report("terrain", id, "symbol", `on a map, '${symbol}' already stands for ${meaning}`, { hint });
  }
}

function checkLinks(data: GameData, report: Report): void {
  const { terrains = [], items } = data;
  const behavior = behaviorOf(data);
  for (const [index, { id, key, feeds = [], growsOn = [], over }] of terrains.entries()) {
    const type = items.find((item) => item.id === key)?.type ?? "key";
    if (type !== "key")
      report("terrain", id, "key", `'${key}' is a [${type}], not a [key]`, {
        hint: "write a [key] in items.txt",
      });
    for (const { id: fed } of feeds) {
      const field = behavior.fields.get(fed);
      const hint = "give the field one, as in element = fire; or say 'emits', if nothing need start it";
      if (field && field.element === undefined)
        report("terrain", id, "feeds", `nothing can start '${fed}' here, since it has no 'element'`, {
          hint,
        });
    }
    for (const bed of terrains.filter((other) => growsOn.includes(other.id))) {
      if (terrains.indexOf(bed) >= index)
        report("terrain", id, "grows_on", `'${bed.id}' isn't there yet when '${id}' is placed`, {
          hint: `patches are placed in the order of the file, so write '${bed.id}' first`,
        });
      else if (bed.over !== over)
        report("terrain", id, "grows_on", `'${bed.id}' is over ${bed.over}, but '${id}' is over ${over}`, {
          hint: "give them the same 'over'",
        });
    }
  }
}

function checkWhom({ terrains = [], fields = [] }: GameData, catalog: Catalog, report: Report): void {
  const ids = ["status", "trait", "monster"].flatMap((collection) => catalog.ids(collection));
  const names = new Set([...Object.keys(QUALITIES), ...ids, "hero", "all"]);
  const lists = [
    ...terrains.flatMap(({ id, spares, hides }) => [
      ["terrain", id, "spares", spares] as const,
      ["terrain", id, "hides", hides] as const,
    ]),
    ...fields.map(({ id, spares }) => ["field", id, "spares", spares] as const),
  ];
  for (const [collection, id, key, words] of lists) {
    for (const word of words.filter((each) => !names.has(each))) {
      const hint = "name a quality such as flies, a status, a trait, a monster, hero or all";
      report(collection, id, key, `nobody is '${word}'`, catalog.report.suggest(word, names) ?? { hint });
    }
  }
}
