import { deepEqual, equal, ok } from "node:assert/strict";
import { GAME_FILES } from "@amulets/content";
import { type Draft, parseRecords, RecordDocument, WriteError, writeRecords } from "@amulets/records";
import { applyEdits, createLanguage, editorText, formatEdits, tokenizeLine } from "@amulets/records/language";
import { mutateBytes, saveAs } from "../mutators/bytes.js";
import { mutateText } from "../mutators/text.js";
import type { Random } from "../random.js";
import { FILES } from "../samples.js";
import { checkDiagnostics, type Show, unlessRefused } from "../target.js";

/** A file is read, written again, changed in place, tidied, and asked about as an editor asks. */
export async function records(random: Random, show: Show): Promise<string> {
  const [file, whole] = random.of(FILES);
  const paragraphs = whole.split(/\n(?=\[)/);
  const sample = random.several(6, () => random.of(paragraphs)).join("\n");
  const typed = random.repeatedly(6, sample, (text) => mutateText(text.slice(0, 200_000), random));
  const saved = saveAs(typed, random);
  const bytes = random.oneIn(4) ? mutateBytes(saved, random) : saved;
  show(file, typed);
  show("saved as", Buffer.from(bytes).toString("hex"));

  const read = parseRecords(bytes, { file });
  checkDiagnostics(read.diagnostics);
  const { text } = editorText(bytes, file);
  if (text === undefined) return "refused";
  askAsEditor(file, text, random);
  if (read.diagnostics.some(({ code }) => code !== "windows-1252")) return "with mistakes";

  const document = new RecordDocument(bytes);
  deepEqual(document.toBytes(), bytes);
  const written = await unlessRefused(WriteError, () => writeRecords(read.records));
  if (written !== undefined) deepEqual(meaningOf(parseRecords(written).records), meaningOf(read.records));
  const record = random.pick(document.records);
  const key = random.pick(record?.entries ?? [])?.key ?? "name";
  const value = mutateText("a value", random);
  const changed =
    record && (await unlessRefused(WriteError, () => document.set(record, key, value).toBytes()));
  if (changed)
    ok(
      parseRecords(changed).records.some(({ entries }) => entries.some((each) => each.value === value)),
      "a value that was set is lost",
    );
  return "sound";
}

function askAsEditor(file: string, text: string, random: Random): void {
  const tidy = applyEdits(text, formatEdits(text));
  const [before, after] = [text, tidy].map((each) => parseRecords(each));
  // Lining keys up may take a line past its limit, which is then reported.
  if (!after!.diagnostics.some(({ code }) => code === "line-too-long")) {
    deepEqual(meaningOf(after!.records), meaningOf(before!.records));
    equal(applyEdits(tidy, formatEdits(tidy)), tidy);
  }
  for (const line of text.split("\n", 100)) tokenizeLine(line);
  const language = createLanguage(GAME_FILES.find(({ name }) => name === file)!.collections);
  for (const offset of random.several(6, () => random.roll(0, text.length))) {
    for (const span of [language.complete(text, offset), language.hover(text, offset)])
      ok(
        !span || (span.from >= 0 && span.from <= span.to && span.to <= text.length),
        "a span is outside the text",
      );
  }
}

function meaningOf(drafts: readonly Draft[]): unknown {
  return drafts.map(({ type, entries }) => [
    type,
    entries.map(({ key, operator, value }) => [key, operator, value]),
  ]);
}
