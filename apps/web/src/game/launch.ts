import type { GameData } from "@amulets/content";
import { type Command, type Link, openSession, type Session, writeLink } from "@amulets/session";
import { type Finding, modsOf, type PlayBundle } from "@amulets/site";
import { OTHER_GAME, queryFor } from "../shared/which-game.js";
import { browserHost, PLAYERS } from "./browser/host.js";
import { recall, remember } from "./browser/memory.js";
import type { BrowserStore } from "./browser/store.js";
import { Variants } from "./prepared/variants.js";

/** The site's game under a choice of its optional mods. */
export type Launch = { readonly mods: readonly string[] } & (
  | { readonly data: GameData; readonly session: Session }
  | { readonly data: undefined; readonly findings: readonly Finding[] }
);

/** Runs the page's one session, and replaces it when other mods are wanted. */
export class Launcher {
  /** Called with each session after the first. */
  onRestart: (launch: Launch) => void = () => {};
  readonly #bundle: PlayBundle;
  readonly #store: BrowserStore;
  readonly #variants: Variants;
  #session: Session | undefined;

  constructor(bundle: PlayBundle, store: BrowserStore) {
    this.#bundle = bundle;
    this.#store = store;
    this.#variants = new Variants(bundle);
    store.onForeignChange(() => this.#session?.send({ type: "refresh" }));
  }

  get session(): Session | undefined {
    return this.#session;
  }

  /** Goes where the link points, or to where this tab was. */
  follow(link: Link): Promise<Launch> {
    // Failing the link's mods: those that this tab had before a reload, or those last chosen on the title.
    const wanted =
      link.mods ?? (recall("sessionStorage", "mods") ?? recall("localStorage", "mods"))?.split("/");
    const mods = this.#offered.filter((id) => wanted?.includes(id));
    return this.#launch(mods, (data) => commandFor(link, data));
  }

  /** Goes to the title with these mods, which later visits will have too. */
  choose(mods: readonly string[]): void {
    remember("localStorage", "mods", mods.join("/"));
    void this.#restart(mods);
  }

  get #offered(): string[] {
    return this.#bundle.optionalMods.map(({ id }) => id);
  }

  async #restart(mods: readonly string[], command?: Command): Promise<void> {
    await this.#session?.close();
    this.onRestart(await this.#launch(mods, () => command));
  }

  async #launch(
    mods: readonly string[],
    commandIn: (data: GameData) => Command | undefined,
  ): Promise<Launch> {
    remember("sessionStorage", "mods", mods.join("/"));
    const { data, findings } = await this.#variants.fetch(mods);
    if (!data) return { mods, data, findings };
    const command = commandIn(data);
    const session = await openSession({
      data,
      defersSidePages: true,
      game: this.#bundle.game.id,
      mods: this.#bundle.hasOwnId ? mods : modsOf(this.#bundle, mods).map(({ id }) => id),
      modding: {
        offered: this.#offered,
        prepare: () => this.#variants.fetchLoader(),
        load: (chosen) => this.#variants.get(chosen).data,
        restart: (chosen, next) => void this.#restart(chosen, next),
      },
      findEdition: async (hash) => (await import("./prepared/editions.js")).findEdition(this.#bundle, hash),
      store: this.#store,
      host: {
        ...browserHost(),
        linkTo: (start) => new URL(writeLink(start, mods, OTHER_GAME), location.href).href,
      },
      players: PLAYERS,
    });
    this.#session = session;
    if (command) session.send(command);
    await session.settled();
    prepareForReloads(session, queryFor(this.#bundle));
    return { mods, data, session };
  }
}

function commandFor({ seed, classId, watch }: Link, { classes }: GameData): Command | undefined {
  if (watch !== undefined && seed !== undefined) {
    return { type: "watch_player", player: watch, start: { seed, classId: classId ?? classes[0]!.id } };
  }
  if (seed !== undefined || classId !== undefined) return { type: "start", seed, classId };
  return recall("sessionStorage", "screen") === "play" ? { type: "continue" } : undefined;
}

/** A reload goes on with the saved run if it was being played. It follows a link again only while watching. */
function prepareForReloads(session: Session, query: string): void {
  let noted: string | undefined;
  const note = (): void => {
    const { play } = session.state;
    if (location.search !== query && !play?.watch)
      history.replaceState(history.state, "", location.pathname + query);
    const screen = play?.isSaved ? "play" : "other";
    if (screen !== noted) remember("sessionStorage", "screen", screen);
    noted = screen;
  };
  note();
  session.subscribe(note);
}
