import { writeSync } from "node:fs";
import type { ColorDepth, Surface } from "@amulets/renderers/terminal";

/** The second screen, no cursor, and no wrapping at the right edge. */
const ENTER: string = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const MOUSE_ON: string = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: string = "\x1b[?1006l\x1b[?1000l";
const LEAVE: string = `${MOUSE_OFF}\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** This process's terminal, taken over for a full-screen program. */
export class Tty {
  readonly #depth: ColorDepth = colorDepth();
  #rows: readonly string[] = [];
  #isEntered: boolean = false;
  #wantsMouse: boolean = false;

  get size(): [width: number, height: number] {
    return [process.stdout.columns || 80, process.stdout.rows || 24];
  }

  enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#isEntered = true;
    this.#wantsMouse = false;
    this.forget();
  }

  /** Gives the terminal back as it was. It may be called twice, or after the terminal has gone. */
  leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // There is no terminal left to restore.
    }
  }

  /** The next frame is sent whole. */
  forget(): void {
    this.#rows = [];
  }

  /** Sends the rows that have changed. Without `wantsMouse`, the terminal's own selecting of text works. */
  show(surface: Surface, wantsMouse: boolean): void {
    if (!this.#isEntered) return;
    const rows = surface.encode(this.#depth);
    const mouse = wantsMouse === this.#wantsMouse ? "" : wantsMouse ? MOUSE_ON : MOUSE_OFF;
    const changes = mouse + rows.filter((row, index) => row !== this.#rows[index]).join("");
    this.#rows = rows;
    this.#wantsMouse = wantsMouse;
    if (changes !== "") process.stdout.write(changes);
  }
}

function colorDepth(): ColorDepth {
  // Node would take an empty NO_COLOR as set, and let FORCE_COLOR overrule it.
  const { NO_COLOR, ...env } = process.env;
  if (NO_COLOR) return 1;
  return /^(truecolor|24bit)$/.test(env.COLORTERM ?? "") ? 24 : process.stdout.getColorDepth(env);
}
