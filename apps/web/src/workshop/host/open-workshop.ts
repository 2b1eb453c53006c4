import { loadContent } from "@amulets/content";
import { assetFinder, assetsNamedIn, type GameBundle, sourceOf, unpackFolder } from "@amulets/site";
import { type Folder, folderOf, isModLink, Workshop } from "@amulets/workshop";
import { askToPersist, storageName } from "../../shared/storage.js";
import { queryFor, UNKNOWN_GAME } from "../../shared/which-game.js";
import { survey } from "../workers/survey.js";
import { openProjectStore } from "./project-store.js";
import { schedule } from "./schedule.js";

/** The workshop over this browser's storage, at the project that was last open, or at the link's. */
export async function openWorkshop(
  bundle: GameBundle,
  iconNames: readonly string[] | undefined,
): Promise<Workshop> {
  const space = await storageName(bundle, "workshop", {
    nameAt: (path) => `amulets-workshop ${path} ${bundle.game.id}`,
  });
  const otherTabs = new BroadcastChannel(space);
  const [lastKey, rescuePrefix] = [`${space} last`, `${space} rescue `];
  const rescueKeys =
    inStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(rescuePrefix))) ?? [];
  const workshop = await Workshop.open(
    {
      site: siteFolder(bundle),
      hasOwnGame: !bundle.isShipped || bundle.mods.length > 0,
      store: openProjectStore(space, () => otherTabs.postMessage("written")),
      icons: iconNames && new Set(iconNames),
      slowWarnings: (data) => survey("trialFloors", data),
      schedule,
      newId,
    },
    {
      last: inStorage((storage) => storage.getItem(lastKey)) ?? undefined,
      rescued: rescueKeys.flatMap((key) => inStorage((storage) => storage.getItem(key)) ?? []),
    },
  );

  const ownRescueKey = rescuePrefix + newId();
  const noteState = (): void => {
    const { project, storage: status, visit } = workshop.state;
    if (!visit && isModLink(location.hash))
      history.replaceState(history.state, "", location.pathname + queryFor(bundle));
    if (status !== "unkept") inStorage((storage) => storage.setItem(lastKey, project.id));
    if (status !== "saved") return;
    askToPersist();
    for (const key of [ownRescueKey, ...rescueKeys.splice(0)])
      inStorage((storage) => storage.removeItem(key));
  };
  const followLink = (): void => {
    if (isModLink(location.hash)) workshop.openLink(location.hash);
  };
  followLink();
  if (UNKNOWN_GAME !== undefined) {
    const text = `The link is to the game '${UNKNOWN_GAME}', which this site doesn't have. This is ${bundle.title}.`;
    workshop.tell({ tone: "error", text });
  }
  noteState();
  workshop.subscribe(noteState);
  addEventListener("hashchange", followLink);
  // A hidden tab catches up when it is shown.
  otherTabs.onmessage = (): void => void (document.hidden || workshop.sync());
  addEventListener("focus", () => void workshop.sync());

  /** IndexedDB is too slow for a closing page. True if nothing is left at risk. */
  const rescue = (): boolean => {
    const text = workshop.rescue();
    return text === undefined || inStorage((storage) => storage.setItem(ownRescueKey, text) ?? true) === true;
  };
  addEventListener("pagehide", rescue);
  addEventListener("beforeunload", (event) => {
    if (!rescue() || typeof workshop.state.storage === "object") event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => void workshop.sync());
  return workshop;
}

function siteFolder(bundle: GameBundle): Folder {
  const source = sourceOf(bundle);
  return folderOf(bundle.game.id, source, servedAssets(bundle, []));
}

/** One of the mods that the site offers its players, to start from. */
export function offeredMod(bundle: GameBundle, id: string): Folder {
  const mod = bundle.optionalMods.find((each) => each.id === id)!;
  const own = Object.entries(servedAssets(bundle, [id])).filter(([, url]) => url.startsWith(`${mod.url}/`));
  return folderOf(id, { base: unpackFolder(mod) }, Object.fromEntries(own));
}

/** A site serves only the pictures and sounds that its content names. */
function servedAssets(bundle: GameBundle, modIds: readonly string[]): Record<string, string> {
  const paths = assetsNamedIn(loadContent(sourceOf(bundle, modIds)).partial);
  const find = assetFinder(bundle, modIds);
  return Object.fromEntries(paths.flatMap((path) => (find(path) ? [[path, find(path)!]] : [])));
}

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}

/** Undefined where the browser refuses storage, or it is full. */
function inStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
