import type { PageId, Session } from "@amulets/session";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** In CSS pixels: taps this close together were aimed at one thing. */
const SAME_SPOT: number = 30;
const DOUBLE_TAP_MS: number = 300;
/** How long it may take to notice a page that the game has opened by itself. */
const SURPRISE_MS: number = 1000;
const SURPRISES: readonly (PageId | undefined)[] = ["death", "victory", "question"];

/** Drops a tap that repeats the one before, when the screen has changed under the finger in between. */
export function useTapGuard(session: Session, screen: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, shown: "", wasOnMap: false };
    let isStray = false;
    const onDown = ({ clientX: x, clientY: y, timeStamp: time, pointerType }: PointerEvent): void => {
      const { page, play } = session.state;
      const shown = page?.title ?? (play?.mode === "busy" ? "play" : `${play?.mode}`);
      const isSurprise = last.wasOnMap && SURPRISES.includes(page?.id);
      const patience = isSurprise ? SURPRISE_MS : pointerType === "mouse" ? 0 : DOUBLE_TAP_MS;
      isStray =
        shown !== last.shown && time - last.time < patience && Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
      last = isStray && isSurprise ? { ...last, x, y, time } : { x, y, time, shown, wasOnMap: !page };
    };
    const drop = (event: Event): void => {
      // A click that comes from the keyboard counts no presses.
      const isByKey = event.type === "click" && (event as MouseEvent).detail === 0;
      if (isStray && !isByKey) event.stopPropagation();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    screen.current!.addEventListener("pointerdown", onDown, options);
    for (const type of ["pointerdown", "pointerup", "click"])
      screen.current!.addEventListener(type, drop, options);
    return (): void => listening.abort();
  }, [session, screen]);
}
