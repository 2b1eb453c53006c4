import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { tryLock, type Unlock } from "@amulets/plumbing/lock";
import { writeWholeAsync } from "@amulets/plumbing/write";
import type { Character } from "../../simulation/state.js";
import { nameKey } from "../../wire/names.js";
import { type Log, WorldError } from "../errors.js";
import { parseSaves, writeSaves } from "./format.js";

/** A token has 256 random bits, so a fast hash with no salt is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** A world's characters by the hash of their token, in one file that is replaced whole. */
export class CharacterStore {
  private readonly entries: Map<string, { character: Character; json: string }> = new Map();
  private readonly names: Set<string> = new Set();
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
    try {
      const saved = existsSync(this.file) ? parseSaves(readFileSync(this.file, "utf8")) : [];
      for (const { tokenHash, ...character } of saved) this.put(tokenHash, character);
      this.isDirty = false;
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

  hasName(name: string): boolean {
    return this.names.has(nameKey(name));
  }

  put(tokenHash: string, character: Character): void {
    const json = JSON.stringify({ tokenHash, ...character });
    const earlier = this.entries.get(tokenHash);
    if (json === earlier?.json) return;
    if (!earlier) this.names.add(nameKey(character.name));
    this.entries.set(tokenHash, { character, json });
    this.isDirty = true;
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
    const isSaved = await this.flush();
    this.unlock();
    if (!isSaved) throw new WorldError(`the latest changes to ${this.file} could not be saved`);
  }

  private async write(): Promise<boolean> {
    if (!this.isDirty) return true;
    this.isDirty = false;
    try {
      const text = writeSaves(Array.from(this.entries.values(), ({ json }) => json));
      await writeWholeAsync(this.file, text, { draftName: `${basename(this.file)}.draft` });
      if (this.isFailing) this.log("Characters are being saved again.");
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing)
        this.log(`Can't save characters, and will keep trying: ${(error as Error).message}`);
      this.isDirty = this.isFailing = true;
    }
    return !this.isFailing;
  }
}
