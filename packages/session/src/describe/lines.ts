import type { Message, Tone } from "@amulets/renderers";

export function line(text: string, tone: Tone = "plain"): Message {
  return { text, tone };
}

/** A kind's own description, if its content gives one. */
export function flavorOf(kind: { readonly description?: string | undefined } | undefined): Message[] {
  return kind?.description === undefined ? [] : [line(kind.description, "hint")];
}

export const ONE_OF_A_CHOICE: string = "One of a choice: take it, and the others are gone.";

const MOST_READABLE: number = 240;
const FORMULA: RegExp = /\b(self|other)\.\w|\w\(|\w [*/] \w/;

/** Whether a generated explanation is short, and free of formulas. */
export function isReadable(lines: readonly Message[]): boolean {
  const text = lines.map((each) => each.text).join(" ");
  return text.length <= MOST_READABLE && !FORMULA.test(text);
}

/** A record's own description leads. What was generated from it follows, unless that would only bury it. */
export function told(description: string | undefined, generated: readonly Message[], tone?: Tone): Message[] {
  if (description === undefined) return [...generated];
  return [line(description, tone), ...(isReadable(generated) ? generated : [])];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
