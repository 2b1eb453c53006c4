import type { GameIdentity } from "@amulets/content";
import type { JSX } from "preact";
import { SpriteView } from "../sprite-view.js";

interface Props {
  readonly game: GameIdentity | undefined;
  readonly findAsset: ((path: string) => string | undefined) | undefined;
}

const TALLOW = { red: 242, green: 176, blue: 74 } as const;

/** A night sky, with the game's picture on its horizon; or failing that, its emblem. */
export function Backdrop({ game, findAsset }: Props): JSX.Element {
  const picture = game?.picture === undefined ? undefined : findAsset?.(game.picture);
  return (
    <div class="seascape" aria-hidden="true">
      {picture !== undefined && <img class="picture" src={picture} alt="" />}
      {picture === undefined && game?.tile !== undefined && (
        <div class="emblem">
          <SpriteView sprite={{ tile: game.tile, glyph: "", color: TALLOW, tintsTile: false }} />
        </div>
      )}
    </div>
  );
}
