import { type Draft, type DraftEntry, readRecords, writeRecords } from "@amulets/records";
import type { GameData } from "../game-data.js";
import { fileOf } from "../game-files.js";
import { type LoadedContent, loadContent } from "../loading/load-content.js";
import { rules } from "../rules/rules.js";
import {
  builtInsOf,
  COLLECTIONS,
  isBehavior,
  LIST_NAMES,
  type ListName,
  pathOf,
  type Records,
  type Written,
  writtenIn,
} from "./written.js";

type Mixed = Pick<Written, "type" | "keys">;

interface Version {
  readonly data: GameData;
  builtIns(list: ListName): Records;
}

interface Mixture {
  readonly versions: readonly [base: Version, candidate: Version];
  readonly taken: ReadonlySet<string>;
}

/**
 * The base with just these of the candidate's changes, named by their keys in `changesBetween`. It is written out and
 * checked like any game, since some changes make no sense without others.
 */
export function withChanges(base: GameData, candidate: GameData, keys: readonly string[]): LoadedContent {
  const mixture = { versions: [versionOf(base), versionOf(candidate)], taken: new Set(keys) } as const;
  const [inForce = base.rules] = readRecords(
    rules,
    writeRecords(draftsOf("rules", mixture, new Map())),
  ).values;
  const builtIns = builtInsOf(inForce);
  const files: Record<string, string> = {};
  for (const list of LIST_NAMES) {
    const drafts = draftsOf(list, mixture, builtIns(list));
    const { name } = fileOf(COLLECTIONS[list].name);
    // An empty traps.txt means a game with no traps, where a missing one would bring the built-in ones.
    if (drafts.length > 0 || list === "traps") files[name] = `${files[name] ?? ""}${writeRecords(drafts)}\n`;
  }
  return loadContent({ base: { name: "", files } });
}

function versionOf(data: GameData): Version {
  return { data, builtIns: builtInsOf(data.rules) };
}

function draftsOf(list: ListName, mixture: Mixture, builtIns: Records): Draft[] {
  return [...mix(list, mixture, builtIns)].flatMap(([id, record]) => {
    const under = isBehavior(list) ? builtIns.get(id) : undefined;
    if (under) return laidOver(under, record, id);
    return record.keys.size > 0 ? { type: record.type.name, entries: entriesOf([...record.keys]) } : [];
  });
}

function mix(list: ListName, { versions, taken }: Mixture, builtIns: Records): Map<string, Mixed> {
  const [base, candidate] = versions.map((version) => ({
    records: writtenIn(version.data, list),
    builtIns: version.builtIns(list),
  }));
  const sideOf = (path: string): Record<"records" | "builtIns", Records> =>
    taken.has(path) ? candidate! : base!;
  const [first, second] = taken.has(pathOf(list)) ? [candidate!, base!] : [base!, candidate!];
  const mixed = new Map<string, Mixed>();
  for (const id of interleaved([...first.records.keys()], [...second.records.keys()])) {
    const [was, is] = [base!.records.get(id), candidate!.records.get(id)];
    if (!was || !is || was.type !== is.type) {
      const whole = sideOf(pathOf(list, id)).records.get(id);
      if (whole) mixed.set(id, whole);
      continue;
    }
    const keys = is.type.keys.flatMap(({ key }): [string, string][] => {
      const side = sideOf(pathOf(list, id, key));
      const own = side.records.get(id)!.keys.get(key);
      const followsRules =
        was.keys.get(key) !== is.keys.get(key) && own === side.builtIns.get(id)?.keys.get(key);
      const text = followsRules ? builtIns.get(id)?.keys.get(key) : own;
      return text === undefined ? [] : [[key, text]];
    });
    mixed.set(id, { type: is.type, keys: new Map(keys) });
  }
  return mixed;
}

/** The first list, with each id that only the second has put after the one that it follows there. */
function interleaved(first: readonly string[], second: readonly string[]): string[] {
  const ids = [...first];
  second.forEach((id, at) => {
    if (!ids.includes(id)) ids.splice(ids.indexOf(second[at - 1] ?? "") + 1, 0, id);
  });
  return ids;
}

/** What a file must say to turn a built-in record into this one. */
function laidOver(builtIn: Mixed, { type, keys }: Mixed, id: string): Draft[] {
  const about = (header: string, ...pairs: [string, string][]): Draft => ({
    type: header,
    entries: entriesOf([["id", id], ...pairs]),
  });
  if (builtIn.type !== type)
    return [about(builtIn.type.name, ["remove", "yes"]), { type: type.name, entries: entriesOf([...keys]) }];
  const pairs = [...keys].filter(([key, text]) => builtIn.keys.get(key) !== text);
  const unset = [...builtIn.keys.keys()].filter((key) => !keys.has(key));
  if (unset.length > 0) pairs.push(["unset", unset.join(" ")]);
  return pairs.length > 0 ? [about(type.name, ...pairs)] : [];
}

function entriesOf(pairs: readonly (readonly [string, string])[]): DraftEntry[] {
  return pairs.map(([key, value]) => ({ key, value }));
}
