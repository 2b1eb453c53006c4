import { capitalized } from "@amulets/content";
import type { GameEvent, GameView } from "@amulets/engine";
import type { Message, Tone } from "./log.js";

export type EventOf<Type> = Extract<GameEvent, { type: Type }>;
export type Sentence<Event> = (event: Event, view: GameView | undefined) => Message | undefined;
export type Sentences = { readonly [Type in GameEvent["type"]]: Sentence<EventOf<Type>> };

export function say(text: string, tone: Tone = "plain"): Message {
  return { text: capitalized(text), tone };
}

/** For what the map shows better than words could. */
export function silence(): undefined {}
