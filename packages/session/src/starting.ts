import type { GameData } from "@amulets/content";
import { newGame, type RunStart, startReplay } from "@amulets/engine";
import type { App } from "./app.js";
import { line, messageOf } from "./describe/lines.js";
import { progressOf } from "./describe/status.js";
import { ask } from "./pages/ask.js";
import type { Entry } from "./pages/page-stack.js";
import { exportEntry, fileNameOf, startOf } from "./pages/sharing.js";
import { classesPage, titlePage } from "./pages/title.js";
import { Playing } from "./play/playing.js";
import { newRun, type Run, tell } from "./play/run.js";
import { isSeed, SEED_RULE } from "./seeds.js";
import { readRun, writeRun } from "./storage/saved-run.js";
import type { Slot } from "./storage/shelf.js";

export async function showTitle(app: App): Promise<void> {
  const saves = await app.shelf.readSaves().catch((error: unknown) => messageOf(error));
  app.saves = typeof saves === "string" ? { slot: { type: "empty" }, others: [] } : saves;
  app.setStage(undefined);
  app.pages.open(() => titlePage(app));
  if (typeof saves === "string") app.pages.notify(line(`Saved runs can't be read: ${saves}`, "warning"));
}

/** Catches up with other tabs. It is no task, so that no key waits for it. */
export function refresh(app: App): void {
  app.preferences.refresh();
  if (app.stage !== undefined || app.setup.skipsTitle) return;
  app.refresher.request(async () => {
    const before = app.saves;
    const saves = await app.shelf.readSaves();
    if (app.saves !== before) return;
    app.saves = saves;
    app.changed();
  });
}

/** People type a class by its id or its name, in any letter case. */
export function classIdOf({ classes }: GameData, typed: string): string | undefined {
  const isTyped = (word: string): boolean => word.toLowerCase() === typed.toLowerCase();
  return (classes.find(({ id }) => isTyped(id)) ?? classes.find(({ name }) => isTyped(name)))?.id;
}

/** Goes on to something else once the run on the stage is safe, or the player has said that it needn't be. */
export function afterSaving(app: App, failure: string, next: () => Promise<void>): void {
  app.stage?.pause();
  app.task(failure, async () => {
    const { stage } = app;
    if (stage?.saveFault !== undefined) stage.save();
    await app.saver.settled();
    if (stage?.saveFault === undefined) return next();
    ask(app, "This run isn't saved", stage.saveFault, [
      { label: "Keep playing", run: (): void => app.pages.close() },
      ...exportEntry(app, "Export the save", fileNameOf(app, startOf(stage.run), "save.json"), () =>
        writeRun(stage.run),
      ),
      { label: "Leave it anyway", run: (): void => app.task(failure, next) },
    ]);
  });
}

export function playUnsaved(app: App, run: Run): void {
  app.shelf.release();
  new Playing(app, run, { isSaved: false }).begin();
}

export function start(app: App, seed: number | undefined, typedClass: string | undefined): void {
  const classId = typedClass === undefined ? undefined : classIdOf(app.setup.data, typedClass);
  if (seed !== undefined && !isSeed(seed)) throw new RangeError(SEED_RULE);
  afterSaving(app, "The run can't be started", async () => {
    const slot = seed === undefined ? undefined : await app.shelf.readSlot().catch(() => undefined);
    if (slot?.type === "run" && slot.run.game.view.ending === undefined) {
      const saved = startOf(slot.run);
      if (saved.seed === seed && saved.classId === (classId ?? typedClass ?? saved.classId))
        return resume(app);
    }
    if (classId !== undefined)
      return occupy(app, freshRun(app, { seed: seed ?? app.host.randomSeed(), classId }));
    app.pages.open(() => classesPage(app, seed));
    if (typedClass !== undefined)
      app.pages.notify(line(`This game has no class called '${typedClass}'.`, "warning"));
  });
}

