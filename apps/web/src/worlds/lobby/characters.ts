import { type ListedWorld, newToken } from "@amulets/worlds/client";
import { askToPersist } from "../../shared/storage.js";

export interface Character {
  readonly name: string;
  readonly token: string;
}

/** One from a world of the same name at another address, which may be this one before it moved. */
export interface Stray extends Character {
  readonly host: string;
}

const CHARACTER_KEY: RegExp = /^amulets character \["wss?:\/\/([^/"]+)[^"]*",(".*")\] (\S+)$/;

/** For a browser that refuses storage: these last as long as the page. */
const unsaved: Map<string, string> = new Map();

// The address is in the key so that a token is never sent unasked to another server which takes the same name.
function prefixOf({ url, name }: ListedWorld, kind: "character" | "claim" = "character"): string {
  return `amulets ${kind} ${JSON.stringify([url, name])} `;
}

/** Those whose tokens this browser holds, by name. */
export function charactersIn(world: ListedWorld): Character[] {
  const prefix = prefixOf(world);
  return held()
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, name]) => ({ name, token: key.slice(prefix.length) }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

export function straysOf(world: ListedWorld): Stray[] {
  const here = new Set(charactersIn(world).map(({ token }) => token));
  return held().flatMap(([key, name]) => {
    const [, host = "", worldName, token = ""] = CHARACTER_KEY.exec(key) ?? [];
    return worldName === JSON.stringify(world.name) && !here.has(token) ? { name, token, host } : [];
  });
}

/** Each has a key of its own, so that two tabs can't write over each other's. */
export function keepCharacter(world: ListedWorld, { name, token }: Character): void {
  keep(prefixOf(world) + token, name);
  forget(claimKey(world, name));
}

export function forgetCharacter(world: ListedWorld, { token }: Character): void {
  forget(prefixOf(world) + token);
}

/** The token for a new character. It is kept before the world hears of it, so an entry that is cut short loses nothing. */
export function claimFor(world: ListedWorld, name: string): string {
  const key = claimKey(world, name);
  const token = new Map(held()).get(key) ?? newToken();
  keep(key, token);
  return token;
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

function claimKey(world: ListedWorld, name: string): string {
  return prefixOf(world, "claim") + name.trim().normalize("NFKC").toLowerCase();
}

function keep(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    askToPersist();
  } catch {
    unsaved.set(key, value);
  }
}

function forget(key: string): void {
  if (!unsaved.delete(key) && new Map(held()).has(key)) localStorage.removeItem(key);
}

function held(): [string, string][] {
  try {
    return [...new Map([...unsaved, ...Object.entries<string>(localStorage)])];
  } catch {
    return [...unsaved];
  }
}
