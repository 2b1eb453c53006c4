import type { SoundEvent } from "@amulets/content";
import type { GameEvent, GameView, Origin } from "@amulets/engine";
import { effectsOf, type Intent, keysFor, labelOfKey, soundsOf, type VisualEffect } from "@amulets/renderers";
import type { Command } from "./commands.js";
import { line, messageOf } from "./describe/lines.js";
import type { Cues, Host, SessionSetup } from "./host.js";
import { PageStack } from "./pages/page-stack.js";
import type { Run } from "./play/run.js";
import type { Options, PlayState } from "./state.js";
import { type Preferences, withOptions } from "./storage/preferences.js";
import { PreferencesKeeper } from "./storage/preferences-keeper.js";
import { type Saves, Shelf } from "./storage/shelf.js";
import { Writer } from "./storage/writer.js";
import { originOf } from "./variants.js";

/** What is on the map: a run being played, or one being watched. */
export interface Stage {
  readonly run: Run;
  readonly state: PlayState;
  /** The run is the one in the save slot. */
  readonly holdsSave: boolean;
  /** Why the run isn't being saved, if it should be. */
  readonly saveFault: string | undefined;
  /** False if it has no use for the key. */
  press(key: string, intent: Intent | undefined, isHeld: boolean): boolean;
  send(command: Command): void;
  /** Stops whatever goes on by itself. */
  pause(): void;
  /** Writes the run now, if it is one that is saved. */
  save(): void;
}

/** Where pages and stages can go next. Passing these in keeps them from importing one another in a ring. */
export interface Exits {
  /** To the title, or out of the game. */
  leave(): void;
  /** Gives the player a run that is neither saved nor scored. */
  playUnsaved(run: Run): void;
  send(command: Command): void;
}

/** What the pages and the stages share. */
export class App {
  readonly setup: SessionSetup;
  readonly host: Host;
  readonly origin: Origin;
  readonly shelf: Shelf;
  readonly exits: Exits;
  readonly pages: PageStack = new PageStack(() => this.sound("choose"));
  readonly saver: Writer = new Writer(() => this.changed());
  readonly preferences: PreferencesKeeper;
  /** Reads `saves` again, one time after another. */
  readonly refresher: Writer = new Writer(() => {});
  /** What the title shows. */
  saves: Saves = { slot: { type: "empty" }, others: [] };
  stage: Stage | undefined;
  /** Counts the stages, and the jumps within one. */
  cuts: number = 0;
  isClosed: boolean = false;
  readonly #onChange: (cues: Cues) => void;
  readonly #waiting: (() => void)[] = [];
  #task: Promise<void> | undefined;
  #effects: VisualEffect[] = [];
  #sounds: SoundEvent[] = [];

  constructor(setup: SessionSetup, preferences: Preferences, exits: Exits, onChange: (cues: Cues) => void) {
    this.setup = setup;
    this.host = setup.host;
    this.origin = originOf(setup);
    this.shelf = new Shelf(setup);
    this.exits = exits;
    this.preferences = new PreferencesKeeper(setup.store, preferences, () => this.changed());
    this.#onChange = onChange;
  }

  get options(): Options {
    return this.preferences.current.options;
  }

  get hintsGiven(): readonly string[] {
    return this.preferences.current.hintsGiven;
  }

  /** A function is given the options as they are when the change is stored, which another tab may have altered. */
  setOptions(changes: Partial<Options> | ((options: Options) => Partial<Options>)): void {
    this.preferences.change(({ options, ...rest }) => ({
      ...rest,
      options: withOptions(options, typeof changes === "function" ? changes(options) : changes),
    }));
  }

  /** The first key of an intent, as it is shown. */
  keyFor(intent: Intent): string | undefined {
    const [key] = keysFor(intent, this.options.keys);
    return key && labelOfKey(key);
  }

  setStage(stage: Stage | undefined): void {
    this.stage?.pause();
    this.stage = stage;
    this.cuts++;
    this.pages.closeAll();
  }

  cue(events: readonly GameEvent[], view: GameView): void {
    this.#effects = effectsOf(events, view).filter(({ type }) => type !== "shake" || this.options.shake);
    this.#sounds.push(...soundsOf(events, view));
  }

  sound(sound: SoundEvent): void {
    this.#sounds.push(sound);
  }

  /** Handles an input and tells the app. During a task it waits its turn, so no key lands on the wrong screen. */
  handle(input: () => void): void {
    if (this.isClosed) return;
    if (this.#task !== undefined) {
      this.#waiting.push(input);
      return;
    }
    try {
      input();
    } catch (error) {
      this.explain("That can't be done", error);
    }
    this.changed();
  }

  /** Calls back later, as an input. Gives the function that cancels it. */
  later(milliseconds: number, input: () => void): () => void {
    let isCancelled = false;
    const cancel = this.host.schedule(() => this.handle(() => isCancelled || input()), milliseconds);
    return (): void => {
      isCancelled = true;
      cancel();
    };
  }

  /** Does slow work, after any that is under way. If it fails, a page with this title says why. */
  task(failure: string, work: () => Promise<void>): void {
    const task = (this.#task ?? Promise.resolve())
      .then(work)
      .catch((error: unknown) => this.explain(failure, error))
      .then(() => {
        if (this.#task === task) this.#task = undefined;
        this.changed();
        while (this.#task === undefined && this.#waiting.length > 0) this.handle(this.#waiting.shift()!);
      });
    this.#task = task;
  }

  async settled(): Promise<void> {
    const writers = (): Promise<unknown> =>
      Promise.all([this.saver, this.preferences.writer, this.refresher].map((each) => each.settled()));
    do await Promise.all([this.#task, writers()]);
    while (this.#task !== undefined);
    await writers();
  }

  explain(title: string, error: unknown): void {
    this.stage?.pause();
    const isAlone = this.stage === undefined && this.setup.skipsTitle;
    const onBack = (): void => (isAlone ? this.exits.leave() : this.pages.close());
    const sections = [{ lines: [line(messageOf(error), "warning")] }];
    this.pages.open(() => ({
      id: "notice",
      title,
      sections,
      entries: [{ label: "OK", run: onBack }],
      onBack,
    }));
  }

  changed(): void {
    const cues = { effects: this.#effects, sounds: this.options.sound ? [...new Set(this.#sounds)] : [] };
    this.#effects = [];
    this.#sounds = [];
    this.#onChange(cues);
  }
}
