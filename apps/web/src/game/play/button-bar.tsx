import type { Button, PlayState, Session } from "@amulets/session";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";
import { BUTTON_ICONS } from "./button-icons.js";

/** As many as a narrow phone has room for, at the size of a thumb. */
const MOST_IN_A_ROW: number = 8;

/** A clicked button would keep the focus, and take the Space or Enter that was meant for the game. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function outlineOf({ id }: Button, { mode, watch }: PlayState): string | undefined {
  if (id === "play_or_pause" && watch?.isPlaying) return BUTTON_ICONS.get("pause");
  return BUTTON_ICONS.get(id === "menu" && mode !== "play" && mode !== "watch" ? "cancel" : id);
}

export function ButtonBar({ session, play }: { session: Session; play: PlayState }): JSX.Element {
  const buttons = play.pad;
  const half = Math.ceil(buttons.length / 2);
  return (
    <nav
      class="bar"
      aria-label="Actions"
      style={{ "--half": Math.max(2, half), "--row": buttons.length > MOST_IN_A_ROW ? half : buttons.length }}
    >
      {buttons.map((button) => (
        <button
          key={button.id}
          type="button"
          disabled={button.disabled}
          onMouseDown={keepFocus}
          onClick={(): void => session.send(button.command)}
        >
          <Icon outline={outlineOf(button, play)} />
          <span>{button.label}</span>
          {button.key && <span class="key" data-key={button.key} aria-hidden="true" />}
        </button>
      ))}
    </nav>
  );
}
