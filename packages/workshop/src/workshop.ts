import { type LoadedContent, loadContent, rulesHash } from "@amulets/content";
import { checkSizes, Refusal } from "@amulets/content/zip";
import { Checker, type CheckerHost } from "./check/checker.js";
import type { Loaded } from "./check/subject.js";
import { asProject, type Opened, openFiles, type PickedFile } from "./files/open-files.js";
import { asMod } from "./project/as-mod.js";
import { faultOfAsset, placeAssets, withAssets } from "./project/assets.js";
import { newGame, newMod } from "./project/new-projects.js";
import {
  contentOf,
  type Draft,
  type Folder,
  freeName,
  type Project,
  sourceOf,
  withText,
} from "./project/project.js";
import { Shelf, type ShelfHost } from "./project/shelf.js";
import { readLink } from "./share/link.js";
import { linkTo } from "./share/link-to.js";
import type { Notice, WorkshopState } from "./state.js";

/** What a `Workshop` needs from the program around it. */
export interface WorkshopHost extends ShelfHost, CheckerHost {
  /** The site's game isn't the one that the command line ships with, so a download must bring it along. */
  readonly hasOwnGame?: boolean | undefined;
}

/** A designer's projects, one of which is open and checked. Nothing that is opened replaces anything. */
export class Workshop {
  state!: WorkshopState;
  private readonly shelf: Shelf;
  private readonly checker: Checker;
  private readonly listeners: Set<() => void> = new Set();
  /** The project to go back to from a link's. */
  private lastKept: string | undefined;

  private constructor(private readonly host: WorkshopHost) {
    this.checker = new Checker(host, (check): void => this.update({ check }));
    this.shelf = new Shelf(host, {
      onChange: (): void => this.followShelf(),
      onConflict: (project): void => this.keepAsCopy(project),
    });
  }

  /** Opens the project with the id `last`, or else any, or else a new mod. `rescued` holds what `rescue` gave. */
  static async open(
    host: WorkshopHost,
    { last, rescued = [] }: { last?: string; rescued?: readonly string[] } = {},
  ): Promise<Workshop> {
    const workshop = new Workshop(host);
    const { shelf } = workshop;
    await shelf.read();
    workshop.showKept(last);
    for (const text of rescued) shelf.recover(text);
    if (last !== undefined && !workshop.state.notice) workshop.showKept(last);
    workshop.followShelf();
    if (shelf.unreadable > 0) {
      const text = `${shelf.unreadable} of your projects can't be read by this version of the workshop. Nothing was changed or deleted.`;
      workshop.tell({ tone: "error", text });
    }
    return workshop;
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return (): void => void this.listeners.delete(listener);
  }

  edit(file: string, text: string): void {
    this.change(withText(this.state.project, file, text));
  }

  rename(name: string): void {
    const { project } = this.state;
    this.change({ ...project, name: this.nameFor(name, project.id) });
  }

  /** The open project, loaded as if one of its files had this text. */
  loadWith(file: string, text: string): Loaded {
    const { project, base } = this.state;
    return loadContent(sourceOf(withText(project, file, text), base));
  }

  /** Sets the game that the open mod lies over, or that the open game is compared with. Undefined is the site's. */
  setBase(game: Folder | undefined): void {
    const base = game && { name: game.name, files: game.files, assets: game.assets };
    this.store({ ...this.state.project, base });
  }

  /** Gives a picture or a sound new bytes under its old name, so that the records which name it still do. */
  async replaceAsset(path: string, file: PickedFile): Promise<void> {
    const { id } = this.state.project;
    try {
      checkSizes([file]);
      const bytes = await file.read();
      if (this.state.project.id !== id) throw new Refusal("another project was opened meanwhile");
      const fault = faultOfAsset(path, bytes);
      if (fault) throw new Refusal(`${file.path} ${fault}`);
      this.change(withAssets(this.state.project, { [path]: bytes }));
      this.tell({ tone: "info", text: `Replaced ${path}.` });
    } catch (error) {
      this.refuse(`Couldn't replace ${path}`, error);
    }
  }

  removeAsset(path: string): void {
    const { [path]: _removed, ...assets } = this.state.project.assets;
    this.change({ ...this.state.project, assets });
  }

  /** The open project for `packProject` and `commandFor`: with its base, unless the command line has that. */
  forDownload(): Project {
    const { project, base } = this.state;
    return project.kind === "game" || this.host.hasOwnGame ? { ...project, base } : project;
  }

  /** Keeps a project that came in a link, or that another tab deleted. Editing it does so too. */
  keep(): void {
    this.change(this.state.project);
  }

  /** Opens a kept project: by default, the one that was open before a link's. */
  showKept(id: string | undefined = this.lastKept): void {
    const project = this.shelf.projects.get(id ?? "") ?? [...this.shelf.projects.values()][0];
    this.show(project ?? this.named(newMod(this.host.site)));
  }

  /** Starts a mod over the site's game, or a copy of that game. `from` is a mod to start from. */
  start(kind: Project["kind"], from?: Folder): void {
    const { site } = this.host;
    this.add(from ? { ...from, kind: "mod" } : kind === "mod" ? newMod(site) : newGame(site));
  }

  /** Starts a mod over the open game, as that now stands. */
  startModOfGame(): void {
    const { name, files, assets } = this.state.project;
    this.add({ ...newMod({ name, files, assets }), base: { name, files, assets } });
  }

