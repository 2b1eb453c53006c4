import { type Intent, intentOfKey, type KeyPress, nameOfKey } from "@amulets/renderers";
import { App } from "./app.js";
import type { Command } from "./commands.js";
import { line } from "./describe/lines.js";
import type { Cues, SessionSetup } from "./host.js";
import { fetchSidePages } from "./pages/open-side-page.js";
import { CANNOT_OPEN, exportFile, fileNameOf, startOf } from "./pages/sharing.js";
import { tell } from "./play/run.js";
import { afterSaving, playUnsaved, refresh, resume, showTitle, start } from "./starting.js";
import type { SessionState } from "./state.js";
import { readPreferences } from "./storage/preferences.js";
import { writeRun } from "./storage/saved-run.js";

/** A person at the game. Keys and commands go in, and the state of the screen comes out. */
export interface Session {
  readonly state: SessionState;
  /** Calls `listener` after each change. Gives the function that stops it. */
  subscribe(listener: (cues: Cues) => void): () => void;
  /** False if the key means nothing just now, and should be left to the browser or the terminal. */
  press(key: KeyPress): boolean;
  send(command: Command): void;
  /** Resolves when all that is being loaded or written has been. */
  settled(): Promise<void>;
  /** Stops, finishes writing, and lets go of the save. */
  close(): Promise<void>;
}

/** Opens on the title. It doesn't fail when the store does: the player is told, and can still play. */
export async function openSession(setup: SessionSetup): Promise<Session> {
  if (!setup.defersSidePages) await fetchSidePages();
  const { preferences, fault } = await readPreferences(setup.store);
  const listeners = new Set<(cues: Cues) => void>();
  let state: SessionState | undefined;
  let isClosed = false;
  const app: App = new App(
    setup,
    preferences,
    {
      leave: () => leave(app),
      playUnsaved: (run) => playUnsaved(app, run),
      send: (command) => route(app, command),
    },
    (cues) => {
      state = undefined;
      for (const listener of listeners) listener(cues);
    },
  );
  if (setup.skipsTitle) app.pages.open(() => ({ id: "notice", title: "Loading…", onBack: () => leave(app) }));
  else await showTitle(app);
  if (fault !== undefined) app.pages.notify(line(fault, "warning"));

  return {
    get state(): SessionState {
      state ??= { play: app.stage?.state, page: app.pages.page, alert: alertOf(app), options: app.options };
      return state;
    },
    subscribe(listener: (cues: Cues) => void): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    press(press: KeyPress): boolean {
      const key = keyOf(app, press);
      if (key === undefined || isClosed) return false;
      // A key that has to wait for a task is taken if it is one of the game's.
      let isUsed = key !== "Tab" && intentOfKey(key, app.options.keys) !== undefined;
      app.handle(() => {
        isUsed = pressKey(app, keyOf(app, press) ?? key, press.repeat === true);
      });
      return isUsed;
    },
    send(command: Command): void {
      if (!isClosed) app.handle(() => route(app, command));
    },
    settled: () => app.settled(),
    async close(): Promise<void> {
      isClosed = true;
      await app.settled();
      app.stage?.pause();
      app.isClosed = true;
      await app.settled();
      app.shelf.release();
    },
  };
}

function alertOf({ stage, host, preferences }: App): SessionState["alert"] {
  if (stage?.saveFault !== undefined) {
    const button = {
      id: "export_save",
      label: "Export the save",
      key: undefined,
      command: { type: "export_save" },
    } as const;
    return { text: `This run isn't being saved: ${stage.saveFault}`, button: host.exportFile && button };
  }
  const { fault } = preferences.writer;
  return fault === undefined
    ? undefined
    : { text: `Your options aren't being saved: ${fault}`, button: undefined };
}

/** A terminal can't tell Caps Lock from Shift, so there a capital that means nothing stands for its small letter. */
function keyOf({ options, pages }: App, press: KeyPress): string | undefined {
  const key = nameOfKey(press, options.keys);
  if (key === undefined || press.shiftKey !== undefined || !/^\p{Lu}$/u.test(key)) return key;
  const { page } = pages;
  const isMeant = page?.field !== undefined || page?.id === "press_key" || Object.hasOwn(options.keys, key);
  return isMeant ? key : key.toLowerCase();
}

function pressKey(app: App, key: string, isHeld: boolean): boolean {
  const intent = intentOfKey(key, app.options.keys);
  if (app.pages.isOpen) return app.pages.press(key, intent, isHeld) || (!isHeld && adjustApp(app, intent));
  return (!isHeld && adjustApp(app, intent)) || (app.stage?.press(key, intent, isHeld) ?? false);
}

/** The intents that work on every screen. */
function adjustApp(app: App, intent: Intent | undefined): boolean {
  const { host, options, stage } = app;
  if (intent === "full_screen" && host.toggleFullScreen) host.toggleFullScreen();
  else if (intent === "tiles" && host.isGraphical) app.setOptions({ tiles: !options.tiles });
  else if (intent === "mute" && host.isGraphical) {
    app.setOptions({ sound: !options.sound });
    if (stage !== undefined) tell(stage.run, line(options.sound ? "Sound is off." : "Sound is on.", "hint"));
  } else return false;
  return true;
}

function route(app: App, command: Command): void {
  const { pages, stage } = app;
  switch (command.type) {
    case "choose":
      pages.choose(command.index);
      break;
    case "adjust":
      pages.choose(command.index, command.by);
      break;
    case "focus":
      pages.focus(command.index);
      break;
    case "type":
      pages.type(command.text);
      break;
    case "back":
      pages.back();
      break;
    case "set_options":
      app.setOptions(command.options);
      break;
    case "refresh":
      refresh(app);
      break;
    case "export_save":
      if (stage !== undefined)
        exportFile(app, fileNameOf(app, startOf(stage.run), "save.json"), writeRun(stage.run));
      break;
    case "start":
      start(app, command.seed, command.classId);
      break;
    case "continue":
      afterSaving(app, "The save can't be read", () => resume(app));
      break;
    case "practice":
      afterSaving(app, "The run can't be started", async () => (await onDemand()).practice(app, command));
      break;
    case "watch_player":
      afterSaving(app, "That can't be watched", async () => (await onDemand()).watchPlayer(app, command));
      break;
    case "open_file":
      afterSaving(app, CANNOT_OPEN, async () => (await onDemand()).openFile(app, command.text));
      break;
    default:
      if (command.type === "intent" && adjustApp(app, command.intent)) break;
      // An action may be the answer to the question on the page.
      if (!pages.isOpen || command.type === "act") stage?.send(command);
  }
}

function onDemand(): Promise<typeof import("./on-demand.js")> {
  return import("./on-demand.js");
}

function leave(app: App): void {
  afterSaving(app, "The title can't be shown", async () => {
    if (app.setup.skipsTitle) return app.host.quit?.();
    app.shelf.release();
    return showTitle(app);
  });
}
