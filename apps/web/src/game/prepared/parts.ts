// The parts of the game's script that only some games need. See build/optional-parts.ts.
import type { GameData } from "@amulets/content";

type Exports = { readonly [name: string]: Exports | Call };
type Call = (...args: unknown[]) => unknown;

const files: Record<number, Exports> = {};

/** Fetches the parts that a game needs; or with none, all of them. */
export async function fetchParts(data?: GameData): Promise<void> {
  const parts = await Promise.all([
    (!data || hasGround(data)) && import("part:ground"),
    (!data || mayDrawTables(data)) && import("part:plans"),
    (!data || hasPowers(data)) && import("part:powers"),
    !data && import("part:shape"),
  ]);
  for (const part of parts) if (part) Object.assign(files, part.default);
}

/** A `[lay]` needs no terrain of the game's own to dig or to build a wall. */
function hasGround({ terrains, fields, effects }: GameData): boolean {
  return Boolean(terrains ?? fields ?? effects?.some(({ type }) => type === "lay"));
}

/** A monster, a vault or an effect may name an item or a monster where it could name a table. */
function mayDrawTables({ plans, spawns, loots, effects, monsters, vaults }: GameData): boolean {
  return (
    Boolean(plans ?? spawns ?? loots ?? effects) ||
    monsters.some(({ carries, drops }) => carries ?? drops) ||
    vaults.some(({ spawn, loot }) => spawn ?? loot)
  );
}

function hasPowers({ abilities, families, items }: GameData): boolean {
  return Boolean(abilities ?? families) || items.some(({ type }) => type === "device");
}

/** @public A function that calls one in a part. Until that part is fetched, `idle` answers. */
export function forward(file: number, path: readonly string[], idle?: () => unknown): Call {
  let real: Call | undefined;
  return (...args) => {
    real ??=
      files[file] &&
      (path.reduce<Exports>((exports, name) => exports[name] as Exports, files[file]) as unknown as Call);
    if (real) return real(...args);
    if (idle) return idle();
    throw new Error("That takes terrain, floor plans or powers that this game doesn't have.");
  };
}
