import { storyOf } from "@amulets/content";
import type { RunStart } from "@amulets/engine";
import type { App } from "../app.js";
import { line, messageOf } from "../describe/lines.js";
import type { Run } from "../play/run.js";
import type { Entry } from "./page-stack.js";

export const CANNOT_OPEN: string = "That file can't be opened";

export function startOf({ game }: Run): RunStart {
  return { seed: game.seed, classId: game.view.hero.classKind.id };
}

/** "amulets-42-diver.save.json" */
export function fileNameOf(app: App, { seed, classId }: RunStart, ending: string): string {
  return `${stemOf(app)}-${seed}-${classId}.${ending}`;
}

/** The game's title, as any file system takes it. */
function stemOf({ setup }: App): string {
  return (
    storyOf(setup.data)
      .title.toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "game"
  );
}

export function exportFile(app: App, name: string, text: string | Promise<string>): void {
  app.task("The file can't be written", async () => {
    const place = await app.host.exportFile?.(name, await text);
    const notice = line(`Exported as ${place ?? name}`, "good");
    if (app.pages.isOpen) app.pages.notify(notice);
    else app.pages.open(() => ({ id: "notice", title: "Exported", sections: [{ lines: [notice] }] }));
  });
}

/** A choice that hands over a file, where the app can. */
export function exportEntry(
  app: App,
  label: string,
  name: string,
  text: () => string | Promise<string>,
): Entry[] {
  return app.host.exportFile ? [{ label, run: (): void => exportFile(app, name, text()) }] : [];
}

/** The same for a save in the store. It is read when it is chosen, since another tab may be playing it. */
export function exportStoredEntry(app: App, storedName: string): Entry[] {
  return exportEntry(app, "Export the save", `${stemOf(app)}.save.json`, async () => {
    const text = await app.setup.store.read(storedName);
    if (text === undefined) throw new Error("That run is over, so its save is gone.");
    return text;
  });
}

/** A choice that copies a run's link, or failing that shows it. */
export function linkEntry(app: App, start: RunStart): Entry[] {
  const { host, pages } = app;
  const link = host.linkTo?.(start);
  if (link === undefined) return [];
  if (host.copyText === undefined)
    return [{ label: "Share this seed", run: (): void => pages.notify(line(link, "notable")) }];
  const copy = (): void => {
    // Called now, since a browser allows it only during the click.
    const copied = host.copyText?.(link).then(
      () => line(`Copied: ${link}`, "good"),
      () => line(link, "notable"),
    );
    void copied?.then((notice) => app.handle(() => pages.notify(notice)));
  };
  return [{ label: "Copy this seed's link", run: copy }];
}

/** A choice that asks for a save or a replay, and opens it. */
export function openFileEntry(app: App, label: string): Entry[] {
  const { host, pages, exits } = app;
  const fail = (error: unknown): void =>
    pages.notify(line(`That can't be read: ${messageOf(error)}`, "warning"));
  // Not a task: a file picker may stay open, or be dismissed without a word.
  const pick = (): void =>
    void host.pickFile?.().then(
      (text) => text !== undefined && app.handle(() => exits.send({ type: "open_file", text })),
      (error: unknown) => app.handle(() => fail(error)),
    );
  const read = (path: string): void =>
    app.task("That can't be read", async () =>
      host.readFile?.(path).then((text) => exits.send({ type: "open_file", text }), fail),
    );
  const askForPath = (): void =>
    pages.open((typed) => ({
      id: "file",
      title: label,
      field: { label: "Path", isNumeric: false },
      entries: [{ label: "Open", disabled: typed.trim() === "", run: (): void => read(typed.trim()) }],
    }));
  if (host.pickFile) return [{ label, run: pick }];
  return host.readFile ? [{ label, run: askForPath }] : [];
}
