import type { GameView } from "@amulets/engine";
import {
  CONTROLS,
  type Intent,
  itemName,
  itemSprite,
  keysFor,
  labelOfKey,
  textOfLine,
} from "@amulets/renderers";
import type { App } from "../app.js";
import { effectLines } from "../describe/behavior.js";
import { line } from "../describe/lines.js";
import type { Run } from "../play/run.js";
import type { Section } from "../state.js";
import { watchKeys } from "../watch/controls.js";
import type { Sheet } from "./page-stack.js";

/** Opens the page that an intent asks for, if it is one that is only read. */
export function openReference(app: App, run: Run, intent: Intent | undefined): boolean {
  if (intent === "help") app.pages.open(() => helpPage(app));
  else if (intent === "messages") app.pages.open(() => messagesPage(run));
  else if (intent === "known") app.pages.open(() => knownPage(app, run.game.view));
  else return false;
  return true;
}

/** The intents that mean something in this app. */
export function intentsOf({ host }: App): Intent[] {
  const absent: Intent[] = [
    ...(host.isGraphical ? [] : (["mute", "tiles"] as const)),
    ...(host.toggleFullScreen ? [] : (["full_screen"] as const)),
  ];
  return (Object.keys(CONTROLS) as Intent[]).filter((intent) => !absent.includes(intent));
}

export function keysText(app: App, intent: Intent): string {
  return keysFor(intent, app.options.keys).map(labelOfKey).join("  ") || "none";
}

export function helpPage(app: App): Sheet {
  const { amuletFloors } = app.setup.data.rules;
  const goal = `Take the Amulet from ${amuletFloors.length === 1 ? "floor" : "each of floors"} ${amuletFloors.join(", ")} to win.`;
  const pointer: Section = {
    heading: "Mouse and touch",
    table: {
      rows: [
        ["Tap the map", "Walk there. With a monster in sight, step or attack."],
        ["Tap yourself", "Pick up, go down the stairs, or wait."],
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
          line(`${goal} Stairs lead only down, and death is final.`, "notable"),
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
          rows: intentsOf(app).map((intent) => ({ cells: [CONTROLS[intent].label, keysText(app, intent)] })),
        },
      },
      { heading: "While watching", table: { rows: watchKeys().map((cells) => ({ cells })) } },
      {
        heading: "Glyphs",
        table: {
          rows: [
            ["@", "You. Letters are monsters."],
            ["! ?", "A potion, a scroll"],
            [") [ } |", "A weapon, armor, a bow, missiles"],
            ['$ "', "Gold, an Amulet"],
            ["+ ' > ^", "A closed door, an open one, stairs, a trap"],
          ].map((cells) => ({ cells })),
        },
      },
    ],
  };
}

function messagesPage({ log }: Run): Sheet {
  const lines = log.toReversed().map((each) => line(textOfLine(each), each.tone));
  return { id: "messages", title: "Past messages", subtitle: "The latest first", sections: [{ lines }] };
}

function knownPage(app: App, view: GameView): Sheet {
  const sections = (["potion", "scroll"] as const).map((type): Section => {
    const rows = view.identified.flatMap((item) => {
      const { kind, look } = item;
      if (kind?.type !== type) return [];
      const cells = [
        itemName({ ...item, count: 1 }),
        look?.name ?? "",
        effectLines(view, kind.effect)
          .map(({ text }) => text)
          .join(" "),
      ];
      return { cells, sprite: itemSprite(item) };
    });
    const total = app.setup.data.items.filter((kind) => kind.type === type).length;
    const heading = `${type === "potion" ? "Potions" : "Scrolls"}: ${rows.length} of ${total}`;
    if (rows.length === 0) return { heading, lines: [line("None yet.", "hint")] };
    return { heading, table: { columns: ["Kind", type === "potion" ? "Color" : "Title", "Effect"], rows } };
  });
  return { id: "known", title: "Known potions and scrolls", sections };
}
