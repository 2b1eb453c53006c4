import { assetKey } from "@amulets/content";
import { checkSizes, Refusal } from "@amulets/content/zip";
import type { Loaded } from "../check/subject.js";
import type { Asset, Folder, Project } from "./project.js";

/** @internal One of a project's own pictures or sounds. */
export interface AssetRow {
  readonly path: string;
  readonly asset: Asset;
  /** The ids of the tiles, or the events of the sounds, that name it; or "the title". */
  readonly users: readonly string[];
}

/** How each format begins, as Latin-1. */
const PICTURE: RegExp = /^(\x89PNG|GIF8[79]a|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const SOUND: RegExp = /^((RIFF|RF64).{4}WAVE|OggS|fLaC|ID3|\xff[\xe2-\xfb])/s;

/** @internal By path. A record with a mistake in it still counts as a user. */
export function assetRows({ assets }: Folder, { origins }: Loaded): AssetRow[] {
  const users = new Map<string, string[]>();
  const note = (path: string, id: string): void => {
    const key = assetKey(path.replaceAll("\\", "/"));
    users.set(key, [...(users.get(key) ?? []), id]);
  };
  for (const id of origins.ids("tile")) note(origins.textOf("tile", id, "image") ?? "", id);
  note(origins.textOf("game", "", "picture") ?? "", "the title");
  for (const id of origins.ids("sound"))
    for (const file of origins.textOf("sound", id, "files")?.split(/[\s,]+/) ?? [])
      note(`sounds/${file}`, id);
  return Object.entries(assets)
    .map(([path, asset]) => ({ path, asset, users: users.get(assetKey(path)) ?? [] }))
    .sort((a, b) => a.path.localeCompare(b.path));
}

/** What to say after a file's name, if the bytes aren't what `path` needs. Browsers read a JPEG called .png. */
export function faultOfAsset(path: string, bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (/\.wav$/i.test(path)) return SOUND.test(start) ? undefined : "isn't a sound";
  if (/\.svg$/i.test(path)) {
    // Without its zeros, UTF-16 reads as well as UTF-8.
    const text = new TextDecoder().decode(bytes).replaceAll("\0", "");
    return /<(\w+:)?svg[\s>]/.test(text) ? undefined : "isn't an SVG picture";
  }
  return PICTURE.test(start) ? undefined : "isn't a PNG, GIF, JPEG or WebP picture";
}

/** Where new pictures and sounds go in a project. Throws a `Refusal` if one's place is taken. */
export function placeAssets(project: Project, assets: Folder["assets"]): Folder["assets"] {
  const taken = new Set(Object.keys(project.assets).map(assetKey));
  const placed = Object.entries(assets).map(([name, asset]) => {
    const path = name.normalize().replace(/^(?=[^/]*\.wav$)/i, "sounds/");
    if (taken.has(assetKey(path)))
      throw new Refusal(`${project.name} already has ${path}; replace it under Pictures and sounds`);
    return [path, asset];
  });
  return Object.fromEntries(placed);
}

/** Throws a `Refusal` if one isn't what its name says, or the project would be too large to open again. */
export function withAssets(project: Project, added: Folder["assets"]): Project {
  for (const [path, asset] of Object.entries(added)) {
    const fault = typeof asset === "string" ? undefined : faultOfAsset(path, asset);
    if (fault) throw new Refusal(`${path} ${fault}`);
  }
  const assets = { ...project.assets, ...added };
  checkSizes(
    Object.entries({ ...project.files, ...assets }).map(([path, { length }]) => ({ path, size: length })),
  );
  return { ...project, assets };
}

/** Those that the base lacks, or has with other bytes. */
export function assetsOver(base: Folder, { assets }: Folder): Folder["assets"] {
  const isSame = (one: Asset, other: Asset | undefined): boolean =>
    typeof one === "string"
      ? one === other
      : one.length === other?.length && one.every((byte, index) => byte === other[index]);
  return Object.fromEntries(
    Object.entries(assets).filter(([path, asset]) => !isSame(asset, base.assets[path])),
  );
}
