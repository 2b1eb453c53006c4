import { classicPlayer, type PlayerKind } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import type { Placement } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import {
  type Command,
  type Cues,
  memoryStore,
  openSession,
  type Page,
  type PlayState,
  type Session,
  type SessionSetup,
} from "../index.js";

/** A person at a session, with a clock that runs only when asked. */
export interface Sitting {
  readonly session: Session;
  readonly play: PlayState;
  readonly page: Page;
  readonly lastLine: string;
  readonly cues: Cues[];
  readonly exported: Map<string, string>;
  press(...keys: string[]): Promise<void>;
  send(command: Command): Promise<void>;
  choose(label: string): Promise<void>;
  /** Fires this many timers, or all that there ever are. */
  tick(count?: number): Promise<void>;
}

const CONTENT: GameData = testContent();
let seedsGiven: number = 100;

export async function sit(setup: Partial<SessionSetup> = {}): Promise<Sitting> {
  const timers = new Set<() => void>();
  const exported = new Map<string, string>();
  const cues: Cues[] = [];
  const session = await openSession({
    data: CONTENT,
    store: memoryStore(),
    game: "test",
    players: { classic: async (): Promise<PlayerKind> => classicPlayer },
    host: {
      now: () => new Date(2030, 0, 2, 12, 4, 5),
      randomSeed: () => ++seedsGiven,
      schedule(callback): () => void {
        timers.add(callback);
        return (): void => void timers.delete(callback);
      },
      exportFile: async (name, text) => void exported.set(name, text),
      linkTo: ({ seed, classId }) => `?seed=${seed}&class=${classId}`,
      isGraphical: true,
    },
    ...setup,
  });
  session.subscribe((each) => cues.push(each));
  const send = (command: Command): Promise<void> => {
    session.send(command);
    return session.settled();
  };
  const sitting: Sitting = {
    session,
    cues,
    exported,
    send,
    get play(): PlayState {
      return session.state.play!;
    },
    get page(): Page {
      return session.state.page!;
    },
    get lastLine(): string {
      return this.play.log.at(-1)!.text;
    },
    press(...keys: string[]): Promise<void> {
      for (const key of keys) session.press({ key });
      return session.settled();
    },
    choose(label: string): Promise<void> {
      const index = this.page.choices.findIndex((choice) => choice.label.includes(label));
      if (index < 0) throw new Error(`"${this.page.title}" offers no "${label}"`);
      return send({ type: "choose", index });
    },
    tick(count: number = Number.POSITIVE_INFINITY): Promise<void> {
      let fired = 0;
      for (const timer of timers) {
        if (fired++ >= count) break;
        timers.delete(timer);
        timer();
      }
      return session.settled();
    },
  };
  return sitting;
}

const LEGEND: Readonly<Record<string, Placement>> = {
  m: { monster: "imp", state: "hunting" },
  p: { monster: "post" },
  "!": { item: "tonic" },
  ")": { item: "hexblade" },
  "^": { trap: "dart" },
  F: { item: "fireball" },
  I: { item: "identify" },
  A: { item: "amulet" },
};

/** A practice run on drawn rows, which are walled in. */
export async function sitAt(
  rows: string | string[],
  classId: string = "plain",
  setup?: Partial<SessionSetup>,
  legend: Readonly<Record<string, Placement>> = {},
): Promise<Sitting> {
  const sitting = await sit(setup);
  const walled = ["", ...[rows].flat().map((row) => `#${row}`)];
  await sitting.send({
    type: "practice",
    start: { seed: 1, classId, drawing: { rows: walled, legend: { ...LEGEND, ...legend } } },
  });
  return sitting;
}

/** A cell of those rows, from 0. */
export function cellAt(x: number, y: number = 0): Cell {
  return (y + 1) * CONTENT.rules.mapWidth + x + 1;
}

/** A file's text, from records with "; " between their keys. */
export function records(...lines: string[]): string {
  return `${lines.join("\n").replaceAll("; ", "\n")}\n`;
}

/** The lines on the topmost thing in a cell of the first row. */
export async function lookAt(me: Sitting, x: number): Promise<string[]> {
  await me.send({ type: "hover", cell: cellAt(x) });
  return me.play.look![0]!.lines.map(({ text }) => text);
}

/** What the last action logged. */
export function news(me: Sitting): string[] {
  return me.play.log.filter(({ isNew }) => isNew).map(({ text }) => text);
}

export function textOf({ title, subtitle, sections, notice }: Page): string {
  const parts = sections.flatMap(({ lines = [], table, verbatim }) => [
    ...lines.map(({ text }) => text),
    ...(table?.rows.map(({ cells }) => cells.join(" ")) ?? []),
    verbatim,
  ]);
  return [title, subtitle, ...parts, notice?.text].filter(Boolean).join("\n");
}
