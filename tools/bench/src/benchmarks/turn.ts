import { FOV } from "rot-js";
import { type Game, originalGame, ourGame, runBot } from "../command.js";
import { HEIGHT, roomFloors, WIDTH } from "../floors.js";
import type { Figure } from "../harness/figure.js";
import { median, showTime, time } from "../harness/timing.js";

const ROUNDS: number = 3;

/** Makes a function that times one rot.js field-of-view call, averaged over every cell of some dungeons. */
function yardstick(): () => number {
  const floors = roomFloors(20).map(({ isOpen, openCells }) => ({
    openCells,
    fov: new FOV.PreciseShadowcasting(isOpen),
  }));
  const calls = floors.reduce((sum, floor) => sum + floor.openCells.length, 0);
  const seen = new Uint8Array(WIDTH * HEIGHT);
  const mark = (x: number, y: number): void => {
    seen[y * WIDTH + x] = 1;
  };
  const lookFromEverywhere = (): void => {
    for (const { openCells, fov } of floors) {
      for (const cell of openCells) fov.compute(cell % WIDTH, Math.floor(cell / WIDTH), 9, mark);
    }
  };
  lookFromEverywhere();
  return () => time(lookFromEverywhere) / calls;
}

function turnFigure(game: Game, timeCall: () => number): Figure {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const before = timeCall();
    const { milliseconds, turns } = runBot({ game, seeds: 100, jobs: 1 });
    return { turn: milliseconds / turns, call: (before + timeCall()) / 2 };
  });
  const [turn, call] = [median(rounds.map((round) => round.turn)), median(rounds.map((round) => round.call))];
  return {
    work: `A turn of the classic bot, ${game.name}`,
    beside: "one rot.js PreciseShadowcasting call",
    value: median(rounds.map((round) => round.turn / round.call)),
    unit: "calls",
    better: "lower",
    ...(game === originalGame && { must: 0.4, aim: 0.3 }),
    detail: `${showTime(turn)} against ${showTime(call)}`,
  };
}

export default function benchmark(): Figure[] {
  const timeCall = yardstick();
  return [originalGame, ourGame]
    .filter((game) => game !== undefined)
    .map((game) => turnFigure(game, timeCall));
}
