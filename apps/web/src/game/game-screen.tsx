import { type GameData, storyOf } from "@amulets/content";
import { SoundPlayer } from "@amulets/renderers/audio";
import { loadTileset, Tileset } from "@amulets/renderers/canvas";
import type { IconLibrary } from "@amulets/renderers/icons";
import type { Session } from "@amulets/session";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { PageView } from "./pages/page-view.js";
import { GLYPH_FONT } from "./play/map-view.js";
import { PlayScreen } from "./play/play-screen.js";
import { TilesetContext } from "./sprite-view.js";
import { Backdrop } from "./title/backdrop.js";
import { TitleScreen } from "./title/title-screen.js";
import { useGoingBack } from "./use-going-back.js";
import { useKeys } from "./use-keys.js";
import { useTapGuard } from "./use-tap-guard.js";
import "./styles/game.css";

export interface GameScreenProps {
  readonly session: Session;
  readonly data: GameData;
  readonly icons: IconLibrary;
  /** The address of a picture or a sound that the content names. */
  readonly findAsset?: (path: string) => string | undefined;
  /** In place of the game's own. */
  readonly title?: string | undefined;
  /** Shown on the title screen, under the session's own choices. */
  readonly children?: ComponentChildren;
}

const NO_TILES: Tileset = new Tileset();

/** Every screen of a session, filling its parent. It takes the keyboard for as long as it is mounted. */
export function GameScreen(props: GameScreenProps): JSX.Element {
  const { session, data, icons, findAsset, title, children } = props;
  const story = storyOf(data);
  const screen = useRef<HTMLDivElement>(null);
  const [, setShown] = useState(session.state);
  const [tiles, setTiles] = useState(() => new Tileset(data.tiles, icons));
  const speaker = useMemo(() => new SoundPlayer(data.sounds, findAsset), [data]);
  useKeys(session, screen);
  useTapGuard(session, screen);
  useGoingBack(session);

  useLayoutEffect(() => {
    const font = document.fonts.load(`1em ${GLYPH_FONT}`).catch(() => undefined);
    Promise.all([loadTileset(data.tiles, icons, findAsset), font]).then(([loaded]) => setTiles(loaded));
  }, [data, icons]);

  useLayoutEffect(() => {
    setShown(session.state);
    return session.subscribe(({ sounds }) => {
      speaker.volume = session.state.options.volume / 100;
      speaker.play(sounds);
      setShown(session.state);
    });
  }, [session, speaker]);

  const { play, page, alert, options } = session.state;
  const isTitle = page?.id === "title";
  return (
    <TilesetContext.Provider value={options.tiles ? tiles : NO_TILES}>
      <div class="game" ref={screen}>
        {alert && (
          <div class="banner" role="alert">
            <p>{alert.text}</p>
            {alert.button && (
              <button
                type="button"
                class="button primary"
                onClick={(): void => session.send(alert.button!.command)}
              >
                {alert.button.label}
              </button>
            )}
          </div>
        )}
        <div class="screens">
          {play ? (
            <PlayScreen
              session={session}
              play={play}
              tileset={options.tiles ? tiles : undefined}
              isCovered={page !== undefined}
            />
          ) : (
            <Backdrop game={data.game} findAsset={findAsset} />
          )}
          {isTitle && (
            <TitleScreen session={session} page={page} story={{ ...story, title: title ?? story.title }}>
              {children}
            </TitleScreen>
          )}
          {page && !isTitle && <PageView key={page.id} session={session} page={page} />}
        </div>
      </div>
    </TilesetContext.Provider>
  );
}
