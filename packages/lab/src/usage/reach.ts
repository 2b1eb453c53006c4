import type { Coverage } from "./coverage.js";
import { type Entry, isSingle, namedIn } from "./records.js";
import { HAD, keyOf, type Manner, MET, USED } from "./usage.js";

/** What a run tells of directly. Any other record is reached through those that name it. */
const OBSERVED: ReadonlySet<string> = new Set([
  ...["item", "monster", "trap", "vault", "class"],
  ...["ability", "level", "terrain", "field", "floor"],
]);

/** Keys that name a record without bringing it into play. */
const ONLY_MENTIONS: ReadonlySet<string> = new Set(["immune", "ends", "seeks", "spares", "hides"]);

/** The keys of an item that only one way of using it reads. */
export function mannerOf({ collection, type }: Entry, property: string): Manner | undefined {
  if (collection !== "item") return undefined;
  if (["onThrown", "thrownDamage", "thrown"].includes(property)) return "thrown";
  const applied = type === "bow" ? ["damage", "range"] : ["effect"];
  return applied.includes(property) ? "applied" : undefined;
}

/** How far some runs got with every record of one version of a game. */
export class Reach {
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #observed: (key: string) => number;
  readonly #stages: Map<string, number> = new Map();

  constructor(entries: ReadonlyMap<string, Entry>, observed: (key: string) => number) {
    this.#entries = entries;
    this.#observed = observed;
    for (const entry of entries.values())
      this.#raise(entry, isAlwaysInPlay(entry) ? USED : observed(entry.key));
  }

  static of(entries: ReadonlyMap<string, Entry>, coverage: Coverage, classId?: string): Reach {
    return new Reach(entries, (key) => coverage.stageOf(key, classId));
  }

  /** 0, MET, HAD or USED. Given the keys that matter, it asks whether they came into play, and not just the record. */
  stageOf(entry: Entry, properties: readonly string[] = playingKeysOf(entry)): number {
    const whole = this.#stages.get(entry.key) ?? 0;
    return properties.length === 0
      ? whole
      : Math.max(...properties.map((each) => this.#through(entry, each, whole)));
  }

  /** How far one of a record's keys came into play. */
  #through(entry: Entry, property: string, stage: number): number {
    if (stage < USED) return stage;
    const manner = mannerOf(entry, property);
    const needs = manner ? [keyOf("item", entry.id, manner)] : powersIn(entry, property);
    return needs.length === 0 || needs.some((key) => this.#observed(key) === USED) ? USED : HAD;
  }

  #raise(first: Entry, reached: number): void {
    const pending: [Entry, number][] = [[first, reached]];
    // An array's iterator also visits what is added on the way.
    for (const [entry, stage] of pending) {
      if (stage <= (this.#stages.get(entry.key) ?? 0)) continue;
      this.#stages.set(entry.key, stage);
      const pass = (key: string, passed: number): void => {
        const next = this.#entries.get(key);
        if (next === undefined) return;
        // A monster's ability is at hand once the monster is met.
        if (next.collection === "ability") pending.push([next, Math.min(passed, HAD)]);
        else if (!OBSERVED.has(next.collection)) pending.push([next, passed]);
      };
      if (entry.collection === "item")
        pass(keyOf("family", String(entry.values.family ?? entry.type)), stage);
      for (const property of entry.written.keys()) {
        if (ONLY_MENTIONS.has(property) || (entry.type === "cure" && property === "status")) continue;
        // What a trap would have done, the hero never had at hand.
        const passed =
          entry.collection === "trap" && stage === HAD ? MET : this.#through(entry, property, stage);
        for (const key of namedIn(entry, property)) pass(key, passed);
      }
    }
  }
}

function isAlwaysInPlay(entry: Entry): boolean {
  const { collection, values } = entry;
  // The engine's own blows and shots have elements and read stats, with no record that names them.
  return (
    isSingle(entry) || values.guaranteed !== undefined || collection === "element" || collection === "stat"
  );
}

/** The spell or the abilities that a key gives, which the hero must then choose to use. */
function powersIn(entry: Entry, property: string): string[] {
  const { casts } = entry.values;
  if (property === "casts" || property === "castEvery") return casts ? [keyOf("spell", String(casts))] : [];
  return property === "abilities" ? namedIn(entry, property) : [];
}

/** Of a trait, all the keys that do anything; one that only gives a spell is used when that is cast. */
function playingKeysOf(entry: Entry): string[] {
  return entry.collection === "trait"
    ? changedKeys({ ...entry, values: { id: entry.id }, written: new Map() }, entry)
    : [];
}

/** The keys that differ between two versions of a record, but for cosmetic ones. */
export function changedKeys(before: Entry, after: Entry): string[] {
  const differing = [...new Set([...before.written.keys(), ...after.written.keys()])].filter(
    (property) => before.written.get(property)?.text !== after.written.get(property)?.text,
  );
  if (differing.length === 0 || before.type !== after.type) return differing;
  const hash = after.hashWith(after.values);
  return differing.filter(
    (property) => after.hashWith({ ...after.values, [property]: before.values[property] }) !== hash,
  );
}
