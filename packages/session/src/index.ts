export type { Command, WatchControl } from "./commands.js";
export type { Cues, Host, SessionSetup, Store } from "./host.js";
export type {
  Button,
  Choice,
  Description,
  MonsterLine,
  Options,
  Page,
  PageId,
  PlayState,
  Section,
  SessionState,
  Status,
  Table,
  WatchState,
} from "./state.js";
