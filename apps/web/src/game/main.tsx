import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { assetFinder, loadIcons } from "../shared/site.js";
import { startPage } from "../shared/start-page.js";
import { GameScreen } from "./game-screen.js";
import { launch, modsToPlay, restartWithMods } from "./launch.js";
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

startPage(async (bundle) => {
  const link = readLink(
    location.search,
    bundle.optionalMods.map(({ id }) => id),
  );
  const mods = modsToPlay(bundle, link);
  const [icons, launched] = await Promise.all([loadIcons(), launch(bundle, mods, link)]);
  if (!launched.data) {
    return (
      <Mistakes diagnostics={launched.diagnostics}>
        {bundle.isLive && <p class="soft">Mend a file and save it, and this page will reload.</p>}
        {mods.length > 0 && (
          <button type="button" class="button primary" onClick={(): void => restartWithMods([])}>
            Play without {mods.join(" and ")}
          </button>
        )}
      </Mistakes>
    );
  }
  return (
    <div class="window">
      {link.fault && <LinkFault text={link.fault} />}
      <GameScreen
        {...launched}
        icons={icons}
        findAsset={assetFinder(bundle, mods)}
        title={bundle.title}
        story={bundle.isShipped ? SHIPPED_STORY : undefined}
      >
        <TitleExtras offered={bundle.optionalMods} chosen={mods} onChoose={restartWithMods} />
      </GameScreen>
    </div>
  );
});
