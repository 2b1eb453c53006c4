import { canRebind, type Intent, intentOfKey, labelOfKey, rebind } from "@amulets/renderers";
import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import type { Options } from "../state.js";
import { intentsOf, keysText, labelOf } from "./help.js";
import type { Entry, Sheet } from "./page-stack.js";

export function optionsPage(app: App): Sheet {
  const { options, host } = app;
  const flag = (
    label: string,
    name: Exclude<keyof Options, "volume" | "keys">,
    [on, off] = ["on", "off"],
  ): Entry => ({
    label,
    value: options[name] ? on : off,
    adjust: (): void => app.setOptions({ [name]: !options[name] }),
  });
  const graphical: Entry[] = [
    flag("Map", "tiles", ["tiles", "glyphs"]),
    flag("Sound", "sound"),
    {
      label: "Volume",
      value: `${options.volume}`,
      adjust: (by): void => app.setOptions({ volume: options.volume + by * 10 }),
      run: (): void => app.setOptions({ volume: (options.volume + 10) % 110 }),
    },
    flag("Screen shake", "shake"),
  ];
  return {
    id: "options",
    title: "Options",
    entries: [
      ...(host.isGraphical ? graphical : []),
      flag("Explore picks things up", "fetchLoot"),
      flag("Hints", "hints"),
      {
        label: "Give the hints again",
        run(): void {
          app.setOptions({ hints: true });
          app.preferences.change((old) => ({ ...old, hintsGiven: [] }));
          app.pages.notify(line("Each hint will be given once more.", "good"));
        },
      },
      ...(host.toggleFullScreen
        ? [{ label: "Full screen", run: (): void => host.toggleFullScreen?.() }]
        : []),
      { label: "Keys", run: (): void => app.pages.open(() => keysPage(app)) },
    ],
  };
}

function keysPage(app: App): Sheet {
  return {
    id: "keys",
    title: "Keys",
    subtitle: "Choose a command, then press the key you want for it.",
    entries: [
      ...intentsOf(app).map((intent) => ({
        label: labelOf(app, intent),
        note: keysText(app, intent),
        run: (): void => app.pages.open(() => pressKeyPage(app, intent)),
      })),
      { label: "Restore the usual keys", run: (): void => app.setOptions({ keys: {} }) },
    ],
  };
}

function pressKeyPage(app: App, intent: Intent): Sheet {
  const label = labelOf(app, intent);
  return {
    id: "press_key",
    title: `Press a key for: ${label}`,
    subtitle: `It has ${keysText(app, intent)}`,
    onKey(key: string): boolean {
      if (!canRebind(key)) {
        app.pages.notify(line(`${labelOfKey(key)} can't be changed. Press another key.`, "warning"));
        return key === "Enter";
      }
      const loser = intentOfKey(key, app.options.keys);
      app.setOptions(({ keys }) => ({ keys: rebind(keys, intent, key) }));
      app.pages.close();
      const isBound = intentOfKey(key, app.options.keys) === intent;
      const moved =
        loser && loser !== intent ? ` ${labelOf(app, loser)} is now on ${keysText(app, loser)}.` : "";
      const result = isBound
        ? `now means: ${label}.${moved}`
        : "is the only key of another command. Give that one a second key first.";
      app.pages.notify(line(`${labelOfKey(key)} ${result}`, isBound ? "good" : "warning"));
      return true;
    },
  };
}
