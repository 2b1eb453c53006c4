import { expertPlayer, playRun } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import {
  type Action,
  type Game,
  type GameEvent,
  loadGame,
  newGame,
  type Replay,
  recordAction,
  saveGame,
  startReplay,
  writeReplay,
} from "@amulets/engine";
import { onEvent, stateOf } from "@amulets/engine/inspect";
import { factsOf, type Moment, momentOf, type Play } from "../stored/moment.js";
import type { Release } from "../stored/releases.js";
import { type Files, jsonLines } from "./files.js";
import { recklessPlayer } from "./reckless-play.js";
import { SITUATIONS } from "./situations.js";

const SEEDS: number = 300;
const LONGEST_RUN: number = 400;
/** Enough for every condition to run out. */
const STEPS_AFTER_A_SAVE: number = 45;

interface Save {
  readonly text: string;
  readonly shows: readonly string[];
}

interface Run {
  readonly game: Game;
  readonly replay: Replay;
}

/** Saves and replays, and what this version makes of them. */
export function recordPlay(release: Release): Files {
  const data = release.game();
  const found = new Map<string, Save>();
  const consider = (game: Game): void => {
    const shows = Object.keys(SITUATIONS).filter((name) => SITUATIONS[name]!(stateOf(game)));
    if (!found.has(shows.join())) found.set(shows.join(), { text: saveGame(game), shows });
  };
  const runs = Array.from({ length: SEEDS }, (_, index) => playRecklessly(data, index + 1, consider));
  const won = win(data);
  consider(won.game);
  const variety = ({ replay }: Run): number => new Set(replay.steps.map(({ action }) => action.type)).size;
  const died = runs.filter(({ game }) => game.view.ending?.type === "died");
  const replays = { "won.replay": won, "died.replay": died.sort((a, b) => variety(b) - variety(a))[0]! };

  const files: Files = {};
  const paths = new Set<string>();
  const note = (game: Game, events: readonly GameEvent[] = []): Moment => {
    const facts = factsOf(game, events);
    for (const [path] of Object.values(facts).flat()) paths.add(path);
    return momentOf(facts, paths);
  };
  const play: Omit<Play, "paths"> = {
    saves: fewestShowingAll([...found.values()]).map(({ text, shows }, index) => {
      const file = `${index + 1}.save`;
      files[`play/${file}`] = text;
      const { game } = loadGame(data, text);
      const opened = note(game);
      const choose = recklessPlayer(index);
      const steps: [Action, Moment][] = [];
      do {
        const action = choose(game.view);
        steps.push([action, note(game, game.act(action))]);
      } while (steps.length < STEPS_AFTER_A_SAVE && game.view.ending === undefined);
      return { file, shows: shows.join(", "), opened, steps };
    }),
    replays: Object.entries(replays).map(([file, { game, replay }]) => {
      files[`play/${file}`] = writeReplay(replay);
      return { file, end: note(game) };
    }),
  };
  return { ...files, "play/expected.json": jsonLines({ ...play, paths: [...paths].sort() }) };
}

function playRecklessly(data: GameData, seed: number, consider: (game: Game) => void): Run {
  const game = newGame(data, { seed, classId: data.classes[seed % data.classes.length]!.id });
  const replay = startReplay(game);
  const choose = recklessPlayer(seed);
  // Sleep passes within one action, so only a listener can save a sleeping hero.
  onEvent(game, (event) => {
    if (event.type === "condition_began" && event.condition === "asleep") consider(game);
  });
  while (game.view.ending === undefined && replay.steps.length < LONGEST_RUN) {
    const action = choose(game.view);
    game.act(action);
    recordAction(replay, action, game);
    consider(game);
  }
  return { game, replay };
}

function win(data: GameData): Run {
  for (let seed = 1; seed <= SEEDS; seed++) {
    let run: Run | undefined;
    playRun(data, {
      seed,
      classId: data.classes[0]!.id,
      player: expertPlayer,
      onStart(game): void {
        run = { game, replay: startReplay(game) };
      },
      onAction: (action, game) => recordAction(run!.replay, action, game),
    });
    if (run?.game.view.ending?.type === "won") return run;
  }
  throw new Error("The expert won no run.");
}

function fewestShowingAll(saves: Save[]): Save[] {
  const chosen: Save[] = [];
  let wanted = Object.keys(SITUATIONS);
  const worth = ({ shows }: Save): number => wanted.filter((name) => shows.includes(name)).length;
  while (wanted.length > 0) {
    const best = saves.reduce((most, save) => (worth(save) > worth(most) ? save : most));
    if (worth(best) === 0) throw new Error(`No run came to these: ${wanted.join(", ")}.`);
    chosen.push(best);
    wanted = wanted.filter((name) => !best.shows.includes(name));
  }
  return chosen;
}
