import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { tryLock, type Unlock } from "@amulets/plumbing/lock";
import { writeWholeAsync } from "@amulets/plumbing/write";
import type { Character } from "../../simulation/state.js";
import { nameKey } from "../../wire/names.js";
import { type Log, WorldError } from "../errors.js";
import { parseSaves, writeSaves } from "./format.js";
import { differsOnlyInPlace, readPlaces } from "./places.js";

/** A token has 256 random bits, so a fast hash with no salt is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

interface Entry {
  readonly character: Character;
  readonly json: string;
}

/** Past this many, the file of places is no longer the small one. */
const MOST_MOVED: number = 2000;

/** A world's characters by the hash of their token, in one file, with the places of those who moved since in another. */
export class CharacterStore {
  private readonly entries: Map<string, Entry> = new Map();
  private onDisk: ReadonlyMap<string, Entry> = new Map();
  /** Those whose place in the main file is out of date. */
  private readonly moved: Set<string> = new Set();
  private readonly names: Map<string, string> = new Map();
  private readonly placesFile: string;
  private hasNewPlaces: boolean = false;
  private isDirty: boolean = false;
  private isFailing: boolean = false;
  private writing: Promise<boolean> = Promise.resolve(true);
  private queued: Promise<boolean> | undefined;

  /** Keeps any other world from the same file until it is closed. */
  static async open(folder: string, worldName: string, log: Log): Promise<CharacterStore> {
    const file = join(folder, `${nameKey(worldName).replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.json`);
    const unlock = await tryLock(file).catch((error: Error) => {
      throw new WorldError(`can't keep characters in ${folder}: ${error.message}`);
    });
    if (unlock) return new CharacterStore(file, unlock, log);
    throw new WorldError(
      `another server is already serving the characters in ${file}; give this world another name, or other saves`,
    );
  }

  private constructor(
    readonly file: string,
    private readonly unlock: Unlock,
    private readonly log: Log,
  ) {
    this.placesFile = `${file}.places`;
    try {
      const saved = existsSync(this.file) ? parseSaves(readFileSync(this.file, "utf8")) : [];
      for (const { tokenHash, ...character } of saved) this.put(tokenHash, character);
      this.onDisk = new Map(this.entries);
      for (const [tokenHash, place] of readPlaces(this.placesFile, log)) {
        const character = this.get(tokenHash);
        if (character) this.put(tokenHash, { ...character, ...place });
      }
      this.isDirty = this.hasNewPlaces = false;
    } catch (error) {
      this.unlock();
      throw new WorldError(
        `can't read ${this.file}: ${(error as Error).message}. It is left as it is: mend it or move it away`,
      );
    }
  }

  get size(): number {
    return this.entries.size;
  }

  get(tokenHash: string): Character | undefined {
    return this.entries.get(tokenHash)?.character;
  }

  /** The experience that a character would have after a crash. */
  savedExperience(tokenHash: string): number {
    return this.onDisk.get(tokenHash)?.character.experience ?? 0;
  }

  /** The token hash of the character with this name. */
  ownerOf(name: string): string | undefined {
    return this.names.get(nameKey(name));
  }

  put(tokenHash: string, character: Character): void {
    const json = JSON.stringify({ tokenHash, ...character });
    const earlier = this.entries.get(tokenHash);
    if (json === earlier?.json) return;
    if (!earlier) this.names.set(nameKey(character.name), tokenHash);
    this.entries.set(tokenHash, { character, json });
    if (earlier && differsOnlyInPlace(character, earlier.character)) {
      this.moved.add(tokenHash);
      this.hasNewPlaces = true;
    } else this.isDirty = true;
  }

  delete(tokenHash: string): void {
    this.names.delete(nameKey(this.get(tokenHash)?.name ?? ""));
    this.isDirty = this.entries.delete(tokenHash) || this.isDirty;
  }

  /** True once every change so far is on disk; false if that failed. Calls made during a write share the next one. */
  flush(): Promise<boolean> {
    this.queued ??= this.writing.then(() => {
      this.queued = undefined;
      this.writing = this.write();
      return this.writing;
    });
    return this.queued;
  }

  async close(): Promise<void> {
    const hasPlaces = await this.flush();
    // A world that has stopped leaves one file. If that fails, the two still hold everything.
    this.isDirty ||= this.moved.size > 0;
    const isSaved = (await this.flush()) || hasPlaces;
    this.unlock();
    if (!isSaved) throw new WorldError(`the latest changes to ${this.file} could not be saved`);
  }

  private async write(): Promise<boolean> {
    if (!this.isDirty && !this.hasNewPlaces) return true;
    const isWhole = this.isDirty || this.moved.size > MOST_MOVED || !existsSync(this.file);
    this.isDirty = this.hasNewPlaces = false;
    try {
      await (isWhole ? this.writeAll() : this.writeTo(this.placesFile, this.moved));
      if (this.isFailing) this.log("Characters are being saved again.");
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing)
        this.log(`Can't save characters, and will keep trying: ${(error as Error).message}`);
      this.isDirty = this.isFailing = true;
    }
    return !this.isFailing;
  }

  private async writeAll(): Promise<void> {
    const written = new Map(this.entries);
    this.moved.clear();
    await this.writeTo(this.file, written.keys());
    this.onDisk = written;
    await rm(this.placesFile, { force: true });
  }

  private writeTo(file: string, tokenHashes: Iterable<string>): Promise<void> {
    const text = writeSaves(Array.from(tokenHashes, (tokenHash) => this.entries.get(tokenHash)!.json));
    return writeWholeAsync(file, text, { draftName: `${basename(this.file)}.draft` });
  }
}
