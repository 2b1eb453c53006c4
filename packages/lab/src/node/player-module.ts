import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { PlayerKind } from "@amulets/bot";

export interface PlayerModule extends Partial<PlayerKind> {
  readonly default?: Partial<PlayerKind>;
}

export function urlOfModule(path: string): string {
  return pathToFileURL(resolve(path)).href;
}

/** The player that a module exports, by default or by its parts. Undefined if it has no `create`. */
export function playerIn(module: PlayerModule, path: string): PlayerKind | undefined {
  const exported = module.default ?? module;
  if (typeof exported.create !== "function") return undefined;
  return {
    name: exported.name ?? path,
    options: exported.options ?? {},
    create: exported.create.bind(exported),
  };
}
