import type { Page, Session } from "@amulets/session";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SpriteView } from "../sprite-view.js";

import { KeyCaps } from "./key-caps.js";

/** A page's choices as buttons. The browser's focus follows the session's, and the other way about. */
export function ChoiceList({ session, page }: { session: Session; page: Page }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const { choices, focus } = page;
  useLayoutEffect(() => {
    const isElsewhere = page.field || document.activeElement?.closest("[data-own-keys]");
    if (!isElsewhere) list.current?.querySelectorAll<HTMLElement>(".choice")[focus]?.focus();
  }, [focus, page.title, choices.length]);

  const point = (index: number): void => {
    if (session.state.page?.focus !== index) session.send({ type: "focus", index });
  };
  return (
    <ul class="choices" ref={list}>
      {choices.map(({ label, heading, key, sprite, note, tone, value, disabled }, index) => (
        <li key={index} data-heading={heading}>
          <button
            type="button"
            class={index === focus ? "choice current" : "choice"}
            aria-disabled={disabled}
            onClick={(): void => session.send({ type: "choose", index })}
            onFocus={(): void => point(index)}
            onPointerMove={({ pointerType }): void => void (pointerType === "mouse" && point(index))}
          >
            {sprite && <SpriteView sprite={sprite} />}
            <span class="choice-label">{label}</span>{" "}
            {note && (
              <span class={`choice-note tone-${tone ?? "plain"}`}>
                {page.id === "keys" ? <KeyCaps keys={note} /> : note}
              </span>
            )}{" "}
            {value !== undefined && <span class="choice-value">{value}</span>}
            {key && <span class="key" data-key={key} aria-hidden="true" />}
          </button>
          {value !== undefined &&
            page.id === "options" &&
            /^\d/.test(value) &&
            ([-1, 1] as const).map((by) => (
              <button
                key={by}
                type="button"
                class="button"
                aria-label={`${label} ${by < 0 ? "down" : "up"}`}
                onClick={(): void => session.send({ type: "adjust", index, by })}
              >
                {by < 0 ? "−" : "+"}
              </button>
            ))}
        </li>
      ))}
    </ul>
  );
}
