import { assetKey } from "@amulets/content";
import type { Asset, WorkshopState } from "@amulets/workshop";

const addresses: WeakMap<Uint8Array, string> = new WeakMap();

/** Finds the address of a picture or a sound: the project's own, or else its base's. */
export function assetFinderOf({ project, base }: WorkshopState): (path: string) => string | undefined {
  const assets = new Map(
    Object.entries({ ...base.assets, ...project.assets }).map(([path, asset]) => [assetKey(path), asset]),
  );
  return (path) => {
    const asset = assets.get(assetKey(path));
    return asset === undefined ? undefined : addressOf(asset, path);
  };
}

export function addressOf(asset: Asset, path: string): string {
  if (typeof asset === "string") return asset;
  // Browsers tell every other kind of picture by its bytes.
  const type = /\.svg$/i.test(path) ? "image/svg+xml" : "application/octet-stream";
  if (!addresses.has(asset)) addresses.set(asset, URL.createObjectURL(new Blob([asset.slice()], { type })));
  return addresses.get(asset)!;
}

export async function fetchAsset(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}.`);
  return new Uint8Array(await response.arrayBuffer());
}
