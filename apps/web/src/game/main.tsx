import type { IconLibrary } from "@amulets/renderers/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameBundle } from "../shared/bundle.js";
import { assetFinder, loadIcons } from "../shared/site.js";
import { startPage } from "../shared/start-page.js";
import { rememberAs } from "./browser/memory.js";
import { browserStore, gameStorageName } from "./browser/store.js";
import { GameScreen } from "./game-screen.js";
import { type Launch, Launcher } from "./launch.js";
import { readLink } from "./link.js";
import { Mistakes } from "./mistakes.js";
import { SHIPPED_STORY } from "./story.js";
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
  readonly bundle: GameBundle;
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
      <Mistakes diagnostics={launch.diagnostics}>
        {bundle.isLive && <p class="soft">Mend a file and save it, and this page will reload.</p>}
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
        title={bundle.title}
        story={bundle.isShipped ? SHIPPED_STORY : undefined}
      >
        <TitleExtras
          offered={bundle.optionalMods}
          chosen={mods}
          onChoose={(chosen): void => launcher.choose(chosen)}
        />
      </GameScreen>
    </div>
  );
}

startPage(async (bundle) => {
  const link = readLink(
    location.search,
    bundle.optionalMods.map(({ id }) => id),
  );
  const [icons, name] = await Promise.all([loadIcons(), gameStorageName(bundle)]);
  rememberAs(name);
  const launcher = new Launcher(bundle, browserStore(name));
  const first = await launcher.follow(link);
  return <Game bundle={bundle} icons={icons} launcher={launcher} first={first} linkFault={link.fault} />;
});
