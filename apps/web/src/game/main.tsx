import type { IconLibrary } from "@amulets/renderers/icons";
import { readLink } from "@amulets/session";
import { assetFinder, type GameListing, type PlayBundle } from "@amulets/site";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Mistakes } from "../shared/mistakes.js";
import { loadIcons, loadPlayBundle } from "../shared/site.js";
import { showPage, startPage } from "../shared/start-page.js";
import { UNKNOWN_GAME } from "../shared/which-game.js";
import { rememberAs } from "./browser/memory.js";
import { browserStore, gameStorageName } from "./browser/store.js";
import { GameScreen } from "./game-screen.js";
import { type Launch, Launcher } from "./launch.js";
import type { Stage } from "./take-change.js";
import { TitleExtras } from "./title/title-extras.js";
import "./styles/window.css";

function LinkFault({ text }: { text: string }): JSX.Element | undefined {
  const [isRead, setRead] = useState(false);
  if (isRead) return undefined;
  return (
    <div class="banner" role="alert">
      <p>{text}</p>
      <button type="button" class="button" onClick={(): void => setRead(true)}>
        Dismiss
      </button>
    </div>
  );
}

interface GameProps {
  readonly bundle: PlayBundle;
  readonly icons: IconLibrary;
  readonly launcher: Launcher;
  readonly first: Launch;
  readonly linkFault: string | undefined;
}

function Game({ bundle, icons, launcher, first, linkFault }: GameProps): JSX.Element {
  const [launch, setLaunch] = useState(first);
  launcher.onRestart = setLaunch;
  const { mods } = launch;
  if (!launch.data) {
    return (
      <Mistakes findings={launch.findings}>
        {bundle.edition && <p class="soft">Mend a file and save it, and the game will start.</p>}
        {mods.length > 0 && (
          <button type="button" class="button primary" onClick={(): void => launcher.choose([])}>
            Play without {mods.join(" and ")}
          </button>
        )}
      </Mistakes>
    );
  }
  return (
    <div class="window">
      {linkFault && <LinkFault text={linkFault} />}
      <GameScreen
        key={mods.join("/")}
        session={launch.session}
        data={launch.data}
        icons={icons}
        findAsset={assetFinder(bundle, mods)}
        title={bundle.isRetitled ? bundle.title : undefined}
      >
        <TitleExtras listing={bundle} chosen={mods} onChoose={(chosen): void => launcher.choose(chosen)} />
      </GameScreen>
    </div>
  );
}

function nameTheTab({ title, game, games }: GameListing): void {
  document.title = title;
  const emblem = games.find(({ id }) => id === game.id)?.emblem;
  if (emblem !== undefined) document.querySelector<HTMLLinkElement>("link[rel=icon]")!.href = emblem;
}

let stage: Stage;

async function open(bundle: PlayBundle): Promise<JSX.Element> {
  nameTheTab(bundle);
  const link = readLink(
    location.search,
    bundle.optionalMods.map(({ id }) => id),
    UNKNOWN_GAME,
  );
  const [icons, name] = await Promise.all([loadIcons(), gameStorageName(bundle)]);
  rememberAs(name);
  const launcher = new Launcher(bundle, browserStore(name));
  const first = await launcher.follow(link);
  stage = { bundle, launcher, reopen: (next): Promise<void> => open(next).then(showPage) };
  return <Game bundle={bundle} icons={icons} launcher={launcher} first={first} linkFault={link.fault} />;
}

startPage(loadPlayBundle, open, async () => (await import("./take-change.js")).changeTaker(() => stage));
