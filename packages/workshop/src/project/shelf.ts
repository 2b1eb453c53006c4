import type { Schedule } from "../schedule.js";
import type { Folder, Project } from "./project.js";

/** A project as a `ProjectStore` keeps it. */
export interface StoredProject {
  readonly formatVersion: 1;
  readonly id: string;
  /** New with each write, so that a tab can tell that another has written. */
  readonly revision: string;
  readonly project: Project;
}

/** Where projects outlive the page. Any method may reject. */
export interface ProjectStore {
  readAll(): Promise<readonly unknown[]>;
  /** Writes whole. Gives false, and writes nothing, if that id is stored under another revision than `expected`. */
  write(stored: StoredProject, expected: string | undefined): Promise<boolean>;
  remove(id: string): Promise<void>;
}

export interface ShelfHost {
  readonly store: ProjectStore;
  readonly schedule: Schedule;
  /** Never the same twice, in any tab. */
  newId(): string;
}

export interface ShelfListener {
  onChange(): void;
  /** Another tab changed this project, so it wasn't written. */
  onConflict(project: Project): void;
}

/** The text of an unwritten project, and the stored revisions that it may replace. */
interface Rescue {
  readonly project: Omit<Project, "base" | "assets">;
  readonly revisions: readonly (string | undefined)[];
}

const WRITE_DELAY: number = 250;

/** Every kept project. Each change is written soon after it is made, and never over another tab's. */
export class Shelf {
  readonly projects: Map<string, Project> = new Map();
  /** Why the last write failed, until one succeeds. */
  failure: string | undefined;
  /** How many stored projects couldn't be read. They are left as they are. */
  unreadable: number = 0;
  private readonly revisions: Map<string, string> = new Map();
  private readonly unwritten: Set<string> = new Set();
  private revisionInFlight: string | undefined;
  private work: Promise<void> = Promise.resolve();
  private cancelWrite: (() => void) | undefined;

  constructor(
    private readonly host: ShelfHost,
    private readonly listener: ShelfListener,
  ) {}

  get isWritten(): boolean {
    return this.unwritten.size === 0;
  }

  /** Takes in what is stored and deleted, but for projects with changes that are still to be written. */
  read(): Promise<void> {
    return this.inTurn(async () => {
      const all = await this.host.store.readAll();
      const readable = all.filter(isStoredProject);
      this.unreadable = all.length - readable.length;
      const storedIds = new Set(all.map((stored) => (Object(stored) as Partial<StoredProject>).id));
      for (const id of this.revisions.keys())
        if (!storedIds.has(id) && !this.unwritten.has(id)) this.forget(id);
      for (const { id, revision, project } of readable) {
        if (this.unwritten.has(id) || this.revisions.get(id) === revision) continue;
        this.projects.set(id, project);
        this.revisions.set(id, revision);
      }
    });
  }

  put(project: Project): void {
    this.projects.set(project.id, project);
    this.unwritten.add(project.id);
    this.cancelWrite ??= this.host.schedule(() => void this.write(), WRITE_DELAY);
  }

  remove(id: string): Promise<void> {
    this.forget(id);
    return this.inTurn(async () => {
      await this.host.store.remove(id);
      // A read that was already under way has brought it back.
      this.forget(id);
    });
  }

  /** Writes every change now. It never rejects: see `failure`. */
  write(): Promise<void> {
    this.cancelWrite?.();
    this.cancelWrite = undefined;
    return this.inTurn(async () => {
      for (const id of [...this.unwritten]) await this.writeOne(id);
    });
  }

  /** The changes still to be written, as text for `recover`: a closing page has no time for the store. */
  rescue(): string | undefined {
    const rescues = [...this.unwritten].map((id): Rescue => {
      const { name, kind, files } = this.projects.get(id)!;
      return {
        project: { id, name, kind, files },
        revisions: [this.revisions.get(id), this.revisionInFlight],
      };
    });
    return rescues.length > 0 ? JSON.stringify(rescues) : undefined;
  }

  recover(text: string): void {
    for (const { project, revisions } of parseRescues(text)) {
      const stored = this.projects.get(project.id);
      const whole = { assets: {}, ...stored, ...project };
      if (stored && JSON.stringify(stored.files) === JSON.stringify(project.files)) continue;
      if (stored && !revisions.includes(this.revisions.get(project.id))) this.listener.onConflict(whole);
      else this.put(whole);
    }
  }

  private async writeOne(id: string): Promise<void> {
    const project = this.projects.get(id);
    if (!project) return;
    const revision = this.host.newId();
    this.revisionInFlight = revision;
    const isWritten = await this.host.store.write(
      { formatVersion: 1, id, revision, project },
      this.revisions.get(id),
    );
    this.failure = undefined;
    const latest = this.projects.get(id);
    if (!latest) return;
    if (isWritten) {
      this.revisions.set(id, revision);
      if (latest === project) this.unwritten.delete(id);
    } else {
      this.forget(id);
      this.listener.onConflict(latest);
      void this.read();
    }
  }

  private forget(id: string): void {
    for (const each of [this.projects, this.revisions, this.unwritten]) each.delete(id);
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.work = this.work
      .then(job)
      .catch((error: unknown) => {
        this.failure = error instanceof Error ? error.message || error.name : String(error);
      })
      .then(() => this.listener.onChange());
    return this.work;
  }
}

function isStoredProject(value: unknown): value is StoredProject {
  const { formatVersion, id, project } = Object(value) as Partial<StoredProject>;
  if (formatVersion !== 1 || !isFolder(project) || project.id !== id) return false;
  return ["mod", "game"].includes(project.kind) && (project.base === undefined || isFolder(project.base));
}

function isFolder(value: unknown): value is Folder {
  const { name, files, assets } = Object(value) as Partial<Folder>;
  return (
    typeof name === "string" &&
    !!assets &&
    !!files &&
    Object.values(files).every((text) => typeof text === "string")
  );
}

function parseRescues(text: string): Rescue[] {
  try {
    const rescues: Rescue[] = JSON.parse(text);
    return rescues.filter(({ project }) => isFolder({ ...project, assets: {} }));
  } catch {
    return [];
  }
}