  /** Makes a mod of the changes to the open game. */
  extractMod(): void {
    const { project, base, check } = this.state;
    try {
      const mod = asMod(project, base);
      if (Object.keys({ ...mod.files, ...mod.assets }).length === 0)
        throw new Refusal(
          `nothing differs from ${base.name}; under Projects, choose another game to compare it with`,
        );
      this.add(mod);
    } catch (error) {
      this.refuse("Couldn't make a mod", error, !check.data);
    }
  }

  async remove(id: string): Promise<void> {
    const removing = this.shelf.remove(id);
    if (id === this.state.project.id) this.showKept();
    await removing;
  }

  /** Opens a folder, files or a zip as a new project. Pictures and sounds alone join the open one. */
  async openFiles(picking: readonly PickedFile[] | Promise<readonly PickedFile[]>): Promise<void> {
    let what = "those files";
    try {
      const picked = await picking;
      if (picked.length === 1) what = picked[0]!.path;
      const read = await openFiles(picked);
      const { project } = this.state;
      if (Object.keys(read.folder.files).length === 0) return this.addAssets(read);
      const { name, files, assets, kind, base: under } = project;
      const current = kind === "game" ? { name, files, assets } : under;
      this.add(asProject(read, this.host.site, current));
      const { project: opened, base } = this.state;
      const as = opened.kind === "game" ? "a whole game" : `a mod over ${base.name}`;
      this.tell({ tone: "info", text: `Opened ${opened.name} as ${as}.`, details: read.notes });
    } catch (error) {
      this.refuse(`Couldn't open ${what}`, error);
    }
  }

  /** Shows the mod in an address's fragment, without keeping it. */
  openLink(fragment: string): void {
    try {
      const { madeFor, ...folder } = readLink(fragment);
      this.show(this.named({ ...folder, kind: "mod" }));
      const { data } = this.state.baseline;
      this.update({ visit: { isForAnotherGame: !data || rulesHash(data) !== madeFor } });
    } catch (error) {
      this.refuse("Couldn't open the shared mod", error);
    }
  }

  /** The part of an address, from its `#`, that carries the open project; or why none can. */
  link(): { fragment: string } | { refusal: string } {
    return linkTo(this.state, this.host.site);
  }

  tell(notice: Notice | undefined): void {
    this.update({ notice });
  }

  /** Writes what is unwritten, and takes in what other tabs have written. */
  async sync(): Promise<void> {
    await this.shelf.write();
    await this.shelf.read();
  }

  /** What is still unwritten, for a page that is closing to put somewhere at once. */
  rescue(): string | undefined {
    return this.shelf.rescue();
  }

  private add(draft: Draft): void {
    this.store(this.named(draft));
  }

  private store(project: Project): void {
    this.shelf.put(project);
    this.show(project);
    void this.shelf.write();
  }

  private addAssets({ folder, notes }: Opened): void {
    const { project } = this.state;
    const placed = placeAssets(project, folder.assets);
    this.change(withAssets(project, placed));
    this.tell({
      tone: "info",
      text: `Added to ${project.name}:`,
      details: [...Object.keys(placed), ...notes],
    });
  }

  private keepAsCopy(project: Project): void {
    const copy = { ...project, id: this.host.newId(), name: this.nameFor(`${project.name}-copy`) };
    this.shelf.put(copy);
    if (project.id === this.state.project.id) this.show(copy);
    const text = `${project.name} was also changed in another tab. Both are kept: this tab's is now ${copy.name}.`;
    this.tell({ tone: "error", text });
  }

  private followShelf(): void {
    if (!this.state) return;
    const stored = this.shelf.projects.get(this.state.project.id);
    if (stored && stored !== this.state.project) this.show(stored, this.state.notice);
    else this.update({});
  }

  private named(draft: Draft): Project {
    return { ...draft, id: this.host.newId(), name: this.nameFor(draft.name) };
  }

  private nameFor(wanted: string, id?: string): string {
    const others = [...this.shelf.projects.values()].filter((other) => other.id !== id);
    return freeName(
      wanted,
      others.map(({ name }) => name),
    );
  }

  private show(project: Project, notice?: Notice): void {
    const base = project.base ?? this.host.site;
    const baseline: LoadedContent =
      base === this.state?.base ? this.state.baseline : loadContent({ base: contentOf(base) });
    this.update({ project, base, baseline, check: this.checker.now(project), visit: undefined, notice });
  }

  private change(project: Project): void {
    this.shelf.put(project);
    const check = this.checker.afterEdit(project);
    this.update({ project, visit: undefined, ...(check && { check }) });
  }

  private refuse(failure: string, error: unknown, isUntilMended: boolean = false): void {
    const reason = (error instanceof Error ? error.message : String(error)).replace(/(?<![.?])$/, ".");
    this.tell({ tone: "error", text: `${failure}: ${reason} Your work is as it was.`, isUntilMended });
  }

  private update(change: Partial<WorkshopState>): void {
    const { projects, failure, isWritten } = this.shelf;
    const { id } = change.project ?? this.state.project;
    if (projects.has(id)) this.lastKept = id;
    const next = { ...this.state, ...change };
    this.state = {
      ...next,
      notice: next.notice?.isUntilMended && next.check.data ? undefined : next.notice,
      isDeleted: id === this.lastKept && !projects.has(id),
      projects: [...projects.values()].sort((a, b) => a.name.localeCompare(b.name)),
      storage:
        failure !== undefined ? { failure } : !projects.has(id) ? "unkept" : isWritten ? "saved" : "saving",
    };
    for (const listener of this.listeners) listener();
  }
}
