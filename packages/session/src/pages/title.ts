import { behaviorOf, type ClassKind, type GameData, statsIn, storyOf, USUAL_SPEED } from "@amulets/content";
import { heroSprite, itemName, nameOfRecord, rangeText } from "@amulets/renderers";
import type { App } from "../app.js";
import { natureLines, speedLines } from "../describe/behavior.js";
import { line } from "../describe/lines.js";
import { modsLines, progressOf } from "../describe/status.js";
import { dailySeed, parseSeed, SEED_RULE } from "../seeds.js";
import type { Description } from "../state.js";
import type { Slot } from "../storage/shelf.js";
import { openScores, openSidePage } from "./open-side-page.js";
import { otherRunEntry } from "./other-runs.js";
import type { Entry, PageMaker, Sheet } from "./page-stack.js";
import { exportStoredEntry, openFileEntry } from "./sharing.js";

export function titlePage(app: App): Sheet {
  const { slot, others } = app.saves;
  const { pages, exits, host, setup } = app;
  const { title, premise } = storyOf(setup.data);
  const daily = dailySeed(host.now());
  const mods = modsLines(app.origin).map((text) => line(text, "notable"));
  const fault =
    slot.type === "unreadable" ? [line(`${slot.fault} It has been left as it is.`, "warning")] : [];
  const resume = ({ game: { view } }: Extract<Slot, { type: "run" }>["run"]): Entry => ({
    label: view.ending ? "See how your last run ended" : "Continue",
    key: "c",
    note: progressOf(view),
    run: (): void => exits.send({ type: "continue" }),
  });
  return {
    id: "title",
    title,
    subtitle: premise,
    isRoot: true,
    sections: [...mods, ...fault].map((each) => ({ lines: [each] })),
    entries: [
      ...(slot.type === "run" ? [resume(slot.run)] : []),
      ...others.map((other) => otherRunEntry(app, other)),
      { label: "New game", key: "n", run: (): void => exits.send({ type: "start" }) },
      {
        label: "Daily seed",
        key: "d",
        note: `${daily}`,
        run: (): void => exits.send({ type: "start", seed: daily }),
      },
      { label: "Play a seed", key: "e", run: (): void => pages.open(seedPage(app)) },
      ...watchEntry(app),
      { label: "High scores", key: "s", run: (): void => openScores(app) },
      { label: "How to play", key: "?", run: (): void => openSidePage(app, ({ helpPage }) => helpPage(app)) },
      {
        label: "Options",
        key: "o",
        run: (): void => openSidePage(app, ({ optionsPage }) => optionsPage(app)),
      },
      ...openFileEntry(app, "Open a save or a replay"),
      ...(slot.type === "empty" ? [] : exportStoredEntry(app, app.shelf.slotName)),
      ...(host.quit ? [{ label: "Quit", key: "q", run: (): void => host.quit?.() }] : []),
    ],
  };
}

export function classesPage(app: App, seed: number | undefined): Sheet {
  const { data } = app.setup;
  return {
    id: "classes",
    title: storyOf(data).classPrompt,
    subtitle:
      [...(seed === undefined ? [] : [`Seed ${seed}`]), ...modsLines(app.origin)].join(". ") || undefined,
    entries: data.classes.map((kind, index) => ({
      label: kind.name,
      key: `${index + 1}`,
      sprite: heroSprite(kind),
      note: kind.about,
      detail: describeClass(data, kind),
      run: (): void => app.exits.send({ type: "start", seed, classId: kind.id }),
    })),
  };
}

function describeClass(data: GameData, kind: ClassKind): Description {
  const behavior = behaviorOf(data);
  const stats = [...behavior.stats.values()].flatMap((stat) => {
    const own = statsIn(kind).find(({ id }) => id === stat.id)?.amount;
    const isTold = stat.shown && !["health", "max_health", "strength", "defense"].includes(stat.id);
    return isTold ? `, ${nameOfRecord(stat).toLowerCase()} ${own ?? stat.start}` : [];
  });
  const health = kind.rolledHp ? (kind.rolledHp.formula ?? rangeText(kind.rolledHp)) : kind.hp;
  const kit = kind.kit.flatMap(({ id, count, variant }) => {
    const item = data.items.find((each) => each.id === id);
    if (item === undefined) return [];
    const {
      plus,
      hitPlus,
      traits,
      cursed = false,
      count: found,
    } = behavior.variants.get(variant ?? "") ?? {};
    const plusses = { bonus: plus?.low ?? 0, hitPlus: hitPlus?.low, traits, cursed };
    // A plus that is rolled can't be told yet.
    const isHidden = [plus, hitPlus].some((each) => each && each.low !== each.high) || !variant || undefined;
    const { type, family } = item;
    const name = itemName(
      { type, family, kind: item, look: undefined, count: found?.high ?? count, ...plusses, isHidden },
      behavior,
    );
    return found && found.low < found.high ? `${found.low}–${name}` : name;
  });
  return {
    title: kind.name,
    sprite: heroSprite(kind),
    lines: [
      line(`Health ${health}, strength ${kind.strength}, defense ${kind.defense}${stats.join("")}.`),
      line(`Starts with: ${kit.join(", ") || "nothing"}.`),
      ...speedLines(kind.speed ?? USUAL_SPEED),
      ...natureLines(kind, behavior, "you"),
    ],
  };
}

function withSeed(app: App, typed: string, use: (seed: number) => void): void {
  const seed = parseSeed(typed);
  if (seed === undefined) app.pages.notify(line(SEED_RULE, "warning"));
  else use(seed);
}

function seedPage(app: App): PageMaker {
  return (typed) => ({
    id: "seed",
    title: "Play a seed",
    subtitle: "The same seed gives everyone the same start.",
    field: { label: "Seed", isNumeric: true },
    entries: [
      {
        label: "Play",
        run: (): void => withSeed(app, typed, (seed) => app.exits.send({ type: "start", seed })),
      },
    ],
  });
}

function watchEntry(app: App): Entry[] {
  const players = Object.keys(app.setup.players ?? {});
  const { classes } = app.setup.data;
  const chosen = { player: 0, class: 0 };
  const setting = (label: string, name: keyof typeof chosen, values: readonly string[]): Entry => ({
    label,
    value: values[chosen[name]],
    adjust(by): void {
      chosen[name] = (chosen[name] + by + values.length) % values.length;
    },
  });
  const watch = (seed: number): void =>
    app.exits.send({
      type: "watch_player",
      start: { seed, classId: classes[chosen.class]!.id },
      player: players[chosen.player]!,
    });
  const page: PageMaker = (typed) => ({
    id: "watch",
    title: "Watch a bot",
    subtitle: "It gives its reason for every move, and you can take over.",
    field: { label: "Seed", isNumeric: true },
    entries: [
      { label: "Watch", run: (): void => withSeed(app, typed, watch) },
      setting("Player", "player", players),
      setting(
        "Class",
        "class",
        classes.map(({ name }) => name),
      ),
    ],
  });
  return players.length === 0
    ? []
    : [{ label: "Watch a bot", key: "w", run: (): void => app.pages.open(page, `${app.host.randomSeed()}`) }];
}
