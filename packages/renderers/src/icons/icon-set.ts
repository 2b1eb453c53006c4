/** @internal The side of the square that every outline is drawn in. */
export const ICON_SIZE: number = 512;

/** Outlines by name. An outline is SVG path data, to be filled in one colour. */
export type IconSet = Readonly<Record<string, string>>;

const SHARDS: number = 64;

/** Reads the `icons.json` of an Iconify package whose icons are one path each, such as `@iconify-json/game-icons`. */
export function iconsFromIconify(json: {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
  readonly aliases?: Readonly<Record<string, { readonly parent: string }>>;
}): IconSet {
  const outlineOf = (body: string): string => / d="([^"]*)"/.exec(body)?.[1] ?? "";
  const aliases = Object.entries(json.aliases ?? {}).flatMap(([name, { parent }]) => {
    const icon = json.icons[parent];
    return icon ? [[name, icon] as const] : [];
  });
  return Object.fromEntries(
    [...Object.entries(json.icons), ...aliases].map(([name, { body }]) => [name, outlineOf(body)]),
  );
}

/** @internal The part of a split set that holds an icon, if any does. */
export function shardOf(name: string): string {
  let hash = 0;
  for (const character of name) hash = (hash * 31 + character.charCodeAt(0)) % 65_521;
  return String(hash % SHARDS);
}

/** @internal Splits a set that is too large to fetch whole. */
export function splitIntoShards(icons: IconSet): Map<string, IconSet> {
  const shards = new Map<string, Record<string, string>>();
  for (let shard = 0; shard < SHARDS; shard++) shards.set(String(shard), {});
  for (const [name, outline] of Object.entries(icons)) shards.get(shardOf(name))![name] = outline;
  return shards;
}
