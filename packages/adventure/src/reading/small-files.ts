import type { Advice, Report } from "@amulets/records";
import type { Dialect } from "../adventure.js";
import { type ItemDraft, isOneWord, lineSpan, type Span, type SynonymDraft, splitAt } from "./drafts.js";

/** Three lines an item. `isPlace` knows a starting room, by which the reader finds its step after a mistake. */
export function readItemsFile(
  file: string,
  lines: readonly string[],
  isPlace: (text: string) => boolean,
  report: Report,
): ItemDraft[] {
  const items: ItemDraft[] = [];
  const spanAt = (index: number): Span => lineSpan(file, lines, index);
  let index = 0;
  while (index < lines.length && !report.hasGivenUp) {
    const [name, description, start] = [spanAt(index), spanAt(index + 1), spanAt(index + 2)];
    if (name.text === "") {
      index++;
    } else if (
      description.text !== "" &&
      start.text !== "" &&
      (isPlace(start.text) || !isPlace(description.text))
    ) {
      items.push({ name, description: description.text, start });
      index += 3;
    } else {
      const hint = "an item is three lines: its name, its description, and its room or PLAYER";
      report.error(name.place, "incomplete-item", `the item '${name.text}' is incomplete`, { hint });
      index += 2;
    }
  }
  return items;
}

export function readSynonymsFile(
  file: string,
  lines: readonly string[],
  dialect: Dialect,
  report: Report,
): SynonymDraft[] {
  const synonyms: SynonymDraft[] = [];
  for (let index = 0; index < lines.length && !report.hasGivenUp; index++) {
    const line = lineSpan(file, lines, index);
    if (line.text === "") continue;
    // Some copies of the older dialects have a space for the sign.
    const [word, meaning] = splitAt(line, dialect === "named" || line.text.includes("=") ? /=/ : /\s/);
    if (isOneWord(word) && isOneWord(meaning) && !meaning.text.includes("="))
      synonyms.push({ word, meaning });
    else report.error(line.place, "malformed-synonym", "this isn't a synonym", adviceOn(line));
  }
  return synonyms;
}

function adviceOn({ text }: Span): Advice {
  const words = text.match(/[^\s=:;,>-]+/g) ?? [];
  if (words.length !== 2) return { hint: "write WORD=MEANING, one word each" };
  return { hint: `write ${words.join("=")}`, replacement: words.join("=") };
}
