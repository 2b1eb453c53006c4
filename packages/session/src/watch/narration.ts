import type { PlayerKind, PlayerOptions } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import type { Replay, RunStart } from "@amulets/engine";
import { describeEvents } from "@amulets/renderers";
import { type Timeline, timelineOfPlayer, timelineOfReplay } from "./timeline.js";

/** A bot's run as lines of text: each decision, its reason and what came of it, and then the outcome. */
export function narratePlayer(
  data: GameData,
  start: RunStart,
  player: PlayerKind,
  options?: PlayerOptions,
): Iterable<string> {
  return narrate(timelineOfPlayer(data, start, player, options));
}

/** The same for a replay. Throws a StorageError at once if it was recorded under other rules. */
export function narrateReplay(data: GameData, replay: Replay): Iterable<string> {
  return narrate(timelineOfReplay(data, replay));
}

function* narrate(timeline: Timeline): Generator<string> {
  const { game } = timeline.gameBefore(0);
  const { view } = game;
  yield `${timeline.title} as ${view.hero.classKind.id}`;
  yield row(["turn", "floor", "x,y", "health"], "decision");
  for (let index = 0; ; index++) {
    timeline.extendTo(index + 1);
    const decision = timeline.decisions[index];
    if (decision === undefined) break;
    const { turn, depth, hero, map } = view;
    const before = [
      `${turn}`,
      `${depth}`,
      `${map.xOf(hero.cell)},${map.yOf(hero.cell)}`,
      `${hero.health}/${hero.maxHealth}`,
    ];
    const results = describeEvents(game.act(timeline.replay.steps[index]!.action), view).map(
      ({ text }) => text,
    );
    yield row(before, results.length === 0 ? decision.reason : `${decision.reason}  |  ${results.join(" ")}`);
  }
  yield timeline.outcome ?? "";
}

function row(figures: readonly string[], text: string): string {
  return `${figures.map((figure) => figure.padStart(6)).join(" ")}  ${text}`;
}
