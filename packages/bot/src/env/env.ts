import type { GameData } from "@amulets/content";
import { type Action, type Game, type GameEvent, type GameView, newGame } from "@amulets/engine";
import { type Legend, legendOf } from "./legend.js";
import { type Aiming, MOVES, type Moment, type Move } from "./moves.js";
import { type Observation, Observer } from "./observer.js";

/** How `createEnv` sets up its episodes. */
export interface EnvOptions {
  /** By default, the game's first. */
  readonly classId?: string | undefined;
  /** The steps after which an episode is truncated. By default, 30,000. */
  readonly stepLimit?: number | undefined;
  /** With it, the planes show this many cells each way around the hero, and not the whole floor. */
  readonly window?: number | undefined;
}

/** What a reset or a step gives. Its arrays are written over by the next, so copy what you keep. */
export interface Step {
  readonly observation: Observation;
  /** 1 for each action that the hero has no reason to think would be refused. */
  readonly mask: Uint8Array;
  /** What the score changed by. */
  readonly reward: number;
  /** The hero has won or died. */
  readonly terminated: boolean;
  /** The limit of steps has come first. */
  readonly truncated: boolean;
  readonly info: {
    readonly events: readonly GameEvent[];
    readonly ending: GameView["ending"];
  };
}

/** A game for a learning program: numbered actions in, and numbers out. It reads only the view. */
export interface Env {
  /** The name of each action, by its number. */
  readonly actions: readonly string[];
  readonly legend: Legend;
  /** Of each plane. */
  readonly width: number;
  readonly height: number;
  /** Starts an episode. The seed, from 1 to 2³² − 1, and the actions fix all of it. */
  reset(seed: number): Step;
  /** An action that the mask forbids counts as a step, and does nothing. */
  step(action: number): Step;
}

const MOST_WINDOW: number = 127;

/** Throws a RangeError that says what is wrong with an option. */
export function createEnv(data: GameData, options: EnvOptions = {}): Env {
  const { classId = data.classes[0]!.id, stepLimit = 30_000, window } = options;
  if (!data.classes.some(({ id }) => id === classId))
    throw new RangeError(
      `No class is called '${classId}'. There are: ${data.classes.map(({ id }) => id).join(", ")}.`,
    );
  checkWhole("The limit of steps", stepLimit, 1, Number.MAX_SAFE_INTEGER);
  if (window !== undefined) checkWhole("The window", window, 1, MOST_WINDOW);
  return new GameEnv(data, classId, stepLimit, window);
}

function checkWhole(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(`${what} is a whole number from ${least} to ${most}, not ${JSON.stringify(value)}.`);
}

type Asked = Exclude<Move["answers"], "any">;

const QUESTION_CODES: readonly Asked[] = [undefined, "yes", "aim", "item"];

const ANSWERS: Readonly<Record<NonNullable<GameView["question"]>["type"], Asked>> = {
  enter_trap: "yes",
  enter_terrain: "yes",
  leave_amulet: "yes",
  aim: "aim",
  identify: "item",
  choose_item: "item",
};

class GameEnv implements Env {
  readonly actions: readonly string[] = MOVES.map(({ name }) => name);
  readonly legend: Legend;
  readonly width: number;
  readonly height: number;
  readonly #observer: Observer;
  readonly #mask: Uint8Array = new Uint8Array(MOVES.length);
  #plans: (Action | Aiming | undefined)[] = [];
  #game: Game | undefined;
  #aiming: Aiming | undefined;
  #steps: number = 0;

  constructor(
    private readonly data: GameData,
    private readonly classId: string,
    private readonly stepLimit: number,
    window: number | undefined,
  ) {
    this.legend = legendOf(data);
    this.#observer = new Observer(data, this.legend, window);
    this.width = this.#observer.width;
    this.height = this.#observer.height;
  }

  reset(seed: number): Step {
    this.#game = newGame(this.data, { seed, classId: this.classId });
    this.#aiming = undefined;
    this.#steps = 0;
    this.#observer.forgetLooks();
    return this.#report(this.#game.view, [], 0);
  }

  step(action: number): Step {
    const game = this.#game;
    checkWhole("An action", action, 0, MOVES.length - 1);
    if (game === undefined) throw new RangeError("No episode has begun: reset first.");
    const { view } = game;
    if (view.ending !== undefined || this.#steps >= this.stepLimit)
      throw new RangeError("The episode is over: reset first.");
    this.#steps++;
    const { score } = view;
    const events = this.#follow(game, this.#plans[action]);
    return this.#report(view, events, view.score - score);
  }

  #follow(game: Game, plan: Action | Aiming | undefined): readonly GameEvent[] {
    if (plan === undefined) return [];
    const wasAiming = this.#aiming !== undefined;
    this.#aiming = "shot" in plan ? plan : undefined;
    return "shot" in plan || (wasAiming && plan.type === "cancel") ? [] : game.act(plan);
  }

  #report(view: GameView, events: readonly GameEvent[], reward: number): Step {
    const { question, ending } = view;
    const asked = this.#aiming ? "aim" : question && ANSWERS[question.type];
    const moment = this.#momentOf(view);
    const fits = ({ answers }: Move): boolean =>
      answers === asked || (answers === "any" && asked !== undefined);
    this.#plans = MOVES.map((move) => (ending === undefined && fits(move) ? move.plan(moment) : undefined));
    for (let index = 0; index < MOVES.length; index++)
      this.#mask[index] = Number(this.#plans[index] !== undefined);
    this.#observer.observe(view, QUESTION_CODES.indexOf(asked));
    return {
      observation: this.#observer.observation,
      mask: this.#mask,
      reward,
      terminated: ending !== undefined,
      truncated: ending === undefined && this.#steps >= this.stepLimit,
      info: { events, ending },
    };
  }

  #momentOf(view: GameView): Moment {
    const { question, map, hero } = view;
    const remoteness = (cell: number): number => map.distanceSquared(hero.cell, cell);
    const asked: Aiming | undefined =
      question?.type === "aim"
        ? { shot: question.effect, at: (target) => ({ type: "aim", target }) }
        : undefined;
    return {
      view,
      aiming: this.#aiming ?? asked,
      targets: view.monsters.map(({ cell }) => cell).sort((a, b) => remoteness(a) - remoteness(b) || a - b),
    };
  }
}
