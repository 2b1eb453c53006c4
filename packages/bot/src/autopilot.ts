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

/** How a run ended. */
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

/** One decision, and what came of it. */
export interface Move {
  readonly decision: Decision;
  readonly events: readonly GameEvent[];
}

/** What an autopilot takes down the stairs, as plain JSON. */
export interface Bearings {
  readonly memories: unknown;
  readonly dice: SideDice["position"];
  /** The oldest first. */
  readonly decisions: readonly DecisionRecord[];
  readonly followedOn: boolean;
}

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

/** Has a player play a game, one action at a time. No fault of the player's escapes as an exception. */
export class Autopilot {
  readonly #game: Game;
  readonly #createPlayer: () => Player;
  readonly #dice: SideDice;
  readonly #turnLimit: number;
  /** A ring of the last few. */
  readonly #decisions: Mutable<DecisionRecord>[];
  #decisionCount: number;
  #player: Player | undefined;
  #memories: unknown;
  #events: readonly GameEvent[] = [];
  #idleDecisions: number = 0;
  #followedOn: boolean;
  #result: RunResult | undefined;

  /** With `bearings`, it goes on from the stairs where they were taken: `play` the descent first. */
  constructor(
    data: GameData,
    game: Game,
    kind: PlayerKind,
    givenOptions?: PlayerOptions,
    bearings?: Bearings,
  ) {
    const options = readPlayerOptions(kind, givenOptions);
    const dice = bearings ? new SideDice(...bearings.dice) : new SideDice(game.seed);
    this.#game = game;
    this.#turnLimit = options.turn_limit!;
    this.#dice = dice;
    this.#decisions = bearings?.decisions.map((record) => ({ ...record })) ?? [];
    this.#decisionCount = this.#decisions.length;
    this.#followedOn = bearings?.followedOn ?? false;
    this.#memories = bearings?.memories;
    this.#createPlayer = (): Player => kind.create({ data, options, dice, memories: this.#memories });
  }

  /** Undefined until the run is over. */
  get result(): RunResult | undefined {
    return this.#result;
  }

  /** Plays the player's next action. Returns undefined once the run is over. */
  step(): Move | undefined {
    const decision = this.choose();
    return decision && this.play(decision);
  }

  /** The first half of a step: the player's next decision, or undefined once the run is over. */
  choose(): Decision | undefined {
    if (this.#result !== undefined) return undefined;
    const { turn, ending } = this.#game.view;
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
    return decision;
  }

  /** The second half. */
  play(decision: Decision): Move {
    const { view } = this.#game;
    const { turn, depth } = view;
    this.#events = this.#game.act(decision.action);
    if (decision.action.type === "descend" && view.depth !== depth && this.#memories !== undefined)
      this.#player = undefined;
    this.#decisions[(this.#decisionCount - 1) % DECISIONS_KEPT]!.floor = view.depth;
    this.#idleDecisions = view.turn === turn ? this.#idleDecisions + 1 : 0;
    return { decision, events: this.#events };
  }

  /** For the moment between choosing to descend and doing so. Undefined if the player has no `memoriesForNextFloor`. */
  bearings(): Bearings | undefined {
    if (this.#memories === undefined) return undefined;
    const decisions = this.#lastDecisions();
    return { memories: this.#memories, dice: this.#dice.position, decisions, followedOn: this.#followedOn };
  }

  /** The player's decision, or what went wrong with it. */
  #decide(): Decision | string {
    try {
      this.#player ??= this.#createPlayer();
      const decision = this.#player.decide(this.#game.view, this.#events);
      if (!isAction(decision?.action) || typeof decision.reason !== "string")
        return `the player returned ${describeNonsense(decision)}, not { action, reason }`;
      if (decision.action.type === "descend") this.#memories = this.#player.memoriesForNextFloor?.();
      return decision;
    } catch (error) {
      return `the player threw: ${firstLine(error instanceof Error ? error.message : describeNonsense(error))}`;
    }
  }

  #record({ reason }: Decision): void {
    const { turn, depth, hero, map } = this.#game.view;
    const record = { turn, floor: depth, x: map.xOf(hero.cell), y: map.yOf(hero.cell), reason };
    this.#decisions[this.#decisionCount++ % DECISIONS_KEPT] = record;
  }

  #lastDecisions(): DecisionRecord[] {
    const oldest = this.#decisionCount % DECISIONS_KEPT;
    return [...this.#decisions.slice(oldest), ...this.#decisions.slice(0, oldest)];
  }

  #finish(ending: RunResult["ending"], cause?: string): undefined {
    const { seed, view } = this.#game;
    this.#result = {
      class: view.hero.classKind.id,
      seed,
      ending,
      floor: view.deepest,
      ...(view.depth < view.deepest && { climbedTo: view.depth }),
      turns: view.turn,
      ...(cause !== undefined && { cause }),
      ...(ending === "stuck" && { lastDecisions: this.#lastDecisions() }),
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
