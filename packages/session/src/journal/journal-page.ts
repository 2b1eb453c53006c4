import {
  type Behavior,
  explainField,
  explainTerrain,
  type GameData,
  groundName,
  type ItemKind,
} from "@amulets/content";
import type { GameView } from "@amulets/engine";
import { capitalized, featureOf, fieldLookOf, monsterSprite, wordsOfStatus } from "@amulets/renderers";
import type { App } from "../app.js";
import { namedLines, natureLines, partsOf } from "../describe/behavior.js";
import { explained } from "../describe/ground.js";
import { describeItem } from "../describe/items.js";
import { flavorOf, line } from "../describe/lines.js";
import { describeTrap } from "../describe/look.js";
import type { Entry, Sheet } from "../pages/page-stack.js";
import type { Description } from "../state.js";
import { entryFor } from "./journal.js";
import type { Subject, Subjects } from "./sights.js";

interface Chapter<Kind> {
  readonly title: string;
  kindsIn(data: GameData, behavior: Behavior): readonly Kind[];
  describe(kind: Kind, view: GameView): Description;
}

const CHAPTERS: { readonly [Each in Subject]: Chapter<Subjects[Each]> } = {
  terrain: {
    title: "The ground",
    kindsIn: ({ terrains = [] }) => terrains,
    describe: (kind, { behavior }) => ({
      title: capitalized(groundName(kind)),
      sprite: featureOf(kind),
      lines: explained(kind, explainTerrain(kind, behavior)),
    }),
  },
  field: {
    title: "The air",
    kindsIn: ({ fields = [] }) => fields,
    describe: (kind, { behavior }) => ({
      title: capitalized(groundName(kind)),
      sprite: fieldLookOf(kind),
      lines: explained(kind, explainField(kind, behavior)),
    }),
  },
  monster: {
    title: "Monsters",
    kindsIn: ({ monsters }) => monsters,
    describe: (kind, { behavior }) => ({
      title: capitalized(kind.name),
      sprite: monsterSprite(kind),
      lines: [...flavorOf(kind), ...natureLines(kind, behavior, "it")],
    }),
  },
  item: { title: "Items", kindsIn: ({ items }) => items, describe: describeKindOfItem },
  trap: {
    title: "Traps",
    kindsIn: ({ traps }) => traps,
    describe: (kind, view) => describeTrap(view, { kind }),
  },
  status: {
    title: "Statuses",
    kindsIn: (_, { statuses }) => [...statuses.values()],
    describe: (kind, { behavior }) => ({
      title: wordsOfStatus(kind).label,
      sprite: undefined,
      lines: namedLines(undefined, kind.description, partsOf(kind, { behavior, self: "you" })),
    }),
  },
};

/** All that the player has met in this game, over every run. It gives away nothing of what a look hides in this one. */
export function journalPage(app: App, view: GameView): Sheet {
  return {
    id: "journal",
    title: "Journal",
    subtitle: "What you have met, in this run and all before it",
    entries: (Object.keys(CHAPTERS) as Subject[]).flatMap((subject) => chapterEntry(app, view, subject)),
  };
}

function chapterEntry<Each extends Subject>(app: App, view: GameView, subject: Each): Entry | [] {
  const { title, kindsIn, describe }: Chapter<Subjects[Each]> = CHAPTERS[subject];
  const all = kindsIn(app.setup.data, view.behavior);
  const met = all.filter(({ id }) => app.preferences.current.journal.includes(entryFor(app, subject, id)));
  if (all.length === 0) return [];
  // Some statuses are only ever a monster's, so there is no whole to count toward.
  const note = subject === "status" ? `${met.length}` : `${met.length} of ${all.length}`;
  const open = (): void => {
    const entries = met
      .map((kind) => describe(kind, view))
      .sort((a, b) => a.title.localeCompare(b.title, "en"))
      .map(({ lines, ...rest }): Entry => {
        const detail = {
          ...rest,
          lines: lines.length > 0 ? lines : [line("Nothing more is known.", "hint")],
        };
        return { label: detail.title, sprite: detail.sprite, detail };
      });
    app.pages.open(() => ({ id: "journal", title, subtitle: `You have met ${note}`, entries }));
  };
  return { label: title, note, disabled: met.length === 0, run: open };
}

function describeKindOfItem(kind: ItemKind, view: GameView): Description {
  const { type, family } = kind;
  return describeItem(view, { type, family, kind, look: undefined, count: 1, bonus: 0, cursed: false });
}
