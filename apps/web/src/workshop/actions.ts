import type { GameData } from "@amulets/content";
import type { CustomStart } from "@amulets/engine/inspect";
import {
  fileOf,
  kindsIn,
  type Location,
  locate,
  optionsFor,
  packProject,
  type Subject,
  type TestRoomOptions,
  testRoom,
  withAbility,
} from "@amulets/workshop";
import { saveFile } from "../shared/save-file.js";
import type { Desk, Trial } from "./desk.js";
import { fetchAsset } from "./host/assets.js";

const TRIED_IN_A_ROOM: readonly string[] = [
  "monster",
  "item",
  "trap",
  "family",
  "variant",
  "terrain",
  "field",
];

export function goTo({ show }: Desk, location: Location): void {
  show({ file: location.file, errand: { type: "go", location }, pane: "editor" });
}

export function goToRecord(desk: Desk, subject: Subject): void {
  const { check, project, base } = desk.state;
  const location = locate(check, subject, project.files, project.kind === "mod" ? base.files : {});
  const { name } = fileOf(subject.collection);
  if (location) goTo(desk, location);
  else if (subject.id === "") goTo(desk, { file: { ...desk.view.file, name } });
  // A built-in record has no text to go to.
  else desk.show({ subject, tool: "preview", pane: "tools" });
}

/** Opens the project's own file at a record's key, writing it there first if need be. */
export function changeRecord({ show }: Desk, subject: Subject, key?: string): void {
  const file = { name: fileOf(subject.collection).name, layer: "own" } as const;
  show({ file, errand: { type: "change", subject, key }, pane: "editor" });
}

/** Until one is chosen, it is a class that the project adds, if there is one. */
export function chosenClass({ view, state }: Desk, { classes }: GameData): string {
  const inBase = kindsIn(state.baseline.partial, "class");
  const added = classes.find(({ id }) => !inBase.has(id));
  return (classes.find(({ id }) => id === view.classId) ?? added ?? classes[0])?.id ?? "";
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

/** Starts an unscored run of the project, if it has no mistakes. */
export function practice(
  desk: Desk,
  title: string,
  start: Partial<CustomStart> = {},
  data: GameData | undefined = desk.state.check.data,
): void {
  if (!data) {
    const text = "The game can't be played until its mistakes are mended.";
    desk.workshop.tell({ tone: "error", text, isUntilMended: true });
    return;
  }
  const trialAs = (classId: string): Trial => ({
    title,
    data,
    command: { type: "practice", start: { seed: randomSeed(), ...start, classId } },
    again: (other) => trialAs(other ?? classId),
  });
  desk.show({ trial: trialAs(start.classId ?? chosenClass(desk, data)) });
}

/** Plays whatever best shows a record off: a room with it, its class, or else the game from the start. */
export function tryOut(desk: Desk, subject: Subject | undefined, options: TestRoomOptions = {}): void {
  const { data } = desk.state.check;
  const kind = data && subject && kindsIn(data, subject.collection).get(subject.id);
  if (kind && TRIED_IN_A_ROOM.includes(subject.collection)) {
    const hint = subject.collection === "trap" ? ", hidden a few steps east" : "";
    practice(desk, `Test room: ${kind.name}${hint}`, testRoom(data, subject, options));
  } else if (kind && subject.collection === "ability") {
    const room = testRoom(data, subject, { withFoe: true });
    practice(desk, `Test room: ${kind.name}`, room, withAbility(data, subject.id));
  } else {
    practice(desk, "From floor 1", kind && subject.collection === "class" ? { classId: subject.id } : {});
  }
}

export async function download({ workshop, state: { check } }: Desk): Promise<void> {
  const project = workshop.forDownload();
  const name = `${project.name}.zip`;
  try {
    saveFile(name, await packProject(project, fetchAsset), "application/zip");
    const command = !check.data ? "check" : project.kind === "mod" ? "compare" : "bot";
    const text = `Downloaded ${name}${check.data ? "" : ", mistakes and all"}. On the command line:`;
    workshop.tell({ tone: "info", text, details: [`amulets ${command} ${optionsFor(project)}`] });
  } catch (error) {
    workshop.tell({ tone: "error", text: `Couldn't download ${name}: ${(error as Error).message}` });
  }
}
