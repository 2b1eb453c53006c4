import type { Message, Tone } from "@amulets/renderers";

export function line(text: string, tone: Tone = "plain"): Message {
  return { text, tone };
}

/** A kind's own description, if its content gives one. */
export function flavorOf(kind: { readonly description?: string | undefined } | undefined): Message[] {
  return kind?.description === undefined ? [] : [line(kind.description, "hint")];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
