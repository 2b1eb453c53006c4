import type { Report } from "@amulets/records";
import { type ItemDraft, lineSpan, type RoomDraft, type Span, splitAt } from "./drafts.js";
import { roomKey } from "./resolve.js";
import { passageTo } from "./room-lines.js";

/** Reads the tabbed dialect's one file: a block of rooms, one of passages and one of items. */
export function readTabbedFile(
  file: string,
  lines: readonly string[],
  report: Report,
): { rooms: RoomDraft[]; items: ItemDraft[] } {
  const rooms: RoomDraft[] = [];
  const items: ItemDraft[] = [];
  const byNumber = new Map<string, RoomDraft>();
  let isPastRooms = false;

  for (let index = 0; index < lines.length && !report.hasGivenUp; index++) {
    const line = lineSpan(file, lines, index);
    if (line.text === "") continue;
    const [first, ...rest] = fieldsOf(line);
    const known = byNumber.get(roomKey(first.text, "tabbed"));
    const isNumber = /^\d+$/.test(first.text);
    // A stray blank line among the rooms is told from the block's end by what follows it.
    if (lines[index - 1]?.trim() === "" && rooms.length > 0) {
      isPastRooms ||= known !== undefined || !isNumber || /^\d/.test(rest[1]?.text ?? "");
    }

    if (!isPastRooms) {
      const [title, ...description] = rest.map(unquoted);
      if (title === undefined || !isNumber) {
        const hint = "a room is its number, its title and its description, with tabs between them";
        report.error(line.place, "incomplete-room", "this isn't a room", { hint });
        continue;
      }
      const room = { name: first, shortDescription: title, longDescription: description, passages: [] };
      rooms.push(room);
      if (known === undefined) byNumber.set(roomKey(first.text, "tabbed"), room);
    } else if (isNumber) {
      if (known === undefined) report.error(first.place, "unknown-room", `no room is called '${first.text}'`);
      else addPassages(known, rest, report);
    } else if (rest.length === 2) {
      items.push({ name: first, description: unquoted(rest[0]!), start: rest[1]! });
    } else {
      const hint = "an item is its name, its description and its room, with tabs between them";
      report.error(line.place, "incomplete-item", `the item '${first.text}' should have three fields`, {
        hint,
      });
    }
  }
  return { rooms, items };
}

function addPassages(room: RoomDraft, fields: readonly Span[], report: Report): void {
  for (let index = 0; index < fields.length; index += 2) {
    const verb = fields[index]!;
    const passage = passageTo(verb, fields[index + 1], "tabbed");
    const hint =
      "after a room's number, write a verb, a tab and a destination such as 8 or 8/KEY, for each passage";
    if (passage === undefined)
      report.error(verb.place, "malformed-passage", "this isn't a passage", { hint });
    else room.passages.push(passage);
  }
}

function fieldsOf(line: Span): [Span, ...Span[]] {
  let [field, rest] = splitAt(line, /\t/);
  const fields: [Span, ...Span[]] = [field];
  while (rest !== undefined) {
    [field, rest] = splitAt(rest, /\t/);
    fields.push(field);
  }
  return fields;
}

/** A spreadsheet puts quotes round a field with a comma or a quote in it, and doubles those inside. */
function unquoted({ text }: Span): string {
  const inside = text.slice(1, -1);
  const isQuoted = /^".*"$/.test(text) && /[,"]/.test(inside) && !inside.replaceAll('""', "").includes('"');
  return isQuoted ? inside.replaceAll('""', '"') : text;
}
