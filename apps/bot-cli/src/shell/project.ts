import { relative, resolve } from "node:path";
import { findProject } from "@amulets/content/node";
import type { Command } from "commander";
import { shippedGameOf } from "./folders.js";
import type { ContentOptions } from "./options.js";
import { warn } from "./output.js";

/** With no `--data`, a command reads the game or the mod that it is run in, and says so. */
export function useProject(command: Command): void {
  const {
    data,
    mod = [],
    baseMod = [],
  } = command.opts<{ data?: string; mod?: string[]; baseMod?: string[] }>();
  if (data !== undefined) return;
  const found = findProject(".", [...mod, ...baseMod]);
  const near = (folder: string): string => relative(".", folder) || ".";
  if (found.game) command.setOptionValueWithSource("data", near(found.game), "implied");
  if (found.mod) command.setOptionValueWithSource("mod", [near(found.mod), ...mod], "implied");
  if (found.game || found.mod || process.stderr.isTTY) warn(`Reading ${describeContent(command.opts())}.`);
}

/** Whether the game is the one that the command was run in, and wasn't named. */
export function isGameFound(command: Command): boolean {
  return command.getOptionValueSource("data") === "implied";
}

/** Such as "the game in /home/me/deep, with the mod hard". */
export function describeContent({ data, mod = [] }: ContentOptions): string {
  const shown = (path: string): string => (/^[./\\]+$/.test(path) ? resolve(path) : path);
  const shipped = data === undefined ? "the game that ships with Amulets" : `the shipped game ${data}`;
  const game = shippedGameOf(data) ? shipped : `the game in ${shown(data!)}`;
  if (mod.length === 0) return game;
  return `${game}, with the ${mod.length === 1 ? "mod" : "mods"} ${mod.map(shown).join(", ")}`;
}
