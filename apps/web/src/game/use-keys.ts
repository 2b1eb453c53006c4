import type { Session } from "@amulets/session";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const FIELD_PASSES: RegExp = /^(Enter|Escape|ArrowUp|ArrowDown)$/;
const SLIDER_KEEPS: RegExp = /^(Arrow|Page|Home|End)/;
/** As a part of the height that shows. */
const SCROLLS: Readonly<Record<string, number>> = {
  ArrowUp: -0.15,
  ArrowDown: 0.15,
  PageUp: -0.85,
  PageDown: 0.85,
};

/** Some pages lay their choices side by side. */
const SIDEWAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Gives the session every key but those that the focused control has its own use for. */
export function useKeys(session: Session, screen: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, target } = event;
      const { page } = session.state;
      const isOn = (selector: string): boolean =>
        target instanceof Element && target.closest(selector) !== null;
      if (event.defaultPrevented || event.isComposing || isOn("[data-own-keys]")) return;

      if (page?.id !== "press_key") {
        const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
        if (isOn("input[type=text]") && !FIELD_PASSES.test(key)) return;
        if (isOn("input[type=range]") && SLIDER_KEEPS.test(key)) return;
        if (isOn("button, a") && isPlain && (key === "Enter" || key === " ")) {
          // A key still held from the fight must not press what has just appeared, nor may one that waits a turn.
          const isOver = page?.id === "death" || page?.id === "victory";
          if (event.repeat || (isOver && key === " ")) event.preventDefault();
          return;
        }
        const text = screen.current?.querySelector(".page-text");
        const scrolls =
          page &&
          isPlain &&
          key in SCROLLS &&
          (page.choices.length <= 1 || key.startsWith("Page") || isOn(".page-text"));
        if (scrolls && text && text.scrollHeight > text.clientHeight) {
          text.scrollBy(0, text.clientHeight * SCROLLS[key]!);
          event.preventDefault();
          return;
        }
      }
      if (session.press(event)) event.preventDefault();
      else if (page && !page.field && isOn(".choice") && !event.altKey && !event.metaKey && key in SIDEWAYS) {
        session.send({ type: "focus", index: page.focus + SIDEWAYS[key]! });
      }
    };
    window.addEventListener("keydown", onKey);
    return (): void => window.removeEventListener("keydown", onKey);
  }, [session, screen]);
}
