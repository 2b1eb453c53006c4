import type { GameData } from "@amulets/content";
import { type Game, type GameEvent, isAction } from "@amulets/engine";
import type { Decision, Player, PlayerKind } from "./player.js";
import { type PlayerOptions, readPlayerOptions } from "./player-options.js";
import { SideDice } from "./side-dice.js";

const DECISIONS_KEPT: number = 12;
const MOST_IDLE_DECISIONS: number = 1000;

/** A decision, with the turn and place before it and the floor after it. */
export interface DecisionRecord {
  readonly turn: number;
  readonly floor: number;
  readonly x: number;
  readonly y: number;
  readonly reason: string;
}

export interface RunResult {
  /** The class's id. */
  readonly class: string;
  readonly seed: number;
  /** A stuck run is the player's failure: it ran out of turns, or broke down. */
  readonly ending: "won" | "died" | "stuck";
  /** The deepest that it reached. */
  readonly floor: number;
  /** The floor that it ended on, if it had climbed back from the deepest. */
  readonly climbedTo?: number;
  readonly turns: number;
  /** What killed the hero, or how the player broke down. */
  readonly cause?: string;
  /** Of a stuck run. */
  readonly lastDecisions?: readonly DecisionRecord[];
}

export interface Move {
  readonly decision: Decision;
  readonly events: readonly GameEvent[];
}

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

/** Has a player play a game, one action at a time. No fault of the player's escapes as an exception. */
export class Autopilot {
  readonly #game: Game;
  readonly #createPlayer: () => Player;
  readonly #turnLimit: number;
  /** A ring of the last few. */
  readonly #decisions: Mutable<DecisionRecord>[] = [];
  #decisionCount: number = 0;
  #player: Player | undefined;
  #events: readonly GameEvent[] = [];
  #idleDecisions: number = 0;
  #followedOn: boolean = false;
  #result: RunResult | undefined;

  constructor(data: GameData, game: Game, kind: PlayerKind, givenOptions?: PlayerOptions) {
    const options = readPlayerOptions(kind, givenOptions);
    this.#game = game;
    this.#turnLimit = options.turn_limit!;
    this.#createPlayer = (): Player => kind.create({ data, options, dice: new SideDice(game.seed) });
  }

  /** Undefined until the run is over. */
  get result(): RunResult | undefined {
    return this.#result;
  }

  /** Plays the player's next action. Returns undefined once the run is over. */
  step(): Move | undefined {
    if (this.#result !== undefined) return undefined;
    const { view } = this.#game;
    const { turn, ending } = view;
    if (ending !== undefined)
      return this.#finish(ending.type, ending.type === "died" ? ending.cause : undefined);
    if (this.#idleDecisions >= MOST_IDLE_DECISIONS) {
      return this.#finish("stuck", `the player made ${MOST_IDLE_DECISIONS} decisions without passing a turn`);
    }

    const decision = this.#decide();
    if (typeof decision === "string") return this.#finish("stuck", decision);
    const followsOn = decision.followsOn === true && !this.#followedOn && this.#decisionCount > 0;
    if (turn >= this.#turnLimit && !followsOn) return this.#finish("stuck");

    if (!followsOn) this.#record(decision);
    this.#followedOn = followsOn;
    this.#events = this.#game.act(decision.action);
    this.#decisions[(this.#decisionCount - 1) % DECISIONS_KEPT]!.floor = view.depth;
    this.#idleDecisions = view.turn === turn ? this.#idleDecisions + 1 : 0;
    return { decision, events: this.#events };
  }

  /** The player's decision, or what went wrong with it. */
  #decide(): Decision | string {
    try {
      this.#player ??= this.#createPlayer();
      const decision = this.#player.decide(this.#game.view, this.#events);
      if (isAction(decision?.action) && typeof decision.reason === "string") return decision;
      return `the player returned ${describeNonsense(decision)}, not { action, reason }`;
    } catch (error) {
      return `the player threw: ${firstLine(error instanceof Error ? error.message : describeNonsense(error))}`;
    }
  }

  #record({ reason }: Decision): void {
    const { turn, depth, hero, map } = this.#game.view;
    const record = { turn, floor: depth, x: map.xOf(hero.cell), y: map.yOf(hero.cell), reason };
    this.#decisions[this.#decisionCount++ % DECISIONS_KEPT] = record;
  }

  #finish(ending: RunResult["ending"], cause?: string): undefined {
    const { seed, view } = this.#game;
    const oldest = this.#decisionCount % DECISIONS_KEPT;
    const lastDecisions = [...this.#decisions.slice(oldest), ...this.#decisions.slice(0, oldest)];
    this.#result = {
      class: view.hero.classKind.id,
      seed,
      ending,
      floor: view.deepest,
      ...(view.depth < view.deepest && { climbedTo: view.depth }),
      turns: view.turn,
      ...(cause !== undefined && { cause }),
      ...(ending === "stuck" && { lastDecisions }),
    };
    return undefined;
  }
}

function describeNonsense(value: unknown): string {
  if (value instanceof Promise) {
    // Left alone, a rejection would end the whole batch.
    value.catch(() => {});
    return "a promise";
  }
  try {
    return firstLine(JSON.stringify(value) ?? String(value));
  } catch {
    return "a value that can't be shown";
  }
}

function firstLine(text: string): string {
  return text.split("\n", 1)[0]!.slice(0, 200);
}
