import type { Message } from "@amulets/renderers";
import type { Description } from "@amulets/session";
import type { JSX } from "preact";
import { SpriteView } from "./sprite-view.js";

export function Lines({ lines }: { lines: readonly Message[] }): JSX.Element {
  return (
    <>
      {lines.map(({ text, tone }, index) => (
        <p key={index} class={`tone-${tone}`}>
          {text}
        </p>
      ))}
    </>
  );
}

export function DescriptionView({ title, sprite, lines }: Description): JSX.Element {
  return (
    <div class="description">
      <p class="description-title">
        {sprite && <SpriteView sprite={sprite} />}
        {title}
      </p>
      <Lines lines={lines} />
    </div>
  );
}
