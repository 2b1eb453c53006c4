import { GAME_FILES, loadContent } from "@amulets/content";
import { type Draft as Change, type Collection, type DraftEntry, writeRecords } from "@amulets/records";
import { type Loaded, typeOf } from "../check/subject.js";
import { Refusal } from "../files/refusal.js";
import { assetsOver } from "./assets.js";
import { contentOf, type Draft, type Folder, sourceOf } from "./project.js";

/** The mod that turns the base into this game. Throws a `Refusal` if none would give the very same game. */
export function asMod(game: Draft, base: Folder): Draft {
  const before = loadContent({ base: contentOf(base) });
  const after = loadContent(sourceOf(game, base));
  if (!after.data) throw new Refusal("the game has mistakes; mend them first");

  const files: Record<string, string> = {};
  for (const { name, collection } of GAME_FILES) {
    const changes = changesIn(collection, before, after);
    if (changes.length > 0) files[name] = writeRecords(changes);
  }
  const assets = assetsOver(base, game);
  const mod: Draft = { name: `${game.name}-mod`, kind: "mod", base: game.base, files, assets };
  if (JSON.stringify(loadContent(sourceOf(mod, base)).data) === JSON.stringify(after.data)) return mod;
  throw new Refusal(
    "a mod adds its records last and can't reorder the others or change their types, so it would play differently; move new records to the end of their files, or download the whole game",
  );
}

function changesIn(collection: Collection, before: Loaded, after: Loaded): Change[] {
  const { name, idKey, isSingle } = collection;
  const idsIn = ({ origins }: Loaded): Set<string> => new Set(isSingle ? [""] : origins.ids(name));
  const [oldIds, newIds] = [idsIn(before), idsIn(after)];
  const change = (id: string, loaded: Loaded, entries: DraftEntry[]): Change => ({
    type: typeOf(loaded, { collection: name, id })?.name ?? name,
    entries: idKey && !isSingle ? [{ key: idKey, value: id }, ...entries] : entries,
  });
  const removals = [...oldIds]
    .filter((id) => !newIds.has(id))
    .map((id) => change(id, before, [{ key: "remove", value: "yes" }]));
  const edits = [...newIds].flatMap((id) => {
    const entries = changedKeys(collection, id, before, after);
    return entries.length > 0 ? change(id, after, entries) : [];
  });
  return [...removals, ...edits];
}

function changedKeys({ name, idKey, types }: Collection, id: string, ...versions: Loaded[]): DraftEntry[] {
  const keys = new Set(types.flatMap((type) => type.keys.map(({ key }) => key)));
  const entries: DraftEntry[] = [];
  const unset: string[] = [];
  for (const key of keys) {
    const [was, value] = versions.map(({ origins }) => origins.textOf(name, id, key));
    if (key === idKey || was === value) continue;
    if (value === undefined) unset.push(key);
    else entries.push({ key, value });
  }
  return unset.length > 0 ? [...entries, { key: "unset", value: unset.join(" ") }] : entries;
}
