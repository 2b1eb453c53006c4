import type { ListedWorld } from "@amulets/worlds/client";

export interface Character {
  readonly name: string;
  readonly token: string;
}

/** For a browser that refuses storage: these last as long as the page. */
const unsaved: Map<string, string> = new Map();

// The address is in the key so that a token is never sent to another server which takes the same name.
function prefixOf({ url, name }: ListedWorld): string {
  return `amulets character ${JSON.stringify([url, name])} `;
}

/** Those whose tokens this browser holds, by name. */
export function charactersIn(world: ListedWorld): Character[] {
  const prefix = prefixOf(world);
  return [...unsaved, ...saved()]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, name]) => ({ name, token: key.slice(prefix.length) }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

/** Each has a key of its own, so that two tabs can't write over each other's. */
export function keepCharacter(world: ListedWorld, { name, token }: Character): void {
  try {
    localStorage.setItem(prefixOf(world) + token, name);
  } catch {
    unsaved.set(prefixOf(world) + token, name);
  }
}

export function forgetCharacter(world: ListedWorld, { token }: Character): void {
  const key = prefixOf(world) + token;
  if (!unsaved.delete(key)) localStorage.removeItem(key);
}

export function canKeepCharacters(): boolean {
  try {
    localStorage.setItem("amulets probe", "");
    localStorage.removeItem("amulets probe");
    return true;
  } catch {
    return false;
  }
}

function saved(): [string, string][] {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}
