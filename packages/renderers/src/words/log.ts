/** What sort of news a message is, which gives it its colour. */
export type Tone = "plain" | "good" | "bad" | "warning" | "notable" | "hint";

/** Plain text, which may hold anything that content does: escape it for wherever it goes. */
export interface Message {
  readonly text: string;
  readonly tone: Tone;
}

/** A message in the log, with its repeats counted. */
export interface LogLine extends Message {
  /** Counts up, and stays when a repeat is folded into the line. */
  readonly id: number;
  readonly count: number;
  /** It came from the latest action. */
  readonly isNew: boolean;
}

const LINES_KEPT: number = 100;

/** The log with messages added. A repeat of the last line is folded into it. */
export function addToLog(log: readonly LogLine[], messages: readonly Message[]): readonly LogLine[] {
  if (messages.length === 0) return log;
  const lines = [...log];
  for (const { text, tone } of messages) {
    const last = lines.at(-1);
    if (last?.text === text) lines[lines.length - 1] = { ...last, count: last.count + 1, isNew: true };
    else lines.push({ text, tone, id: (last?.id ?? 0) + 1, count: 1, isNew: true });
  }
  return lines.slice(-LINES_KEPT);
}

/** The log with no line new any more. */
export function ageLog(log: readonly LogLine[]): readonly LogLine[] {
  return log.at(-1)?.isNew ? log.map((line) => (line.isNew ? { ...line, isNew: false } : line)) : log;
}

/** "You search. x3" */
export function textOfLine({ text, count }: LogLine): string {
  return count > 1 ? `${text} x${count}` : text;
}
