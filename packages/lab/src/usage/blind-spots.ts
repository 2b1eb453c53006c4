import type { GameData } from "@amulets/content";
import type { Coverage } from "./coverage.js";
import { changedKeys, mannerOf, Reach } from "./reach.js";
import { type Entry, entriesOf, isSingle, namedIn } from "./records.js";
import { HAD, type Manner, MET, USED } from "./usage.js";

/** A changed record that no run put to the test. */
export interface BlindSpot {
  /** Its header, such as `potion` or `effect`. */
  readonly type: string;
  readonly id: string;
  /**
   * `never_taken` is of an item that was seen and left lying. `never_thrown` and `never_applied` are of one that was
   * used, but not in the way that changed.
   */
  readonly why:
    | "never_met"
    | "never_taken"
    | "never_used"
    | "never_sprung"
    | "never_thrown"
    | "never_applied";
  /** The runs that got as far as `why` says, where runs tell of the record directly. */
  readonly runs?: number;
  /** The class whose gifts or kit it joined or left, if it is only that class's runs that count. */
  readonly class?: string;
}

/** What a result says of the changes that it could not judge. */
export interface Blindness {
  /** The ids of `blindSpots`, each once. */
  readonly unused: readonly string[];
  readonly blindSpots: readonly BlindSpot[];
  /** How many changed records were looked for. */
  readonly changedRecords: number;
}

/** One version of a game, and what the runs of it came across. Versions may share their runs. */
export interface Played {
  readonly data: GameData;
  readonly coverage: Coverage;
}

/** A changed record, or one that a changed record has gained or lost. */
interface Subject {
  readonly key: string;
  /** Those that changed. With none, it is the whole record. */
  readonly properties?: readonly string[];
  readonly classId?: string | undefined;
  readonly owner?: string;
}

/** The keys that hand their bearer something to use. */
const GRANTS: readonly string[] = ["gifts", "kit", "traits", "abilities"];

/** The records that differ between a base and its candidate, and that the runs never met, or had and never used. */
export function findBlindSpots(changes: readonly (readonly [base: Played, candidate: Played])[]): Blindness {
  const subjects = changes.flatMap(([base, candidate]) => {
    if (!base.coverage.isKnown || !candidate.coverage.isKnown) return [];
    const [before, after] = [new Version(base), new Version(candidate)];
    return subjectsOf(before.entries, after.entries).map((subject) => ({ ...subject, before, after }));
  });
  const spots = new Map<string, BlindSpot>();
  for (const { before, after, ...subject } of subjects) {
    if (spots.has(subject.key) || (subject.owner && spots.get(subject.owner)?.why === "never_met")) continue;
    const [was, is] = [before.stageOf(subject), after.stageOf(subject)];
    // If the candidate's runs had it at hand, what the base's did with the old one proves nothing.
    if (is === USED || (was === USED && is < HAD)) continue;
    spots.set(subject.key, (is >= was ? after : before).spotOn(subject));
  }
  const blindSpots = [...spots.values()];
  return {
    unused: [...new Set(blindSpots.map(({ id }) => id))],
    blindSpots,
    changedRecords: new Set(subjects.map(({ key }) => key)).size,
  };
}

function subjectsOf(before: ReadonlyMap<string, Entry>, after: ReadonlyMap<string, Entry>): Subject[] {
  const ifAllWereUsed = [before, after].map(
    (entries) => new Reach(entries, (key) => (entries.get(key)?.isBuiltIn ? 0 : USED)),
  );
  const changed: Subject[] = [];
  const granted: Subject[] = [];
  for (const key of new Set([...after.keys(), ...before.keys()])) {
    const [was, is] = [before.get(key), after.get(key)];
    const entry = (is ?? was)!;
    if (isSingle(entry)) continue;
    if (!was || !is) {
      changed.push({ key });
      continue;
    }
    const properties = changedKeys(was, is);
    if (properties.length === 0) continue;
    // A rule also shapes the built-ins that this game has no use for.
    if (was.isBuiltIn && is.isBuiltIn && ifAllWereUsed.every((reach) => reach.stageOf(entry, []) === 0))
      continue;
    const grants = properties.filter((property) => GRANTS.includes(property));
    const gained = grants.flatMap((property) => differingNames(was, is, property));
    changed.push({ key, properties: grants.length > 0 ? [] : properties });
    const classId = entry.collection === "class" ? entry.id : undefined;
    for (const name of gained)
      if (before.has(name) || after.has(name)) granted.push({ key: name, classId, owner: key });
  }
  return [...changed, ...granted];
}

/** What is named by the words, such as `arrow:8`, that only one of two versions of a list has. */
function differingNames(was: Entry, is: Entry, property: string): string[] {
  const [old, now] = [was, is].map((entry) => entry.written.get(property)?.text.split(" ") ?? []);
  const ids = [
    ...old!.filter((word) => !now!.includes(word)),
    ...now!.filter((word) => !old!.includes(word)),
  ].map((word) => word.split(/[:/]/)[0]);
  const names = new Set([...namedIn(was, property), ...namedIn(is, property)]);
  return [...names].filter((name) => ids.includes(name.slice(name.indexOf(".") + 1)));
}

class Version {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly #coverage: Coverage;
  readonly #reaches: Map<string | undefined, Reach> = new Map();

  constructor({ data, coverage }: Played) {
    this.entries = entriesOf(data);
    this.#coverage = coverage;
  }

  /** -1 if it has no such record. */
  stageOf({ key, properties, classId }: Subject): number {
    const entry = this.entries.get(key);
    if (entry === undefined) return -1;
    const reach = this.#reaches.get(classId) ?? Reach.of(this.entries, this.#coverage, classId);
    this.#reaches.set(classId, reach);
    return reach.stageOf(entry, properties);
  }

  spotOn(subject: Subject): BlindSpot {
    const { key, properties = [], classId } = subject;
    const entry = this.entries.get(key)!;
    const stage = this.stageOf(subject);
    const isUsedOtherwise = this.#coverage.stageOf(key, classId) === USED;
    const manner = isUsedOtherwise
      ? properties.map((each) => mannerOf(entry, each)).find(Boolean)
      : undefined;
    const why = whyOf(entry, stage, manner);
    const runs = why === "never_met" ? 0 : this.#coverage.runsAt(key, stage, classId);
    return {
      type: entry.type,
      id: entry.id,
      why,
      ...(runs > 0 && { runs }),
      ...(classId && { class: classId }),
    };
  }
}

function whyOf({ collection }: Entry, stage: number, manner: Manner | undefined): BlindSpot["why"] {
  if (stage < HAD) return stage === MET && collection === "item" ? "never_taken" : "never_met";
  return collection === "trap" ? "never_sprung" : `never_${manner ?? "used"}`;
}
