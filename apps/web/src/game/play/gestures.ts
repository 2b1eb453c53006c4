export interface Gestures {
  tap(x: number, y: number, by: "mouse" | "touch"): void;
  /** A long press or a right click. */
  look(x: number, y: number): void;
  hover(x: number, y: number): void;
  leave(): void;
  drag(byX: number, byY: number): void;
  zoom(factor: number): void;
}

const LONG_PRESS_MS: number = 420;
/** How far a finger or a mouse may stray, in CSS pixels, before it is dragging. */
const SLACK: number = 12;

/** Turns an element's pointer events into gestures. Gives the function that stops it. */
export function listenForGestures(element: HTMLElement, gestures: Gestures): () => void {
  const listening = new AbortController();
  const pressed = new Map<number, { x: number; y: number }>();
  /** What the pointers now down have turned out to be doing. */
  let doing: "tapping" | "looking" | "dragging" = "tapping";
  let timer: ReturnType<typeof setTimeout> | undefined;
  let downAt = 0;

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    element.addEventListener(type, listener, { signal: listening.signal, passive: false });
  }

  on("pointerdown", ({ pointerId, pointerType, button, offsetX: x, offsetY: y, timeStamp }) => {
    if (button === 2) gestures.look(x, y);
    if (button !== 0) return;
    element.setPointerCapture(pointerId);
    pressed.set(pointerId, { x, y });
    clearTimeout(timer);
    doing = pressed.size > 1 ? "dragging" : "tapping";
    downAt = timeStamp;
    if (doing !== "tapping" || pointerType === "mouse") return;
    timer = setTimeout(() => {
      doing = "looking";
      gestures.look(x, y);
    }, LONG_PRESS_MS);
  });

  on("pointermove", ({ pointerId, pointerType, offsetX: x, offsetY: y }) => {
    const last = pressed.get(pointerId);
    if (!last) {
      if (pointerType === "mouse") gestures.hover(x, y);
      return;
    }
    if (doing !== "dragging" && Math.hypot(x - last.x, y - last.y) < SLACK) return;
    clearTimeout(timer);
    pressed.set(pointerId, { x, y });
    const other = [...pressed].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const spread = (from: { x: number; y: number }): number =>
        Math.hypot(from.x - other.x, from.y - other.y) || 1;
      gestures.zoom(spread({ x, y }) / spread(last));
    } else if (doing === "looking") {
      gestures.look(x, y);
    } else {
      doing = "dragging";
      gestures.drag(x - last.x, y - last.y);
    }
  });

  on("pointerup", ({ pointerId, pointerType, offsetX, offsetY, timeStamp }) => {
    clearTimeout(timer);
    if (!pressed.delete(pointerId) || doing !== "tapping") return;
    // On a busy phone the timer can be late, and a long press must never cost a turn.
    if (pointerType !== "mouse" && timeStamp - downAt >= LONG_PRESS_MS) gestures.look(offsetX, offsetY);
    else gestures.tap(offsetX, offsetY, pointerType === "mouse" ? "mouse" : "touch");
  });

  on("pointercancel", ({ pointerId }) => {
    clearTimeout(timer);
    pressed.delete(pointerId);
  });
  on("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") gestures.leave();
  });
  on("contextmenu", (event) => event.preventDefault());
  // The click that follows a touch would land on whatever question the tap has just opened.
  on("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
  });
  on("wheel", (event) => {
    // With Ctrl it is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    gestures.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 800));
  });

  return () => {
    clearTimeout(timer);
    listening.abort();
  };
}
