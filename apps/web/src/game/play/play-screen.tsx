import lantern from "game-icon:old-lantern?file";
import type { Tileset } from "@amulets/renderers/canvas";
import type { PlayState, Session } from "@amulets/session";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";
import { DescriptionView } from "../description-view.js";
import { ButtonBar } from "./button-bar.js";
import { LogView } from "./log-view.js";
import { MapView } from "./map-view.js";
import { MonsterList } from "./monster-list.js";
import { Overview } from "./overview.js";
import { StatusPanel } from "./status-panel.js";
import { WatchPanel } from "./watch-panel.js";

interface Props {
  readonly session: Session;
  readonly play: PlayState;
  readonly tileset: Tileset | undefined;
  /** A page is open over it. */
  readonly isCovered: boolean;
}

export function PlayScreen({ session, play, tileset, isCovered }: Props): JSX.Element {
  const { scene, status, look, prompt, hint, watch } = play;
  const isLow = status.health * 4 < status.maxHealth;
  // The card keeps to the corner farthest from what it describes.
  const cursor = scene.cursor ?? scene.hero;
  const side = cursor % scene.width < (scene.hero % scene.width) - 3 ? "right" : "left";
  const level = Math.floor(cursor / scene.width) < Math.floor(scene.hero / scene.width) ? "low" : "high";
  return (
    <main class={`play band-${scene.band % 3} mode-${play.mode}`} inert={isCovered}>
      <StatusPanel status={status} />
      <div class={isLow ? "stage in-danger" : "stage"}>
        <MapView session={session} tileset={tileset} />
        {!watch && (
          <div
            key={scene.depth}
            class="arrival"
            aria-hidden="true"
            data-place={status.floorName}
            data-floor={`Floor ${scene.depth}`}
          />
        )}
        <div class={`look ${side} ${level}`} aria-live={play.mode === "play" ? "off" : "polite"}>
          {look?.map((description, index) => (
            <DescriptionView key={index} {...description} />
          ))}
        </div>
        <div class="advice" role="status">
          {hint && !prompt && (
            <p class="hint">
              <Icon outline={lantern} />
              {hint}
            </p>
          )}
          {prompt && <p class="prompt">{prompt}</p>}
        </div>
      </div>
      <MonsterList session={session} monsters={play.monsters} />
      <Overview session={session} scene={scene} />
      {watch && <WatchPanel session={session} watch={watch} />}
      <LogView log={play.log} />
      <ButtonBar session={session} play={play} />
    </main>
  );
}
