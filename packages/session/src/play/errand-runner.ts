import { type Action, type Errand, type GameEvent, startActivity } from "@amulets/engine";
import { addToLog, ageLog } from "@amulets/renderers";
import type { App } from "../app.js";
import { STEP_MS, turnsPerStep, wordsOnHalt } from "./errands.js";
import type { Hints } from "./hints.js";
import type { Mode } from "./modes.js";
import type { Run } from "./run.js";
import { askToPass, seesOnlySleepers } from "./sleepers.js";

interface Controls {
  play(action: Action): readonly GameEvent[];
  setMode(mode: Mode): void;
  /** The errand has stopped, perhaps to show a hint. */
  follow(isForNews: boolean): void;
}

export interface ErrandRunner {
  /** The sleepers that the player has chosen to go on in spite of. */
  despite?: readonly number[];
  setOut(errand: Errand): void;
}

/** Rests, travels or explores, a step at a time, until the errand stops or the player stops it. */
export function errandRunner(app: App, run: Run, hints: Hints, controls: Controls): ErrandRunner {
  const runner: ErrandRunner = { setOut };
  return runner;

  function setOut(errand: Errand): void {
    const { despite } = runner;
    const { view } = run.game;
    if (seesOnlySleepers(view) && view.monsters.some(({ id }) => !despite?.includes(id))) {
      askToPass(app, view, () => {
        runner.despite = [...(despite ?? []), ...view.monsters.map(({ id }) => id)];
        setOut(errand);
      });
      return;
    }
    const exploring = errand.type === "explore" && { fetchLoot: app.options.fetchLoot, leave: run.dropped };
    const activity = startActivity(view, { ...errand, ...exploring, despite });
    let events: readonly GameEvent[] | undefined;
    run.log = ageLog(run.log);

    const takeTurn = (): boolean => {
      const next = activity.next(events ?? []);
      if (typeof next === "string") {
        if (events === undefined) app.sound("refused");
        run.log = addToLog(run.log, wordsOnHalt(view, errand, next, events !== undefined));
        return false;
      }
      events = controls.play(next);
      return view.ending === undefined && view.question === undefined;
    };
    const proceed = (): void => {
      controls.setMode({ type: "play" });
      let goesOn = true;
      for (let turn = 0; goesOn && turn < turnsPerStep(errand); turn++) goesOn = takeTurn();
      const hasNews = goesOn && errand.type === "explore" && hints.hasNews;
      if (goesOn && !hasNews) controls.setMode({ type: "busy", errand, cancel: app.later(STEP_MS, proceed) });
      else controls.follow(hasNews);
    };
    proceed();
  }
}
