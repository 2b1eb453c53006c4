import { type Diagnostic, type GameData, loadContent } from "@amulets/content";
import { openSession, type Session } from "@amulets/session";
import type { GameBundle } from "../shared/bundle.js";
import { modsOf, sourceOf } from "../shared/site.js";
import { browserHost, PLAYERS } from "./browser/host.js";
import { recall, remember, SITE_NAME } from "./browser/memory.js";
import { browserStore } from "./browser/store.js";
import { type Link, writeLink } from "./link.js";

export type Launch =
  | { readonly data: GameData; readonly session: Session }
  | { readonly data: undefined; readonly diagnostics: readonly Diagnostic[] };

/** The link's mods; or those that this tab had before a reload; or those last chosen on the title. */
export function modsToPlay({ optionalMods }: GameBundle, link: Link): string[] {
  const wanted =
    link.mods ?? (recall("sessionStorage", "mods") ?? recall("localStorage", "mods"))?.split("/") ?? [];
  const mods = optionalMods.map(({ id }) => id).filter((id) => wanted.includes(id));
  remember("sessionStorage", "mods", mods.join("/"));
  return mods;
}

export function restartWithMods(mods: readonly string[]): void {
  for (const span of ["localStorage", "sessionStorage"] as const) remember(span, "mods", mods.join("/"));
  location.replace(`?${new URLSearchParams((mods.length > 0 ? mods : [""]).map((id) => ["mod", id]))}`);
}

/** Opens a session, and takes it to where the link points or to where this tab was. */
export async function launch(bundle: GameBundle, mods: readonly string[], link: Link): Promise<Launch> {
  const { data, diagnostics } = loadContent(sourceOf(bundle, mods));
  if (!data) return { data, diagnostics };
  const session = await openSession({
    data,
    game: bundle.game.id,
    mods: modsOf(bundle, mods).map(({ id }) => id),
    store: browserStore(SITE_NAME),
    host: { ...browserHost(), linkTo: (start) => new URL(writeLink(start, mods), location.href).href },
    players: PLAYERS,
  });

  const { seed, classId, watch } = link;
  if (watch !== undefined && seed !== undefined) {
    session.send({
      type: "watch_player",
      player: watch,
      start: { seed, classId: classId ?? data.classes[0]!.id },
    });
  } else if (seed !== undefined || classId !== undefined) {
    session.send({ type: "start", seed, classId });
  } else if (recall("sessionStorage", "screen") === "play") {
    session.send({ type: "continue" });
  }
  // A reload must go on with the run, not follow the link again. A designer who is watching wants it followed.
  if (watch === undefined) history.replaceState(null, "", location.pathname);
  await session.settled();

  let noted: string | undefined;
  const noteScreen = (): void => {
    const { play } = session.state;
    const screen = play && !play.watch && !play.view.ending ? "play" : "other";
    if (screen !== noted) remember("sessionStorage", "screen", screen);
    noted = screen;
  };
  noteScreen();
  session.subscribe(noteScreen);
  return { data, session };
}
