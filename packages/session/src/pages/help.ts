import { behaviorOf, storyOf } from "@amulets/content";
import { CONTROLS, type Intent, keysFor, labelOfKey, verbOf } from "@amulets/renderers";
import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import { hasSpells, hasUseFor } from "../play/repertoire.js";
import { hasStairsUp } from "../play/stairs.js";
import type { Section } from "../state.js";
import { watchKeys } from "../watch/controls.js";
import { discoveriesTitle } from "./discoveries.js";
import { legendOf } from "./legend.js";
import type { Sheet } from "./page-stack.js";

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