export async function resume(app: App): Promise<void> {
  if (!(await app.shelf.claim())) return askAboutLock(app, () => resume(app));
  const slot = await app.shelf.readSlot();
  if (slot.type !== "run") {
    app.shelf.release();
    return showTitle(app);
  }
  const { run } = slot;
  tell(run, line(`Welcome back.${run.unscored ? ` This run is unscored: ${run.unscored}.` : ""}`, "notable"));
  new Playing(app, run, { isSaved: true }).begin();
}

/** A copy of a run that has since gone on or ended here is played unscored, so that exporting undoes no death. */
export async function importSave(app: App, text: string): Promise<void> {
  const run = readRun(app.setup.data, text, app.origin);
  const [slot, book] = await Promise.all([app.shelf.readSlot(), app.shelf.readScores()]).catch(() => []);
  const twin = slot?.type === "run" && slot.run.id === run.id ? slot.run : undefined;
  if (book?.ended.includes(run.id) || (twin && twin.game.view.turn > run.game.view.turn)) {
    run.unscored ??= "it is an earlier copy of a run played here";
  }
  run.unscored ??= twin?.unscored;
  tell(run, line(`Imported.${run.unscored ? ` This run is unscored: ${run.unscored}.` : ""}`, "notable"));
  return occupy(app, run);
}

function freshRun(app: App, runStart: RunStart): Run {
  const game = newGame(app.setup.data, runStart);
  const id = `${app.host.now().getTime()}-${app.host.randomSeed()}`;
  return newRun(game, { id, origin: app.origin, replay: startReplay(game), unscored: undefined });
}

/** Puts a run in the save slot, and plays it. `forfeit` is the save that the player has agreed to lose. */
async function occupy(app: App, run: Run, forfeit?: string): Promise<void> {
  const { shelf } = app;
  const aside: Entry = {
    label: "Play it unsaved and unscored",
    run: (): void =>
      playUnsaved(app, { ...run, unscored: run.unscored ?? "it is played beside a saved run" }),
  };
  try {
    if (!(await shelf.claim())) return askAboutLock(app, () => occupy(app, run), aside);
    const slot = await shelf.readSlot();
    if (slot.type === "run" && slot.run.game.view.ending === undefined && slot.text !== forfeit) {
      if (!app.stage?.holdsSave) shelf.release();
      return askAboutSave(app, slot, run, aside);
    }
    await vacate(app, slot, run);
  } catch (error) {
    // What couldn't be read or moved must not be written over, so this run is never saved.
    shelf.release();
    return new Playing(app, run, { isSaved: false, fault: messageOf(error) }).begin();
  }
  new Playing(app, run, { isSaved: true }).begin();
}

async function vacate({ shelf }: App, slot: Slot, next: Run): Promise<void> {
  if (slot.type === "unreadable") {
    tell(next, line(`${slot.fault} It is kept as ${await shelf.keepUnreadable(slot.text)}`, "warning"));
  } else if (slot.type === "run" && (slot.run.game.view.ending !== undefined || slot.run.id !== next.id)) {
    await shelf.file(slot.run);
  }
}

function askAboutSave(app: App, slot: Extract<Slot, { type: "run" }>, wanted: Run, aside: Entry): void {
  const { view, seed } = slot.run.game;
  const failure = "The run can't be started";
  const text = `${progressOf(view)}, seed ${seed}. There is one save, and seed ${wanted.game.seed} would replace it.`;
  ask(app, "You have a run in progress", text, [
    { label: "Continue that run", key: "c", run: (): void => app.task(failure, () => resume(app)) },
    {
      label: "Give it up, and play the new one",
      key: "g",
      run: (): void => app.task(failure, () => occupy(app, wanted, slot.text)),
    },
    { ...aside, label: "Keep it, and play the new one unscored", key: "u" },
  ]);
}

function askAboutLock(app: App, retry: () => Promise<void>, aside?: Entry): void {
  const elsewhere = app.host.isGraphical ? "tab" : "terminal";
  const again = (): void => {
    app.pages.close();
    app.task("The run can't be started", retry);
  };
  ask(
    app,
    `This game is open in another ${elsewhere}`,
    `Only one can hold the save. Close the other ${elsewhere}, or leave its run, and try again.`,
    [{ label: "Try again", run: again }, ...(aside ? [aside] : [])],
  );
}
