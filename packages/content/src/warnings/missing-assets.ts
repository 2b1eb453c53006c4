import type { GameData } from "../game-data.js";
import { type ContentSource, spellingsIn } from "../loading/content-source.js";
import type { Warning } from "./warning.js";

/** Only for a game that has tiles.txt: one without it has no pictures or sounds of its own to miss. */
export function* missingAssets(
  data: GameData,
  source: ContentSource,
  icons?: ReadonlySet<string>,
): Iterable<Warning> {
  const assets =
    source.base.assets && [source.base, ...(source.mods ?? [])].flatMap((each) => each.assets ?? []);
  if (assets) yield* missingPicture(data, assets);
  if (spellingsIn(source.base, "tiles.txt").length === 0) return;
  const tiles = new Set(data.tiles.map(({ id }) => id));
  const users = [
    ["monster", data.monsters],
    ["item", data.items],
    ["class", data.classes],
    ["trap", data.traps],
    ["family", data.families ?? []],
    ["terrain", data.terrains ?? []],
    ["game", [{ id: "", tile: data.game?.tile }]],
  ] as const;
  for (const [collection, kinds] of users) {
    for (const { id, tile } of kinds) {
      if (tile === undefined || tiles.has(tile)) continue;
      const message = `no tile is called '${tile}'`;
      const misspelt = { word: tile, among: tiles };
      yield {
        collection,
        id,
        keys: ["tile"],
        code: "missing-tile",
        message,
        hint: "add a [tile] to tiles.txt",
        misspelt,
      };
    }
  }
  for (const { id, icon } of data.tiles) {
    if (!icons || icon === undefined || icons.has(icon)) continue;
    const hint = "an icon's name is the last part of its address at game-icons.net";
    const misspelt = { word: icon, among: icons };
    yield {
      collection: "tile",
      id,
      keys: ["icon"],
      code: "missing-icon",
      message: `no icon is called '${icon}'`,
      hint,
      misspelt,
    };
  }
  if (assets) yield* missingFiles(data, assets);
}

function* missingPicture({ game }: GameData, assets: readonly string[]): Iterable<Warning> {
  const word = game?.picture;
  const among = new Set(assets.map((path) => path.normalize()));
  if (word === undefined || among.has(word.normalize())) return;
  const message = `there is no file ${word}`;
  yield {
    collection: "game",
    id: "",
    keys: ["picture"],
    code: "missing-file",
    message,
    misspelt: { word, among },
  };
}

function* missingFiles({ tiles, sounds }: GameData, assets: readonly string[]): Iterable<Warning> {
  const code = "missing-file";
  // macOS may store an accented name decomposed, however it was typed.
  const images = new Set(assets.map((path) => path.normalize()));
  for (const { id, image } of tiles) {
    if (image === undefined || images.has(image.normalize())) continue;
    const misspelt = { word: image, among: images };
    yield { collection: "tile", id, keys: ["image"], code, message: `there is no file ${image}`, misspelt };
  }
  const waves = new Set(
    [...images].filter((path) => path.startsWith("sounds/")).map((path) => path.slice("sounds/".length)),
  );
  for (const { event, files = [] } of sounds) {
    for (const word of files.filter((file) => !waves.has(file.normalize()))) {
      const misspelt = { word, among: waves };
      yield {
        collection: "sound",
        id: event,
        keys: ["files"],
        code,
        message: `there is no file sounds/${word}`,
        misspelt,
      };
    }
  }
}
