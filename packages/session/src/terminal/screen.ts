import { type KeyPress, keysFor, labelOfKey } from "@amulets/renderers";
import { type Click, NIGHT, Surface, TerminalRenderer, wrap } from "@amulets/renderers/terminal";
import type { Cues } from "../host.js";
import type { Session } from "../session.js";
import { paintPage } from "./page-screen.js";
import { paintPlay } from "./play-screen.js";
import { ALERT, SCREEN, TONES } from "./theme.js";

const LEAST_WIDTH: number = 60;
const LEAST_HEIGHT: number = 18;

const SCROLLS: ReadonlyMap<string, number> = new Map([
  ["ArrowDown", 1],
  ["j", 1],
  ["ArrowUp", -1],
  ["k", -1],
  ["PageDown", 15],
  [" ", 15],
  ["PageUp", -15],
  ["End", Number.POSITIVE_INFINITY],
  ["Home", Number.NEGATIVE_INFINITY],
]);

/** A session as a grid of characters, with no input or output of its own. */
export class TerminalScreen {
  readonly #session: Session;
  readonly #map: TerminalRenderer;
  #scroll: { readonly title: string | undefined; rows: number } = { title: undefined, rows: 0 };
  #effects: Cues["effects"] | undefined = [];

  /** `now` is a clock, in milliseconds. */
  constructor(session: Session, now: () => number) {
    this.#session = session;
    this.#map = new TerminalRenderer(now);
    session.subscribe(({ effects }) => {
      this.#effects = effects.length > 0 ? effects : (this.#effects ?? []);
    });
  }

  /** It should be painted again soon, though nothing changes. */
  get isAnimating(): boolean {
    return this.#map.isAnimating;
  }

  handle(input: KeyPress | Click): void {
    if ("button" in input) {
      const cell = this.#map.cellAt(input.x, input.y);
      if (cell === undefined) return;
      this.#session.send(
        input.button === "left" ? { type: "tap", cell, by: "mouse" } : { type: "look", cell },
      );
    } else if (!this.#session.press(input))
      this.#scroll.rows += SCROLLS.get(input.key) ?? SCROLLS.get(input.key.toLowerCase()) ?? 0;
  }

  paint(width: number, height: number): Surface {
    const surface = new Surface(width, height, SCREEN);
    if (width < LEAST_WIDTH || height < LEAST_HEIGHT) {
      const advice = `This window is too small. Make it at least ${LEAST_WIDTH} × ${LEAST_HEIGHT}.`;
      for (const [row, text] of wrap(advice, width).entries()) surface.write(0, row, text, TONES.warning);
      return surface;
    }

    const { play, page, alert, options } = this.#session.state;
    if (play === undefined) this.#map.dispose();
    else {
      if (this.#effects !== undefined) this.#map.draw(play.scene, this.#effects);
      const [helpKey] = keysFor("help", options.keys);
      paintPlay(surface, play, this.#map, helpKey && labelOfKey(helpKey));
      if (page !== undefined) surface.fade(NIGHT, 0.5);
    }
    this.#effects = undefined;
    if (page?.title !== this.#scroll.title) this.#scroll = { title: page?.title, rows: 0 };
    if (page !== undefined) this.#scroll.rows = paintPage(surface, page, this.#scroll.rows);
    if (alert !== undefined) {
      const lines = wrap(`${alert.text}${alert.button ? " (the menu can export it)" : ""}`, width - 2).slice(
        0,
        3,
      );
      surface.fill({ x: 0, y: 0, width, height: lines.length }, ALERT);
      for (const [row, text] of lines.entries()) surface.write(1, row, text, ALERT);
    }
    return surface;
  }
}
