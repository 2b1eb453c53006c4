export type { Command, WatchControl } from "./commands.js";
export { outcomeOf } from "./describe/status.js";
export type { Cues, Host, Modding, SessionSetup, Store } from "./host.js";
export { type Link, readLink, writeLink } from "./link.js";
export { dailySeed, parseSeed } from "./seeds.js";
export { openSession, type Session } from "./session.js";
export type {
  Button,
  Choice,
  Condition,
  Description,
  Experience,
  MonsterLine,
  Options,
  Page,
  PageId,
  PlayState,
  Section,
  SessionState,
  ShownStat,
  Status,
  Table,
  WatchState,
} from "./state.js";
export { isStoredFor } from "./storage/folders.js";
export { memoryStore } from "./storage/memory-store.js";
export { narratePlayer, narrateReplay } from "./watch/narration.js";
