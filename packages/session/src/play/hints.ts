import type { Cell, GameView } from "@amulets/engine";
import type { Intent } from "@amulets/renderers";
import type { App } from "../app.js";
import { noteInJournal } from "../journal/journal.js";
import { lessonsOf } from "../journal/lessons.js";
import { sightsIn } from "../journal/sights.js";
import { ADVICE, type Hint } from "./advice.js";

const ACTIONS_SHOWN: number = 6;
/** These come before anything new that is in sight, and the rest of the advice after it. */
const MOST_PRESSING: readonly Hint[] = ADVICE.filter(({ id }) =>
  ["move", "marks", "danger", "fight"].includes(id),
);

/** Gives each hint once, when it first applies, and keeps it up for a few actions. */
export class Hints {
  readonly #app: App;
  readonly #view: GameView;
  /** On what is in sight now. */
  #lessons: readonly Hint[] = [];
  #current: Hint | undefined;
  #age: number = 0;

  constructor(app: App, view: GameView) {
    this.#view = view;
    this.#app = app;
  }

  get text(): string | undefined {
    const app = this.#app;
    const isGraphical = app.host.isGraphical === true;
    const control = (intent: Intent, label: string): string =>
      isGraphical ? `${label} (${app.keyFor(intent)})` : `[${app.keyFor(intent)}]`;
    return this.#shown?.text(control, isGraphical, (intent) => app.keyFor(intent), this.#view);
  }

  get cell(): Cell | undefined {
    return this.#shown?.cell?.(this.#view);
  }

  /** Something is in sight that has never been explained, so this is no time to walk on. */
  get hasNews(): boolean {
    return this.#app.options.hints && this.#lessons.some((lesson) => this.#isDue(lesson));
  }

  get #shown(): Hint | undefined {
    return this.#app.options.hints ? this.#current : undefined;
  }

  /** To be called after each action, whether or not the player has the controls. */
  look(): void {
    const sights = sightsIn(this.#view);
    noteInJournal(this.#app, sights);
    this.#lessons = lessonsOf(this.#app, sights);
  }

  /** To be called when the player has them again. `isForNews` puts what stopped an errand before all else. */
  update(isForNews: boolean = false): void {
    const view = this.#view;
    const hints = isForNews ? this.#lessons : [...MOST_PRESSING, ...this.#lessons, ...ADVICE];
    const current = hints.find(({ id }) => id === this.#current?.id);
    const due = this.#app.options.hints && !view.ending ? hints.find((hint) => this.#isDue(hint)) : undefined;
    const givesWay = isForNews || due?.id === "marks";
    if (current?.applies(view) && ++this.#age < ACTIONS_SHOWN && !givesWay) {
      this.#current = current;
      return;
    }
    this.#current = due;
    this.#age = 0;
    if (due)
      this.#app.preferences.change((old) => ({
        ...old,
        hintsGiven: [...new Set([...old.hintsGiven, due.id])],
      }));
  }

  #isDue({ id, applies }: Hint): boolean {
    return !this.#app.hintsGiven.includes(id) && applies(this.#view);
  }
}
