import { listOf, storyOf } from "@amulets/content";
import {
  type Action,
  type Cell,
  type Game,
  type GameEvent,
  type GameView,
  type Origin,
  type Replay,
  recordAction,
  writeReplay,
} from "@amulets/engine";
import { addToLog, ageLog, anItem, describeEvents, type LogLine, type Message } from "@amulets/renderers";
import { line, ONE_OF_A_CHOICE } from "../describe/lines.js";
import { type Trials, withTrial } from "./trials.js";

/** A game, with what a person keeps of it. */
export interface Run {
  /** Tells this run from another of the same seed. */
  readonly id: string;
  readonly game: Game;
  readonly origin: Origin;
  log: readonly LogLine[];
  /** Undefined if the run can't be played again from its seed. */
  readonly replay: Replay | undefined;
  /** Why it won't be scored. */
  unscored: string | undefined;
  /** Where the player has dropped things on this floor, for explore to leave them there. */
  dropped: readonly Cell[];
  trials: Trials;
}

export function newRun(game: Game, details: Pick<Run, "id" | "origin" | "replay" | "unscored">): Run {
  const { hero, behavior, depth } = game.view;
  const { goal } = storyOf(behavior);
  return {
    ...details,
    game,
    dropped: [],
    trials: new Map(),
    log: addToLog([], [line(`Floor ${depth}, ${hero.classKind.name}. ${goal}`, "notable")]),
  };
}

/** Plays an action, records it and logs it. `continues` keeps the last action's lines new. */
export function advance(run: Run, action: Action, continues: boolean = false): readonly GameEvent[] {
  const { game, replay } = run;
  const { cell } = game.view.hero;
  const events = game.act(action);
  if (events.some(({ type }) => type === "item_dropped")) run.dropped = [...run.dropped, cell];
  if (events.some(({ type }) => type === "floor_entered")) run.dropped = [];
  run.trials = withTrial(run.trials, events, game.view);
  if (replay !== undefined) recordAction(replay, action, game);
  const arrived = events.some(
    (event) =>
      event.type === "moved" || event.type === "teleported" || (event.type === "pushed" && !event.monster),
  );
  const messages = [
    ...describeEvents(events, game.view),
    ...(arrived && !continues ? underfoot(game.view) : []),
  ];
  run.log = addToLog(continues ? run.log : ageLog(run.log), messages);
  return events;
}

export function replayTextOf({ replay, origin }: Run): string | undefined {
  return replay && writeReplay({ ...replay, origin });
}

/** Logs something that took no turn. */
export function tell(run: Run, message: Message): void {
  run.log = addToLog(ageLog(run.log), [message]);
}

/** What the hero's own picture hides. */
export function underfoot(view: GameView): Message[] {
  if (view.ending !== undefined) return [];
  const item = view.itemHere ? [line(`At your feet: ${anItem(view.itemHere, view.behavior)}.`)] : [];
  const { hero, stairs, stairsUp, canAscend } = view;
  const isChoice = view.pileChoices.some((cells) => cells.length > 1 && cells.includes(hero.cell));
  const ways = [
    stairs === hero.cell ? "down" : [],
    stairsUp === hero.cell && (canAscend || stairs !== hero.cell) ? "up" : [],
  ].flat();
  const isSealed = stairs === hero.cell && view.stairsSealed;
  return [
    ...item,
    ...(isChoice ? [line(ONE_OF_A_CHOICE, "notable")] : []),
    ...(ways.length > 0
      ? [line(isSealed ? "The stairs here are sealed." : `Stairs lead ${listOf(ways)} from here.`)]
      : []),
  ];
}
