import bubble from "game-icon:chat-bubble";
import swords from "game-icon:crossed-swords";
import door from "game-icon:exit-door";
import type { IconLibrary } from "@amulets/renderers/icons";
import { distance } from "@amulets/worlds";
import { type ClientEvent, type News, newsOf, type Scene, type Visit } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { useBack } from "../../shared/use-back.js";
import { Chart } from "./chart.js";
import { useKeyNames } from "./key-names.js";
import { Nearby } from "./nearby.js";
import { Stage } from "./stage.js";
import { Vitals } from "./vitals.js";

type Speech = Extract<ClientEvent, { type: "speech" }>;

const PANELS_EVERY_MS: number = 150;
const LINES_OF_NEWS: number = 5;
/** Walk this many metres from a talker, and their words go. */
const EARSHOT: number = 5;

export function PlayScreen({ visit, icons }: { visit: Visit; icons: IconLibrary }): JSX.Element {
  const [scene, setScene] = useState<Scene>(() => visit.client.scene()!);
  const [news, setNews] = useState<readonly (News & { readonly serial: number })[]>([]);
  const [speech, setSpeech] = useState<Speech>();
  useBack(true, () => visit.client.leave());

  useLayoutEffect(() => {
    const refresh = (): void => setScene((last) => ({ ...(visit.client.scene() ?? last) }));
    const timer = setInterval(refresh, PANELS_EVERY_MS);
    const stopListening = visit.listen((event) => {
      if (event.type === "blow" && !event.kills) return;
      const now = visit.client.scene();
      const line = now && newsOf(event, now);
      if (line)
        setNews((old) => [...old, { ...line, serial: (old.at(-1)?.serial ?? 0) + 1 }].slice(-LINES_OF_NEWS));
      if (event.type === "speech") setSpeech(event);
      refresh();
    });
    return (): void => {
      clearInterval(timer);
      stopListening();
    };
  }, [visit]);

  const { land, self, npcs } = scene;
  const isInEarshot = npcs.some((npc) => npc.id === speech?.npc && distance(self, npc) < EARSHOT);
  useEffect(() => {
    if (!isInEarshot) setSpeech(undefined);
  }, [isInEarshot]);

  const isCutOff = visit.client.status === "reconnecting";
  return (
    <main class="world" onPointerUp={freeTheKeys}>
      <Stage visit={visit} icons={icons} land={land.name} />
      <div class={`veil ${isCutOff || self.health === 0 ? "drawn" : ""}`} />
      <div key={land.name} class="arrival" aria-hidden="true" data-land={`The ${land.name}`} />
      <Vitals scene={scene} />
      <div class="bearings">
        <header>
          <p class="eyebrow">{visit.world.name}</p>
          <h1>The {land.name}</h1>
        </header>
        <Chart scene={scene} />
        <Nearby visit={visit} scene={scene} icons={icons} />
      </div>
      <div class="interlude" role="status">
        {isCutOff ? (
          <p>
            <strong>Reconnecting</strong> The link to {visit.world.name} is lost. You will be back as soon as
            it answers.
          </p>
        ) : (
          self.health === 0 && (
            <p class="fallen">
              <strong>You have fallen</strong> You will wake in the middle of the {land.name}.
            </p>
          )
        )}
      </div>
      <div class="words">
        <div class="news" role="log" aria-label="What has happened">
          {news.map(({ serial, text, tone }) => (
            <p key={serial} class={tone}>
              {text}
            </p>
          ))}
          {!visit.client.canSave && (
            <p class="bad lasting">{visit.world.name} can't save just now. Your rewards wait until it can.</p>
          )}
        </div>
        <div class="speech-place" aria-live="polite">
          {speech && (
            <section class="speech glass" aria-label="Talk">
              <h2>{speech.name}</h2>
              <p>{speech.text}</p>
            </section>
          )}
        </div>
      </div>
      <Actions visit={visit} isListening={speech !== undefined} />
    </main>
  );
}

/** A button that kept the focus after a click would take Space from the fight. */
function freeTheKeys(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function Actions({ visit, isListening }: { visit: Visit; isListening: boolean }): JSX.Element {
  const keyAt = useKeyNames();
  return (
    <div class="actions">
      <button type="button" class="button glass leave" onClick={(): void => visit.client.leave()}>
        <Icon outline={door} /> Leave
      </button>
      <p class="hint">
        <kbd>{keyAt("W")}</kbd> <kbd>{keyAt("A")}</kbd> <kbd>{keyAt("S")}</kbd> <kbd>{keyAt("D")}</kbd> or
        click to walk
      </p>
      <button
        type="button"
        class="button glass"
        disabled={!visit.candidate("talk")}
        onClick={(): void => visit.act("talk")}
      >
        <Icon outline={bubble} /> {isListening ? "Go on" : "Talk"} <kbd>{keyAt("E")}</kbd>
      </button>
      <button
        type="button"
        class="button glass"
        disabled={!visit.candidate("fight")}
        onClick={(): void => visit.act("fight")}
      >
        <Icon outline={swords} /> Fight <kbd>Space</kbd>
      </button>
    </div>
  );
}
