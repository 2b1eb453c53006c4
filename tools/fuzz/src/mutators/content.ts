import {
  type ContentFolder,
  type ContentSource,
  checkContent,
  GAME_FILES,
  type GameData,
  type LoadedContent,
} from "@amulets/content";
import { playWarnings } from "@amulets/engine";
import {
  collectionFor,
  type DeclaredKey,
  isRequired,
  parseRecords,
  ReadMemory,
  type RecordType,
} from "@amulets/records";
import type { Random } from "../random.js";
import { FILES, type SampleGame } from "../samples.js";
import { checkDiagnostics, type Show } from "../target.js";
import { someFormula } from "./formulas.js";
import { mutateOneOf, mutateText, replaceOne } from "./text.js";

export interface Subject {
  readonly collection: string;
  readonly id: string;
}

export interface MutatedGame {
  readonly data: GameData;
  /** The records that were changed or added. */
  readonly subjects: readonly Subject[];
  readonly loaded: LoadedContent;
}

const SAMPLES = FILES.flatMap(([name, text]) => parseRecords(text, { file: name }).records);
const ENTRIES_BY_KEY: Map<string, string[]> = new Map();
for (const { key, value } of SAMPLES.flatMap(({ entries }) => entries))
  ENTRIES_BY_KEY.set(key, [...new Set([...(ENTRIES_BY_KEY.get(key) ?? []), value])]);

const TYPES = GAME_FILES.flatMap(({ name: file, collections }) =>
  collections.flatMap((collection) => collection.types.map((type) => ({ file, collection, type }))),
);

/** Tries changes one after another, and keeps each that passes the check, so that odd values meet in one game. */
export function mutateGame({ source, data }: SampleGame, random: Random, show: Show): MutatedGame {
  const memory = new ReadMemory();
  const check = (tried: ContentSource): LoadedContent =>
    checkContent(tried, { memory, moreWarnings: playWarnings });
  let kept = { source, data, loaded: check(source) };
  const subjects: Subject[] = [];
  for (let left = random.few(40); left > 0; left--) {
    const { base, mods = [] } = kept.source;
    const change = random.oneIn(8) ? undefined : someChange(kept, subjects, random);
    const tried = change
      ? { base, mods: [...mods, change.mod] }
      : { base: { ...base, files: mutateOneOf(base.files as Record<string, string>, random) }, mods };
    show("tries", change?.mod.files ?? "a slip in the game's own text");
    const loaded = check(tried);
    checkDiagnostics(loaded.diagnostics);
    if (!loaded.data) continue;
    show("keeps", change ? "it" : newLines(base, tried.base));
    kept = { source: tried, data: loaded.data, loaded };
    if (change) subjects.push(change.subject);
  }
  return { ...kept, subjects };
}

function newLines(before: ContentFolder, after: ContentFolder): string[] {
  return Object.entries(after.files).flatMap(([name, text]) => {
    const old = new Set(String(before.files[name]).split("\n"));
    return text === before.files[name]
      ? []
      : [
          name,
          ...String(text)
            .split("\n")
            .filter((line) => !old.has(line)),
        ];
  });
}

/** A mod of one record, written from the declared keys. */
function someChange(
  game: Omit<MutatedGame, "subjects">,
  earlier: readonly Subject[],
  random: Random,
): { mod: ContentFolder; subject: Subject } {
  const { origins } = game.loaded;
  // Half of the time by the samples' own mix, which has many monsters, items and effects.
  const model = random.of(SAMPLES);
  const home = collectionFor(GAME_FILES.find(({ name }) => name === model.file)!.collections, model.type);
  const { file, collection, type } = random.of(
    random.oneIn(2) ? TYPES : TYPES.filter((each) => each.collection === home),
  );
  const fitting = origins
    .ids(collection.name)
    .filter((id) =>
      type.keys.some(
        ({ key, field }) => isRequired(field) && key !== "id" && origins.textOf(collection.name, id, key),
      ),
    );
  const old = random.pick(fitting) ?? random.pick(origins.ids(collection.name));
  const fresh = `new_${random.roll(1, 999)}`;
  const line = (key: DeclaredKey): string => {
    const value = someValue(key, origins.textOf(collection.name, old ?? "", key.key), game, earlier, random);
    return value.includes("\n") ? `${key.key} =\n|${value.replaceAll("\n", "\n|")}` : `${key.key} = ${value}`;
  };
  const keys = keysOf(type);
  const whole = (): string[] => keys.filter(({ field }) => isRequired(field)).map(line);
  const [id, ...start] = collection.isSingle
    ? [""]
    : old === undefined
      ? [fresh, ...whole()]
      : random.either(
          () => [old],
          () => [old],
          () => [old],
          () => [fresh, `like = ${old}`],
          () => [fresh, ...whole()],
          () => (random.oneIn(3) ? [old, "remove = yes"] : ["*"]),
        );
  const changes = random.several(3, () =>
    random.pick(keys.filter(({ key }) => !start.some((each) => each.startsWith(`${key} `)))),
  );
  const lines = [...new Set(changes)].flatMap((key) => {
    if (!key || start[0] === "remove = yes") return [];
    if (random.oneIn(20)) return `unset = ${key.key}`;
    return key.field.changes && random.oneIn(4) ? line(key).replace("=", random.of(["+=", "-="])) : line(key);
  });
  const text = [`[${type.name}]`, ...(id ? [`id = ${id}`] : []), ...start, ...lines].join("\n");
  return { mod: { name: "mod", files: { [file]: text } }, subject: { collection: collection.name, id: id! } };
}

function keysOf(type: RecordType): DeclaredKey[] {
  return type.keys.filter(({ key, field }) => key !== "id" && !field.isConstant);
}

function someValue(
  { key, field }: DeclaredKey,
  current: string | undefined,
  { data, loaded: { origins } }: Omit<MutatedGame, "subjects">,
  earlier: readonly Subject[],
  random: Random,
): string {
  const known = ENTRIES_BY_KEY.get(key) ?? [];
  const sample = (random.oneIn(2) ? current : undefined) ?? random.pick(known) ?? current ?? "1";
  // The bounds are where arithmetic goes wrong, and every field states its own.
  const bounds = field.accepts.match(/-?\d+(\.\d+)?/g) ?? [];
  const number = (): string => random.pick(random.oneIn(3) ? [] : bounds) ?? String(random.few(12) - 1);
  const named = (collection: string): string[] => {
    const changed = earlier.filter((each) => each.collection === collection).map(({ id }) => id);
    return changed.length > 0 && random.oneIn(2) ? changed : [...origins.ids(collection)];
  };
  const words = [...Object.keys(field.choices ?? {}), ...(field.refersTo ? named(field.refersTo) : [])];
  const word = (): string =>
    random.of(words) + (field.accepts.includes("colon") && random.oneIn(2) ? `:${number()}` : "");
  const ways = [(): string => sample, (): string => replaceOne(sample, /\d+/g, number(), random)];
  if (random.oneIn(4)) ways.push(() => mutateText(sample, random));
  if (field.accepts === "yes or no") return random.of(["yes", "no"]);
  if (bounds.length > 0) ways.push(number, () => sample.replace(/\d+/g, number));
  if (words.length > 0)
    ways.push(word, word, word, () => replaceOne(sample, /[a-z_]+/g, random.of(words), random));
  if (field.changes === "list" && words.length > 0) ways.push(() => random.several(4, word).join(" "));
  if (field.termsAfter) ways.push(() => someFormula(data, random));
  return random.either(...ways);
}
