import {
  type Field,
  type FieldValue,
  field,
  optional,
  parseWholeNumber,
  range,
  text,
} from "@amulets/records";

/** The most health, damage or defence: sums and percentages of it stay well within 32 bits. */
export const MOST_POINTS: number = 1_000_000;
export const MOST_TURNS: number = 1_000_000;
export const MOST_FLOOR: number = 10_000;
/** Past the far corner of the largest map. */
export const MOST_STEPS: number = 1000;
export const MOST_STACK: number = 100_000;
export const MOST_FREQUENCY: number = 1_000_000;

export const nameField = text({ help: "Its name in messages." });
export const descriptionField = optional(text({ help: "A sentence or two for the look panel." }));
export const tileField: Field<string> = {
  ...text({ help: "The name of its picture in tiles.txt." }),
  refersTo: "tile",
};
export const floorsIfLimited = optional(
  range({ min: 1, max: MOST_FLOOR, help: "The floors it is found on, from and to. Without it, all." }),
);

/** A word such as `pack:3`: what is before the colon, and the number after it (NaN if it isn't one). */
export function splitAmount(word: FieldValue): { name: FieldValue; amount: number | undefined } {
  const colon = word.text.indexOf(":");
  if (colon < 0) return { name: word, amount: undefined };
  return { name: word.part(0, colon), amount: parseWholeNumber(word.text.slice(colon + 1)) ?? Number.NaN };
}

/** A file that ships with the game, so its path may not lead out of the game's folder. */
export function assetPath(ending: RegExp, kind: string, help?: string): Field<string> {
  return field({
    help,
    accepts: `the path of ${kind} file`,
    read(value): string | undefined {
      if (value.reportIfEmpty()) return undefined;
      if (!ending.test(value.text)) return value.error("bad-file", `'${value.text}' isn't ${kind} file`);
      const path = value.text.replaceAll("\\", "/");
      if (!/^\/|:|(^|\/)\.\.\//.test(path)) return path;
      const hint = "copy the file into it, and give its path from there";
      return value.error("bad-file", `'${value.text}' is outside the game's folder`, { hint });
    },
  });
}
