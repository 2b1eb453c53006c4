import type { IconLibrary } from "@amulets/renderers/icons";
import { formatHash, type WorldContent } from "@amulets/worlds";
import type { ComponentChildren, JSX } from "preact";
import { Backdrop } from "./backdrop.js";

interface Props {
  readonly icons: IconLibrary;
  readonly content: WorldContent;
  readonly children: ComponentChildren;
}

/** The frame around every step before play. */
export function Lobby({ icons, content, children }: Props): JSX.Element {
  return (
    <main class="lobby">
      <Backdrop icons={icons} content={content} />
      <div class="lobby-words">
        <header>
          <a class="eyebrow" href="./index.html">
            Amulets
          </a>
          <h1>Shared worlds</h1>
          <p class="soft">Two lands, one gate between them, and whoever else is awake.</p>
        </header>
        <div class="step glass">{children}</div>
        <p class="hash">
          This client's content is <code>{formatHash(content.hash)}</code>
        </p>
      </div>
    </main>
  );
}
