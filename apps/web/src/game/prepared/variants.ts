import type { GameData } from "@amulets/content";
import type { Finding, PlayBundle } from "@amulets/site";
import { sourceOf } from "@amulets/site";
import type { Preparation } from "@amulets/site/prepare";
import { loadBundle } from "../../shared/site.js";
import { preparedGames } from "./content.js";
import { fetchParts } from "./parts.js";

export interface Variant {
  /** Undefined if it has mistakes, or the loader couldn't be fetched. */
  readonly data: GameData | undefined;
  readonly findings: readonly Finding[];
}

/** The site's game under each choice of its optional mods. With none it comes ready; the rest take the loader. */
export class Variants {
  readonly #known: Map<string, Variant> = new Map();
  #prepare: ((mods: readonly string[]) => Preparation) | undefined;
  #failure: string = "The game has just been updated.";
  readonly #hasLoader: boolean;

  constructor({ prepared, preparedFor, hasLoader }: PlayBundle) {
    this.#hasLoader = hasLoader;
    if (prepared && preparedFor === LOADER_SCRIPT)
      this.#known.set("", { data: preparedGames.adopt(prepared), findings: [] });
  }

  /** Never rejects: `get` tells of a failure, and the next call tries again. */
  async fetchLoader(): Promise<void> {
    if (this.#prepare || !this.#hasLoader) return;
    try {
      const script: Promise<typeof import("../../loader/main.js")> = import(
        /* @vite-ignore */ new URL(LOADER_SCRIPT, location.href).href
      );
      const [{ prepareSource }, bundle] = await Promise.all([script, loadBundle(), fetchParts()]);
      this.#prepare = (mods): Preparation => prepareSource(sourceOf(bundle, mods));
    } catch (error) {
      this.#failure = error instanceof Error ? error.message : String(error);
    }
  }

  async fetch(mods: readonly string[]): Promise<Variant> {
    const { data } = this.#known.get(mods.join("/")) ?? {};
    await (data ? fetchParts(data) : this.fetchLoader());
    return this.get(mods);
  }

  get(mods: readonly string[]): Variant {
    const known = this.#known.get(mods.join("/"));
    if (known) return known;
    if (!this.#prepare) {
      const text = `The content couldn't be fetched.\n${this.#failure}\nReload the page to try again.`;
      return { data: undefined, findings: [{ severity: "error", text }] };
    }
    const { game, findings } = this.#prepare(mods);
    const variant = { data: game && preparedGames.adopt(game), findings };
    this.#known.set(mods.join("/"), variant);
    return variant;
  }
}
