import type { Message } from "@amulets/renderers";
import type { Choice, Description, Page, Section } from "../state.js";

export interface Entry extends Choice {
  readonly run?: () => void;
  /** For a setting. Choosing it adjusts it upward, unless it has `run`. */
  readonly adjust?: (by: -1 | 1) => void;
  readonly detail?: Description | undefined;
}

export interface Sheet extends Pick<Page, "id" | "title" | "subtitle"> {
  readonly sections?: readonly Section[];
  readonly entries?: readonly Entry[];
  readonly field?: { readonly label: string; readonly isNumeric: boolean };
  /** Called in place of closing it. */
  readonly onBack?: () => void;
  /** Nothing lies under it to go back to. */
  readonly isRoot?: boolean;
  /** Enter takes no choice until the player has moved to one. */
  readonly opensUnfocused?: boolean;
  /** Gets each key before the page does, and says whether it used it. */
  readonly onKey?: (key: string) => boolean;
}

/** Makes a page afresh whenever it is needed, so that it is never out of date. `typed` is its field's text. */
export type PageMaker = (typed: string) => Sheet;

interface Frame {
  readonly make: PageMaker;
  readonly isRoot: boolean;
  focus: number;
  typed: string;
  notice: Message | undefined;
}

/** The open pages. Only the top one shows. */
export class PageStack {
  readonly #frames: Frame[] = [];
  readonly #onChoice: () => void;

  constructor(onChoice: () => void) {
    this.#onChoice = onChoice;
  }

  get isOpen(): boolean {
    return this.#frames.length > 0;
  }

  get page(): Page | undefined {
    const top = this.#top();
    if (top === undefined) return undefined;
    const { frame, sheet, entries } = top;
    return {
      id: sheet.id,
      title: sheet.title,
      subtitle: sheet.subtitle,
      sections: sheet.sections ?? [],
      field: sheet.field && { ...sheet.field, text: frame.typed },
      choices: entries.map(({ run: _run, adjust: _adjust, detail: _detail, ...choice }) => choice),
      focus: frame.focus,
      detail: entries[frame.focus]?.detail,
      notice: frame.notice,
      canGoBack: sheet.isRoot !== true,
      depth: this.#frames.filter(({ isRoot }) => !isRoot).length,
    };
  }

  open(make: PageMaker, typed: string = ""): void {
    const { entries = [], isRoot = false, opensUnfocused } = make(typed);
    const focus = opensUnfocused
      ? -1
      : Math.max(
          0,
          entries.findIndex(({ disabled }) => !disabled),
        );
    this.#frames.push({ make, isRoot, focus, typed, notice: undefined });
  }

  close(): void {
    this.#frames.pop();
  }

  closeAll(): void {
    this.#frames.length = 0;
  }

  /** Shows a line on the top page, until its next choice. */
  notify(notice: Message): void {
    const frame = this.#frames.at(-1);
    if (frame !== undefined) frame.notice = notice;
  }

  back(): void {
    const sheet = this.#top()?.sheet;
    if (sheet?.onBack) sheet.onBack();
    else if (!sheet?.isRoot) this.close();
  }

  focus(index: number): void {
    const top = this.#top();
    if (top?.entries[index] !== undefined) top.frame.focus = index;
  }

  type(text: string): void {
    const frame = this.#frames.at(-1);
    if (frame !== undefined) Object.assign(frame, { typed: text, notice: undefined });
  }

  /** With `by`, only a setting answers. */
  choose(index: number, by?: -1 | 1): void {
    const top = this.#top();
    const entry = top?.entries[index];
    if (top === undefined || entry === undefined || entry.disabled || (by && !entry.adjust)) return;
    Object.assign(top.frame, { focus: index, notice: undefined });
    if (by === undefined && entry.run) entry.run();
    else entry.adjust?.(by ?? 1);
    this.#onChoice();
  }

  /** `intent` is what the key means on the map. False if the page has no use for the key. */
  press(key: string, intent: string | undefined, isHeld: boolean): boolean {
    const top = this.#top();
    if (top === undefined) return false;
    const { frame, sheet, entries } = top;
    if (sheet.field && this.#edit(frame, key)) return true;

    // In a pack, j and k would move the focus one day, and drink a potion the next.
    const direction =
      (sheet.id === "pack" || sheet.id === "abilities") && /^[a-z]$/.test(key) ? undefined : intent;
    const step = (by: number): boolean => {
      frame.focus = (Math.max(-1, frame.focus + by) + entries.length) % entries.length;
      return true;
    };
    // A key still held from the map or the page before must not choose here.
    const unlessHeld = (act: () => void): boolean => {
      if (!isHeld) act();
      return true;
    };
    if (key === "Escape") return !sheet.isRoot && unlessHeld(() => this.back());
    if (!isHeld && sheet.onKey?.(key)) return true;
    const hotkey = entries.findIndex((entry) => entry.key === key.replace("Numpad", ""));
    if (hotkey >= 0) return unlessHeld(() => this.choose(hotkey));
    if (key === "Enter")
      return unlessHeld(() => (entries.length > 0 ? this.choose(frame.focus) : this.back()));
    if (entries.length > 1 && (key === "ArrowDown" || direction === "south")) return step(1);
    if (entries.length > 1 && (key === "ArrowUp" || direction === "north")) return step(-1);

    const by =
      key === "ArrowLeft" || direction === "west" ? -1 : key === "ArrowRight" || direction === "east" ? 1 : 0;
    if (by === 0 || entries[frame.focus]?.adjust === undefined) return false;
    this.choose(frame.focus, by);
    return true;
  }

  #edit(frame: Frame, key: string): boolean {
    const letter = key === "Space" ? " " : key.replace("Numpad", "");
    if (key === "Backspace") this.type([...frame.typed].slice(0, -1).join(""));
    else if ([...letter].length === 1) this.type(frame.typed + letter);
    else return false;
    return true;
  }

  #top(): { frame: Frame; sheet: Sheet; entries: readonly Entry[] } | undefined {
    const frame = this.#frames.at(-1);
    if (frame === undefined) return undefined;
    const sheet = frame.make(frame.typed);
    const entries = sheet.entries ?? [];
    frame.focus = Math.min(frame.focus, Math.max(0, entries.length - 1));
    return { frame, sheet, entries };
  }
}
