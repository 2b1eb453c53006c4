import { endingOf, storyOf } from "@amulets/content";
import type { Message } from "@amulets/renderers";
import type { App } from "../app.js";
import { line, messageOf } from "../describe/lines.js";
import { morgueOf } from "../describe/morgue.js";
import { experienceOf, lastFloorOf } from "../describe/status.js";
import { type Run, replayTextOf } from "../play/run.js";
import { openScores, openSidePage } from "./open-side-page.js";
import type { Entry, Sheet } from "./page-stack.js";
import { exportEntry, fileNameOf, linkEntry, startOf } from "./sharing.js";

interface Filing {
  verdict: Message | undefined;
  morguePlace: string | undefined;
}

/** Shows how a run ended, and files it if it was the saved one. Gives the function that shows it again. */
export function showEnding(app: App, run: Run, isSaved: boolean): () => void {
  const verdict = run.unscored === undefined ? undefined : line(`Not scored: ${run.unscored}.`, "hint");
  const filing: Filing = { verdict, morguePlace: undefined };
  const open = (): void => app.pages.open(() => endingPage(app, run, filing));
  open();
  if (!isSaved) return open;

  app.task("The run can't be filed", async () => {
    // The save now holds the ending, so that stopping the program here can't undo it.
    await app.saver.settled();
    try {
      filing.morguePlace = await app.shelf.file(run);
      const rank = (await app.shelf.readScores()).scores.findIndex(({ runId }) => runId === run.id) + 1;
      if (rank > 0)
        filing.verdict = line(
          rank === 1 ? "Your best score yet!" : `Number ${rank} in your high scores.`,
          "good",
        );
    } catch (error) {
      filing.verdict = line(`The score and the morgue file can't be stored: ${messageOf(error)}`, "warning");
    } finally {
      app.shelf.release();
    }
  });
  return open;
}

/** No choice has a key, or the focus: the player may still be pressing those of the fight. */
function endingPage(app: App, run: Run, { verdict, morguePlace }: Filing): Sheet {
  const { exits, setup } = app;
  const { view } = run.game;
  const { hero, goal, behavior, ending } = view;
  const experience = experienceOf(view);
  const cause = ending?.type === "died" ? ending.cause : undefined;
  const { title, text } = endingOf(behavior, { hero: hero.classKind, floor: view.depth, cause });
  const { mods } = run.origin;
  const start = startOf(run);
  const hasWon = view.ending?.type === "won";
  const facts = {
    Score: view.score,
    [view.deepest > view.depth ? "Deepest" : "Floor"]: `${view.deepest} of ${lastFloorOf(view)}`,
    ...(experience && { Level: experience.level }),
    ...(goal.amulets > 0 && { [storyOf(behavior).prizeLabel]: `${hero.amulets} of ${goal.amulets}` }),
    Gold: hero.gold,
    Kills: [...view.kills.values()].reduce((sum, count) => sum + count, 0),
    Turns: view.turn,
    Seed: start.seed,
    ...(mods.length > 0 && { Mods: mods.join(", ") }),
  };
  const again: Entry[] = [
    { label: "Play again", run: (): void => exits.send({ type: "start" }) },
    { label: "Try this seed again", run: (): void => exits.send({ type: "start", ...start }) },
  ];
  const recording: Entry[] = run.replay
    ? [
        {
          label: "Watch the replay",
          run: (): void => exits.send({ type: "open_file", text: replayTextOf(run)! }),
        },
        ...exportEntry(
          app,
          "Export the replay",
          fileNameOf(app, start, "replay.json"),
          () => replayTextOf(run)!,
        ),
        ...linkEntry(app, start),
      ]
    : [];
  const openMorgue = (): void =>
    openSidePage(app, ({ morguePage }) =>
      morguePage(app, fileNameOf(app, start, "morgue.txt"), morgueOf(run), morguePlace),
    );
  return {
    id: hasWon ? "victory" : "death",
    title,
    subtitle: text,
    opensUnfocused: true,
    sections: [
      {
        lines: verdict ? [verdict] : [],
        table: { rows: Object.entries(facts).map(([label, value]) => ({ cells: [label, `${value}`] })) },
      },
    ],
    entries: [
      ...(setup.skipsTitle ? [] : again),
      ...recording,
      { label: "Read the morgue file", run: openMorgue },
      ...(setup.skipsTitle ? [] : [{ label: "High scores", run: (): void => openScores(app, run.id) }]),
      { label: setup.skipsTitle ? "Leave" : "To the title", run: (): void => exits.leave() },
    ],
  };
}
