import type { Action, Cell, GameEvent, GameView } from "@amulets/engine";
import type { Intent } from "@amulets/renderers";
import type { App, Stage } from "../app.js";
import type { Command } from "../commands.js";
import { abilitiesPage } from "../pages/abilities.js";
import { showEnding } from "../pages/ending.js";
import { type Hands, offerToReady } from "../pages/handling.js";
import { menuPage } from "../pages/menu.js";
import { openPack } from "../pages/pack.js";
import { questionPage } from "../pages/questions.js";
import { openReference } from "../pages/reference.js";
import type { PlayState } from "../state.js";
import { writeRun } from "../storage/saved-run.js";
import { isDirection } from "./abilities.js";
import { type Aim, aimOfQuestion, isByDirection } from "./aiming.js";
import { isAlarming } from "./alarms.js";
import { type CursorMode, orderOfShot, steer } from "./cursor.js";
import { displayOf, isOnMap } from "./display.js";
import { type ErrandRunner, errandRunner } from "./errand-runner.js";
import { Hints } from "./hints.js";
import { guidanceFor, type Mode } from "./modes.js";
import { type Order, orderOfIntent } from "./orders.js";
import { isOverlay, type Overlay, switchOverlay } from "./overlays.js";
import { advance, type Run, tell } from "./run.js";
import { orderOfTap } from "./taps.js";
import { firstTarget, nextTarget } from "./targets.js";

/** Whether the run is in the save slot. `fault` is why it isn't, though it should be. */
export interface Keeping {
  readonly isSaved: boolean;
  readonly fault?: string;
}

/** A person at the controls of a run. */
export class Playing implements Stage, Hands {
  readonly run: Run;
  readonly #app: App;
  readonly #view: GameView;
  readonly #hints: Hints;
  readonly #errands: ErrandRunner;
  readonly #overlays: Set<Overlay> = new Set();
  #keeping: Keeping;
  #mode: Mode = { type: "play" };
  #hover: Cell | undefined;
  /** Something has happened that a held key must not run past. */
  #isAlarmed: boolean = false;
  #reopenEnding: (() => void) | undefined;

