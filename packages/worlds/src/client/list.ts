import { fromBinary } from "@bufbuild/protobuf";
import { isSameContent } from "../content/hash.js";
import { WorldListSchema } from "../generated/amulets/list/v1/list_pb.js";
import { LIST_PATH } from "../wire/units.js";

/** A world in a server's list. */
export interface ListedWorld {
  readonly name: string;
  /** What `WorldClient` connects to. */
  readonly url: string;
  readonly players: number;
  readonly capacity: number;
  /** Its content hash, or 0 if that is unknown. */
  readonly content: bigint;
  /** False for a world with other content than the client's. */
  readonly matches: boolean;
}

const PATIENCE_MS: number = 15_000;

/** The worlds that a server knows of, by name. `server` is its address, or that of a page that it serves. */
export async function listWorlds(
  server: string | URL,
  content: { readonly hash: bigint },
): Promise<ListedWorld[]> {
  const address = new URL(LIST_PATH, String(server).replace(/^ws/, "http"));
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    (cause: unknown) => {
      throw new Error(`No world server answers at ${address.origin}.`, { cause });
    },
  );
  if (!response.ok || response.headers.get("content-type") !== "application/x-protobuf") {
    throw new Error(`There is no list of worlds at ${address.href}.`);
  }
  const { worlds } = fromBinary(WorldListSchema, new Uint8Array(await response.arrayBuffer()));
  return worlds.map(({ name, url, players, capacity, content: hash }) => ({
    name,
    url: new URL(url, address).href.replace(/^http/, "ws"),
    players,
    capacity,
    content: hash,
    matches: isSameContent(hash, content.hash),
  }));
}

/** The error to show when this world is picked, or undefined if the client may go on to log in. */
export function refusalFor({ name, matches }: ListedWorld): string | undefined {
  return matches ? undefined : `You can't join ${name}: its content differs from this client's.`;
}
