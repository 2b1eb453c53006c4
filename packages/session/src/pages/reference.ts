import { behaviorOf, storyOf } from "@amulets/content";
import { CONTROLS, type Intent, keysFor, labelOfKey, textOfLine, verbOf } from "@amulets/renderers";
import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import { hasSpells, hasUseFor } from "../play/repertoire.js";
import type { Run } from "../play/run.js";
import { hasStairsUp } from "../play/stairs.js";
import type { Section } from "../state.js";
import { watchKeys } from "../watch/controls.js";
import { discoveriesPage, discoveriesTitle } from "./discoveries.js";
import { legendOf } from "./legend.js";
import type { Entry, Sheet } from "./page-stack.js";

/** Opens the page that an intent asks for, if it is one that is only read. */
export function openReference(app: App, run: Run, intent: Intent | undefined): boolean {
  if (intent === "help") app.pages.open(() => helpPage(app));
  else if (intent === "messages") app.pages.open(() => messagesPage(run));
  else if (intent === "known")
    app.pages.open(() => ({ ...discoveriesPage(run.game.view), entries: [journalEntry(app, run)] }));
  else return false;
  return true;
}

export function journalEntry(app: App, { game }: Run): Entry {
  const open = async (): Promise<void> => {
    const { journalPage } = await import("../journal/journal-page.js");
    app.pages.open(() => journalPage(app, game.view));
  };
  return { label: "Journal", run: (): void => app.task("The journal can't be opened", open) };
}

/** The intents that mean something in this app and this game. */
export function intentsOf({ host, setup }: App): Intent[] {
  const absent: Intent[] = [
    ...(host.isGraphical ? [] : (["mute", "tiles"] as const)),
    ...(host.toggleFullScreen ? [] : (["full_screen"] as const)),
  ];
  return (Object.keys(CONTROLS) as Intent[]).filter(
    (intent) => !absent.includes(intent) && hasUseFor(setup.data, intent),
  );
}

/** What an intent does in this game. */
export function labelOf({ setup: { data } }: App, intent: Intent): string {
  const { label } = CONTROLS[intent];
  if (intent === "known") return discoveriesTitle(behaviorOf(data));
  const device = intent === "cast" ? data.items.find(({ type }) => type === "device") : undefined;
  if (device === undefined) return label;
  const zap = `${verbOf(device, behaviorOf(data))} something with charges`;
  return hasSpells(data, data.classes) ? `${label}, or ${zap.toLowerCase()}` : zap;
}

export function keysText(app: App, intent: Intent): string {
  return keysFor(intent, app.options.keys).map(labelOfKey).join("  ") || "none";
}

export function helpPage(app: App): Sheet {
  const behavior = behaviorOf(app.setup.data);
  const { goal } = storyOf(behavior);
  const pointer: Section = {
    heading: "Mouse and touch",
    table: {
      rows: [
        ["Tap the map", "Walk there. With a monster in sight, step or attack."],
        ["Tap yourself", "Pick up, take the stairs, or wait."],
        ["Hold or hover", "Look at what is there."],
        ["While aiming", "Tap to aim, and tap again to shoot."],
      ].map((cells) => ({ cells })),
    },
  };
  return {
    id: "help",
    title: "How to play",
    sections: [
      {
        lines: [
          line(
            `${goal} ${hasStairsUp(behavior) ? "Death" : "Stairs lead only down, and death"} is final.`,
            "notable",
          ),
          line("Nothing moves until you do. Move into a monster to attack it, or into a door to open it."),
          line(
            "Fight in doorways, rest between fights, and use what you find. If there seems to be no way on, search along the walls.",
          ),
        ],
      },
      ...(app.host.isGraphical ? [pointer] : []),
      {
        heading: "Keys",
        table: {
          rows: intentsOf(app).map((intent) => ({ cells: [labelOf(app, intent), keysText(app, intent)] })),
        },
      },
      { heading: "While watching", table: { rows: watchKeys().map((cells) => ({ cells })) } },
      legendOf(behavior),
    ],
  };
}

function messagesPage({ log }: Run): Sheet {
  const lines = log.toReversed().map((each) => line(textOfLine(each), each.tone));
  return { id: "messages", title: "Past messages", subtitle: "The latest first", sections: [{ lines }] };
}
