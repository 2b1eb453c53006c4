import { loadTileset, Tileset } from "@amulets/renderers/canvas";
import type { Workshop, WorkshopState } from "@amulets/workshop";
import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tryOut } from "../actions.js";
import { type Desk, DeskContext, type Site, type View } from "../desk.js";
import { EditorPane } from "../editor/editor-pane.js";
import { assetFinderOf } from "../host/assets.js";
import { droppedFiles } from "../host/files.js";
import { TrialScreen } from "../play/trial-screen.js";
import { AssetsDialog } from "./assets-dialog.js";
import { Banners } from "./banners.js";
import { HelpDialog } from "./help-dialog.js";
import { OpenDialog } from "./open-dialog.js";
import { ProjectsDialog } from "./projects-dialog.js";
import { ShareDialog } from "./share-dialog.js";
import { Sidebar } from "./sidebar.js";
import { PaneSwitch, Tools } from "./tools.js";
import { TopBar } from "./top-bar.js";

const DIALOGS = {
  projects: ProjectsDialog,
  open: OpenDialog,
  assets: AssetsDialog,
  share: ShareDialog,
  help: HelpDialog,
};

export function App({ site, workshop }: { site: Site; workshop: Workshop }): JSX.Element {
  const [, redraw] = useState(workshop.state);
  useLayoutEffect(() => workshop.subscribe(() => redraw(workshop.state)), [workshop]);
  const { state } = workshop;
  const [view, show] = useView(state);
  const desk: Desk = { site, workshop, state, view, show, tileset: useTileset(site, state) };
  usePageEvents(desk);
  const OpenedDialog = view.dialog && DIALOGS[view.dialog];
  return (
    <DeskContext.Provider value={desk}>
      <div class="workshop" data-pane={view.pane}>
        <TopBar />
        <Banners />
        <main class="panes">
          <Sidebar />
          <EditorPane />
          <Tools />
        </main>
        <PaneSwitch />
        {OpenedDialog && <OpenedDialog />}
      </div>
      {view.trial && <TrialScreen trial={view.trial} />}
    </DeskContext.Provider>
  );
}

/** Each project starts at the first of its files that has a record. */
function useView({ project }: WorkshopState): [View, (change: Partial<View>) => void] {
  const [, redraw] = useState<View>();
  const kept = useRef<{ id: string; view: View }>(undefined);
  if (kept.current?.id !== project.id) {
    const names = ["monsters.txt", ...Object.keys(project.files)];
    const name = names.find((each) => /^\s*\[/m.test(project.files[each] ?? "")) ?? names[0]!;
    const start = { tool: "preview", floor: { seed: 1, depth: 1 }, ...kept.current?.view } as const;
    const view: View = { ...start, file: { name, layer: "own" }, pane: "editor", errand: undefined };
    kept.current = { id: project.id, view };
  }
  const show = useCallback((change: Partial<View>) => {
    kept.current!.view = { ...kept.current!.view, ...change };
    redraw(kept.current!.view);
  }, []);
  return [kept.current.view, show];
}

function useTileset({ icons }: Site, state: WorkshopState): Tileset {
  const { tiles } = state.check.partial;
  const [tileset, setTileset] = useState(() => new Tileset(tiles, icons));
  useEffect(() => {
    let isWanted = true;
    void loadTileset(tiles, icons, assetFinderOf(state)).then((loaded) => isWanted && setTileset(loaded));
    return (): void => {
      isWanted = false;
    };
  }, [JSON.stringify(tiles), state.project.assets, state.base]);
  return tileset;
}

/** The keys that work anywhere, and dropping files. */
function usePageEvents(desk: Desk): void {
  const latest = useRef(desk);
  latest.current = desk;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    addEventListener("keydown", (event) => onKey(event, latest.current), options);
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), options);
    const onDrop = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      // The editor would paste a dropped file's text into the open one.
      event.preventDefault();
      event.stopPropagation();
      const { workshop, view, show } = latest.current;
      if (view.dialog !== "assets") show({ dialog: undefined });
      void workshop.openFiles(droppedFiles(event.dataTransfer!));
    };
    addEventListener("drop", onDrop, options);
    return (): void => listening.abort();
  }, []);
}

function onKey(event: KeyboardEvent, desk: Desk): void {
  const { view, show, workshop } = desk;
  if (!(event.ctrlKey || event.metaKey) || event.altKey || view.trial || view.dialog) return;
  const then = (act: () => void): void => void setTimeout(act);
  // On a layout with no Latin letters, a key goes by its place.
  const typed = /^\p{ASCII}+$/u.test(event.key) ? event.key : event.code.replace("Key", "");
  const letter = event.shiftKey ? undefined : typed.toLowerCase();
  if (event.key === "Enter" && event.shiftKey) {
    show({ tool: "measure", pane: "tools" });
    then(() => document.querySelector<HTMLFormElement>("#measure-form")?.requestSubmit());
  } else if (event.key === "Enter") {
    tryOut(desk, view.subject);
  } else if (letter === "p") {
    show({ pane: "files" });
    then(() => document.querySelector<HTMLInputElement>("#find-record")?.select());
  } else if (letter === "s") {
    void workshop.sync();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}
