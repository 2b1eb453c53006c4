import type { Store } from "../host.js";
import { changePreferences, type Preferences } from "./preferences.js";
import { Writer } from "./writer.js";

export type PreferenceChange = (preferences: Preferences) => Preferences;

/** Other tabs and terminals share the preferences, so it stores each change, and never its own whole copy. */
export class PreferencesKeeper {
  current: Preferences;
  readonly writer: Writer;
  readonly #store: Store;
  readonly #onChange: () => void;
  #unwritten: PreferenceChange[] = [];

  constructor(store: Store, preferences: Preferences, onChange: () => void) {
    this.current = preferences;
    this.writer = new Writer(onChange);
    this.#store = store;
    this.#onChange = onChange;
  }

  change(change: PreferenceChange): void {
    this.current = change(this.current);
    this.#unwritten.push(change);
    this.writer.request(() => this.#merge());
  }

  /** Takes up what others have stored. */
  refresh(): void {
    // Failing to read is no failure to store, unless a change is waiting.
    if (this.#unwritten.length > 0) return;
    this.writer.request(() => this.#merge().catch(() => undefined));
  }

  async #merge(): Promise<void> {
    const changes = [...this.#unwritten];
    const stored = await changePreferences(this.#store, changes);
    this.#unwritten = this.#unwritten.slice(changes.length);
    const before = JSON.stringify(this.current);
    this.current = this.#unwritten.reduce((sofar, change) => change(sofar), stored);
    if (JSON.stringify(this.current) !== before) this.#onChange();
  }
}
