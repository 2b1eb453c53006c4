import type { Cell } from "@amulets/engine";
import type { Intent } from "@amulets/renderers";
import type { App, Stage } from "../app.js";
import type { Command, WatchControl } from "../commands.js";
import { line } from "../describe/lines.js";
import { packSheet } from "../pages/pack.js";
import { openReference } from "../pages/reference.js";
import { button } from "../play/buttons.js";
import { displayOf, isOnMap } from "../play/display.js";
import { isOverlay, type Overlay, toggle } from "../play/overlays.js";
import { advance, newRun, type Run, tell } from "../play/run.js";
import { nextTarget } from "../play/targets.js";
import type { PlayState } from "../state.js";
import { controlOfKey, watchButtons } from "./controls.js";
import type { Timeline } from "./timeline.js";

/** In actions a second. */
const SPEEDS: readonly number[] = [1, 2, 4, 8, 15, 30, 60, 120, 300];
const MOST_FRAMES_A_SECOND: number = 30;
/** Above this speed, effects and sounds would only be noise. */
const FASTEST_WITH_CUES: number = 15;
const DECISIONS_SHOWN: number = 12;
/** A jump plays at least this many actions, to fill the log. */
const RUN_UP: number = 40;
/** How far the timeline is played ahead at a time: little enough that keys are still answered. */
const STRIDE: number = 100;

export function watch(app: App, timeline: Timeline): void {
  app.shelf.release();
  new Watching(app, timeline).begin();
}

/** Someone watching a bot or a replay. */
class Watching implements Stage {
  run: Run;
  readonly holdsSave: boolean = false;
  readonly saveFault: undefined = undefined;
  readonly #app: App;
  readonly #timeline: Timeline;
  readonly #overlays: Set<Overlay> = new Set();
  #position: number = 0;
  #speed: number = 8;
  #cursor: Cell | undefined;
  #cancelFrame: (() => void) | undefined;

  constructor(app: App, timeline: Timeline) {
    this.#app = app;
    this.#timeline = timeline;
    this.run = this.#rewindTo(0);
  }

