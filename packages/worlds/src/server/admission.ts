import type { WorldContent } from "../content/content.js";
import { isSameContent } from "../content/hash.js";
import { type Join, RefusalReason } from "../generated/amulets/wire/v1/wire_pb.js";
import { nameProblem, tidyName } from "../wire/names.js";
import { isToken } from "../wire/tokens.js";
import { type CharacterStore, hashToken } from "./saves/store.js";

export interface Door {
  readonly name: string;
  readonly content: WorldContent;
  readonly store: CharacterStore;
  readonly capacity: number;
  readonly mostCharacters: number;
}

/** Why a join is turned away, if it is. Those `inside` go by the hash of their token. */
export function refusalOf(
  { content: hash, name, token, newToken }: Join,
  { name: world, content, store, capacity, mostCharacters }: Door,
  inside: ReadonlyMap<string, unknown>,
): [RefusalReason, string] | undefined {
  if (!isSameContent(hash, content.hash))
    return [RefusalReason.OTHER_CONTENT, `You can't join ${world}: its content differs from this client's.`];
  if (newToken && !isToken(newToken))
    return [RefusalReason.BAD_MESSAGE, "This client's new token is no token."];
  const tokenHash = hashToken(token || newToken);
  if (!store.get(tokenHash)) {
    if (token) return [RefusalReason.WRONG_TOKEN, `${world} has no character with this token.`];
    const problem = nameProblem(name);
    if (problem) return [RefusalReason.BAD_NAME, problem];
    if (store.ownerOf(tidyName(name)) !== undefined)
      return [RefusalReason.NAME_TAKEN, `Someone in ${world} already has that name.`];
    if (store.size >= mostCharacters) return [RefusalReason.FULL, `${world} has no room for new characters.`];
  }
  const isFull = inside.size >= capacity && !inside.has(tokenHash);
  return isFull ? [RefusalReason.FULL, `${world} is full.`] : undefined;
}