  constructor(app: App, run: Run, keeping: Keeping) {
    this.run = run;
    this.#app = app;
    this.#view = run.game.view;
    this.#hints = new Hints(app, this.#view);
    this.#errands = errandRunner(app, run, this.#hints, {
      play: (action): readonly GameEvent[] => this.#play(action, true),
      setMode: (mode): void => {
        this.#mode = mode;
      },
      follow: (isForNews): void => this.#follow(isForNews),
    });
    this.#keeping = keeping;
  }

  get holdsSave(): boolean {
    return this.#keeping.isSaved;
  }

  get saveFault(): string | undefined {
    return this.#keeping.isSaved ? this.#app.saver.fault : this.#keeping.fault;
  }

  get state(): PlayState {
    const mode = this.#mode;
    const cursor = "cursor" in mode ? mode.cursor : mode.type === "play" ? this.#hover : undefined;
    const display = displayOf(this.#app, this.run, this.#overlays, cursor);
    const { aim, route, prompt, buttons, pad = buttons } = guidanceFor(this.#app, this.#view, mode, cursor);
    const hint = mode.type === "play" && this.#view.ending === undefined ? this.#hints.text : undefined;
    return {
      ...display,
      scene: { ...display.scene, aim, route, cursor: cursor ?? (hint ? this.#hints.cell : undefined) },
      mode: mode.type,
      prompt,
      buttons,
      pad,
      isSaved: this.holdsSave,
      hint,
      watch: undefined,
    };
  }

  /** Takes the stage, wherever the run stands: a save may have been made in mid-question, or at its end. */
  begin(): void {
    this.#app.setStage(this);
    this.save();
    this.#hints.look();
    this.#follow();
  }

  save(): void {
    if (this.#keeping.isSaved) this.#app.saver.request(() => this.#app.shelf.writeSlot(writeRun(this.run)));
  }

  pause(): void {
    if (this.#mode.type !== "busy") return;
    this.#mode.cancel();
    this.#mode = { type: "play" };
  }

  press(key: string, intent: Intent | undefined, isHeld: boolean): boolean {
    const mode = this.#mode;
    if (!isHeld) this.#isAlarmed = false;
    if (mode.type === "busy") {
      if (!isHeld) this.pause();
      return true;
    }
    const hasCursor = "cursor" in mode;
    if (key === "Shift+Tab" && hasCursor)
      mode.cursor = nextTarget(this.#view, mode.cursor, mode.type === "look", -1);
    // With no cursor, Tab and Enter are left to the page around the map.
    else if (intent === undefined || (intent === "next_target" && !hasCursor)) return false;
    else if (intent === "confirm" && mode.type === "play" && this.#view.ending === undefined) return false;
    else if (!isHeld || this.#mayRepeat(intent)) this.#intend(intent);
    return true;
  }

  send(command: Command): void {
    if (command.type === "hover") {
      this.#hover = isOnMap(this.run, command.cell) ? command.cell : undefined;
      if ("cursor" in this.#mode) this.#mode.cursor = this.#hover ?? this.#mode.cursor;
    } else if (this.#mode.type === "busy") this.pause();
    else if (command.type === "intent") this.#intend(command.intent);
    else if (command.type === "act") this.act(command.action);
    else if (command.type === "tap" && isOnMap(this.run, command.cell)) this.#tap(command.cell, command.by);
    else if (command.type === "look" && isOnMap(this.run, command.cell)) {
      if (this.#mode.type === "aim") this.#mode.cursor = command.cell;
      else this.#mode = { type: "look", cursor: command.cell };
    }
  }

  act(action: Action, continues: boolean = false): void {
    if (this.#view.ending !== undefined) return;
    this.#app.pages.closeAll();
    this.#mode = { type: "play" };
    this.#play(action, continues);
    this.#follow();
  }

  aim(aim: Aim): void {
    this.#app.pages.closeAll();
    this.#mode = { type: "aim", aim, cursor: firstTarget(this.#view, aim), isTouched: false };
  }

  #mayRepeat(intent: Intent): boolean {
    if (this.#mode.type === "aim" && isByDirection(this.#view, this.#mode.aim)) return false;
    if (this.#mode.type !== "play") return isDirection(intent) || intent === "next_target";
    return !this.#isAlarmed && (isDirection(intent) || intent === "wait" || intent === "search");
  }

  #play(action: Action, continues: boolean): readonly GameEvent[] {
    const view = this.#view;
    const { health } = view.hero;
    const inSight = new Set(view.monsters.map(({ id }) => id));
    const events = advance(this.run, action, continues);
    this.#isAlarmed ||=
      view.hero.health < health ||
      view.monsters.some(({ id }) => !inSight.has(id)) ||
      events.some(isAlarming);
    this.#hover = undefined;
    this.#hints.look();
    this.#app.cue(events, view);
    this.save();
    return events;
  }

  /** Opens whatever the game now waits for. */
  #follow(isForNews: boolean = false): void {
    const { ending, question } = this.#view;
    this.#hints.update(isForNews);
    if (ending !== undefined) {
      this.#reopenEnding = showEnding(this.#app, this.run, this.#keeping.isSaved);
      this.#keeping = { isSaved: false };
    } else if (question?.type === "aim") {
      this.aim(aimOfQuestion(this.#view, question));
    } else if (question !== undefined) this.#app.pages.open(() => questionPage(this, question));
  }

  #intend(intent: Intent): void {
    const mode = this.#mode;
    if (isOverlay(intent)) switchOverlay(this.#app, this, this.#overlays, intent);
    else if (openReference(this.#app, this.run, intent)) return;
    else if ("cursor" in mode) this.#steer(mode, intent);
    else if (mode.type === "direction") {
      this.#mode = { type: "play" };
      if (isDirection(intent)) this.act({ type: "close", direction: intent });
    } else if (intent === "look") {
      this.#mode = { type: "look", cursor: nextTarget(this.#view, undefined, false) };
    } else if (this.#reopenEnding !== undefined) this.#reopenEnding();
    else this.carryOut(orderOfIntent(this.#view, intent));
  }

  #steer(mode: CursorMode, intent: Intent): void {
    const result = steer(this.#view, mode, intent);
    if (typeof result === "string") this.#mode = { type: "play" };
    else this.carryOut(result);
    if (result === "go") this.#tap(mode.cursor, "mouse");
  }

  #tap(cell: Cell, by: "mouse" | "touch"): void {
    const mode = this.#mode;
    if (mode.type === "aim") {
      if (by === "mouse" || (mode.isTouched && mode.cursor === cell))
        this.carryOut(orderOfShot(this.#view, mode.aim, cell));
      else Object.assign(mode, { cursor: cell, isTouched: true });
    } else if (mode.type === "look") {
      this.#mode = cell === mode.cursor || by === "mouse" ? { type: "play" } : { type: "look", cursor: cell };
    } else if (mode.type === "direction") this.#intend(this.#view.map.directionTo(cell) ?? "menu");
    else if (this.#reopenEnding !== undefined) this.#reopenEnding();
    else this.carryOut(orderOfTap(this.#view, cell, this.#errands.despite));
  }

  carryOut(order: Order | undefined): void {
    const app = this.#app;
    if (order === undefined) return;
    if ("action" in order) this.act(order.action);
    else if ("errand" in order) this.#errands.setOut(order.errand);
    else if ("aim" in order) this.aim(order.aim);
    else if ("refusal" in order) {
      tell(this.run, order.refusal);
      app.sound("refused");
    } else if (order.ask === "door") this.#mode = { type: "direction" };
    else if (order.ask === "menu") app.pages.open(() => menuPage(app, this, this.#keeping.isSaved));
    else if (order.ask === "ability") app.pages.open(() => abilitiesPage(this));
    else if (order.ask === "ready") offerToReady(app, this);
    else openPack(app, this, order.ask);
  }
}
