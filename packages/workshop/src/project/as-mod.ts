import { GAME_FILES, type GameFile, loadContent } from "@amulets/content";
import { Refusal } from "@amulets/content/zip";
import { type Draft as Change, type Collection, type DraftEntry, writeRecords } from "@amulets/records";
import { type Loaded, typeOf } from "../check/subject.js";
import { assetsOver } from "./assets.js";
import { contentOf, type Draft, type Folder, fileOf, sourceOf } from "./project.js";

/** The mod that turns the base into this game. Throws a `Refusal` if none would give the very same game. */
export function asMod(game: Draft, base: Folder): Draft {
  const after = loadContent(sourceOf(game, base));
  if (!after.data) throw new Refusal("the game has mistakes; mend them first");

  const files: Record<string, string> = {};
  const compare = (gameFiles: readonly GameFile[]): void => {
    const before = loadContent({ base: contentOf(base), mods: [{ name: "", files: { ...files } }] });
    for (const { name, collections } of gameFiles) {
      const changes = collections.flatMap((collection) => changesIn(collection, before, after));
      if (changes.length > 0) files[name] = writeRecords(changes);
    }
  };
  // The built-in records are made from the rules, so what follows from a changed rule needs no line of its own.
  const rules = fileOf("rules");
  compare([rules]);
  compare(GAME_FILES.filter((file) => file !== rules));
  const assets = assetsOver(base, game);
  const mod: Draft = { name: `${game.name}-mod`, kind: "mod", base: game.base, files, assets };
  if (JSON.stringify(loadContent(sourceOf(mod, base)).data) === JSON.stringify(after.data)) return mod;
  throw new Refusal(
    "a mod adds its records last and can't reorder the others, so it would play differently; move new records to the end of their files, or download the whole game",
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
  const typeIn = (loaded: Loaded, id: string): unknown => typeOf(loaded, { collection: name, id });
  const stays = (id: string): boolean =>
    oldIds.has(id) && newIds.has(id) && typeIn(before, id) === typeIn(after, id);
  const removals = [...oldIds]
    .filter((id) => !stays(id))
    .map((id) => change(id, before, [{ key: "remove", value: "yes" }]));
  const edits = [...newIds].flatMap((id) => {
    const entries = changedKeys(collection, id, stays(id) ? before : undefined, after);
    return entries.length > 0 || !stays(id) ? change(id, after, entries) : [];
  });
  return [...removals, ...edits];
}

function changedKeys(
  { name, idKey, types }: Collection,
  id: string,
  ...versions: (Loaded | undefined)[]
): DraftEntry[] {
  const keys = new Set(types.flatMap((type) => type.keys.map(({ key }) => key)));
  const entries: DraftEntry[] = [];
  const unset: string[] = [];
  for (const key of keys) {
    const [was, value] = versions.map((version) => version?.origins.textOf(name, id, key));
    if (key === idKey || was === value) continue;
    if (value === undefined) unset.push(key);
    else entries.push({ key, value });
  }
  return unset.length > 0 ? [...entries, { key: "unset", value: unset.join(" ") }] : entries;
}