  get state(): PlayState {
    const { title, length, decisions, floors } = this.#timeline;
    const position = this.#position;
    const isPlaying = this.#cancelFrame !== undefined;
    const outcome = position === length ? this.#timeline.outcome : undefined;
    const recent = decisions.slice(Math.max(0, position - DECISIONS_SHOWN), position);
    const buttons = watchButtons(isPlaying, this.run.game.view.ending !== undefined);
    // Before the two that lead out.
    buttons.splice(-2, 0, button(this.#app, "pack", "Pack"));
    return {
      ...displayOf(this.#app, this.run, this.#overlays, this.#cursor),
      mode: "watch",
      prompt: outcome,
      hint: undefined,
      buttons,
      pad: buttons,
      isSaved: false,
      watch: {
        title,
        position,
        length,
        isPlaying,
        speed: this.#speed,
        decisions: recent,
        floors: [...floors],
        outcome,
      },
    };
  }

  begin(): void {
    this.#app.setStage(this);
    this.#playAhead();
    this.#resume();
  }

  save(): void {}

  pause(): void {
    this.#cancelFrame?.();
    this.#cancelFrame = undefined;
  }

  press(key: string, intent: Intent | undefined, isHeld: boolean): boolean {
    const control = controlOfKey(key);
    if (control !== undefined) {
      if (!isHeld || !["play_or_pause", "take_over", "leave"].includes(control)) this.#control(control);
    } else if (/^\d$/.test(key)) this.#seek((this.#timeline.length * Number(key)) / 10);
    else return intent !== undefined && this.#intend(intent);
    return true;
  }

  send(command: Command): void {
    if (command.type === "watch") this.#control(command.control);
    else if (command.type === "seek") this.#seek(command.position);
    else if (command.type === "intent") this.#intend(command.intent);
    else if ("cell" in command) this.#cursor = isOnMap(this.run, command.cell) ? command.cell : undefined;
  }

  #intend(intent: Intent): boolean {
    const { view } = this.run.game;
    if (isOverlay(intent)) {
      toggle(this.#overlays, intent);
      return true;
    }
    if (intent === "pack") this.#app.pages.open(() => packSheet(this.run));
    else if (intent === "look") this.#cursor = nextTarget(view, this.#cursor, true);
    else if (!openReference(this.#app, this.run, intent)) return false;
    this.pause();
    return true;
  }

  #control(control: WatchControl): void {
    const position = this.#position;
    const { floors } = this.#timeline;
    const isPlaying = this.#cancelFrame !== undefined;
    const stepTo = (target: number): void => {
      this.pause();
      this.#seek(target);
    };
    const shift = (by: number): void => {
      this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + by] ?? this.#speed;
    };
    const controls: Record<WatchControl, () => void> = {
      play_or_pause: () => (isPlaying ? this.pause() : this.#resume()),
      step: () => stepTo(position + 1),
      step_back: () => stepTo(position - 1),
      slower: () => shift(-1),
      faster: () => shift(1),
      // While it plays, the start of this floor is always just behind, and would never be got past.
      previous_floor: () =>
        this.#seek(
          floors.findLast((floor) => floor.position < position - (isPlaying ? this.#speed : 0))?.position ??
            0,
        ),
      next_floor: () => this.#seek(this.#nextFloor()),
      to_start: () => this.#seek(0),
      to_end: () => stepTo(Number.POSITIVE_INFINITY),
      take_over: () => this.#takeOver(),
      leave: () => this.#app.exits.leave(),
    };
    controls[control]();
  }

  #nextFloor(): number {
    const timeline = this.#timeline;
    for (;;) {
      const next = timeline.floors.find(({ position }) => position > this.#position);
      if (next !== undefined || timeline.outcome !== undefined) return next?.position ?? timeline.length;
      timeline.extendTo(timeline.length + STRIDE);
    }
  }

  #playAhead(): void {
    if (this.#app.stage !== this || this.#timeline.outcome !== undefined) return;
    this.#timeline.extendTo(this.#timeline.length + STRIDE);
    this.#app.later(0, () => this.#playAhead());
  }

  #resume(): void {
    if (this.#isAtEnd()) this.#seek(0);
    this.#cursor = undefined;
    const actions = Math.ceil(this.#speed / MOST_FRAMES_A_SECOND);
    this.#cancelFrame = this.#app.later((1000 * actions) / this.#speed, () => {
      const cursor = this.#cursor;
      this.#cancelFrame = undefined;
      this.#seek(this.#position + actions);
      if (!this.#isAtEnd()) this.#resume();
      this.#cursor = cursor;
    });
  }

  #isAtEnd(): boolean {
    return this.#timeline.outcome !== undefined && this.#position === this.#timeline.length;
  }

  #seek(wanted: number): void {
    const timeline = this.#timeline;
    // One past it, to learn whether the run ends there.
    timeline.extendTo(wanted + 1);
    const target = Math.max(0, Math.min(Math.floor(wanted) || 0, timeline.length));
    const distance = target - this.#position;
    if (distance < 0 || distance > RUN_UP) {
      this.run = this.#rewindTo(target - RUN_UP);
      this.#app.cuts++;
    }
    for (; this.#position < target; this.#position++) {
      const events = advance(this.run, timeline.replay.steps[this.#position]!.action);
      if (distance === 1 && this.#speed <= FASTEST_WITH_CUES) this.#app.cue(events, this.run.game.view);
    }
    if (this.#isAtEnd()) this.pause();
  }

  #rewindTo(latest: number): Run {
    const { game, position } = this.#timeline.gameBefore(latest);
    this.#position = position;
    const run = newRun(game, {
      id: "watched",
      origin: this.#app.origin,
      replay: undefined,
      unscored: undefined,
    });
    return position === 0 ? run : { ...run, log: [] };
  }

  #takeOver(): void {
    if (this.run.game.view.ending !== undefined) return;
    const { replay } = this.#timeline;
    const run = {
      ...this.run,
      replay: { ...replay, steps: replay.steps.slice(0, this.#position) },
      unscored: "it was taken over",
    };
    tell(run, line("You take over. This run is neither saved nor scored.", "notable"));
    this.#app.exits.playUnsaved(run);
  }
}
