import { type Field, field, optional, text } from "@amulets/records";
import { MOST_FLOOR } from "../kinds/common.js";

/** A name for the floors from `from` down to the next that is named. */
export interface FloorName {
  readonly from: number;
  readonly name: string;
}

/** What a sentence of `[game]` may have in braces. */
const BLANKS = {
  hero: "the hero, as in 'the Diver'",
  class: "its class alone, as in 'Diver'",
  floor: "the number of the floor",
  cause: "what killed the hero, as in 'an ogre'",
} as const;

export type Blank = keyof typeof BLANKS;

export const BLANK: RegExp = /\{(\w*)\}/g;

/** A text for one line of a screen: further rows are run together. */
export function phrase(help: string, longest: number): Field<string | undefined> {
  const whole = text({ help });
  return optional(
    field({
      help,
      accepts: `text of up to ${longest} characters`,
      read(value): string | undefined {
        const line = whole
          .read(value)
          ?.trim()
          .replace(/\s*\n\s*/g, " ");
        if (line === undefined || line.length <= longest) return line;
        const hint = `it has ${line.length} characters, and there is room for ${longest}`;
        return value.error("too-long", `'${value.key}' is too long`, { hint });
      },
    }),
  );
}

/** A phrase with blanks that the game fills in. */
export function sentence(help: string, ...blanks: readonly Blank[]): Field<string | undefined> {
  const meanings = blanks.map((blank) => `{${blank}} is ${BLANKS[blank]}`).join("; ");
  const plain = phrase(blanks.length === 0 ? help : `${help} ${meanings}.`, 400);
  return {
    ...plain,
    read(value): string | undefined {
      for (const { 0: written, 1: name, index } of value.text.matchAll(BLANK)) {
        if (blanks.some((blank) => blank === name)) continue;
        const hint = blanks.length === 0 ? "write the words themselves" : meanings;
        value.part(index, written.length).error("unknown-word", `'${value.key}' has no ${written}`, { hint });
      }
      return plain.read(value);
    },
  };
}

const FLOOR_NAME: RegExp = /^(\d+):?\s+(\S.{0,59})$/;

export const floorNamesField: Field<readonly FloorName[] | undefined> = optional(
  field({
    help: "What its stretches of floors are called. Each name holds from its floor down to the next name's.",
    accepts: "rows such as '|4 The Wrack': a floor, and a name of up to 60 characters",
    read(value): FloorName[] | undefined {
      if (value.reportIfEmpty()) return undefined;
      const names: FloorName[] = [];
      for (const row of value.text.split("\n").map((each) => each.trim())) {
        if (row === "") continue;
        const [, floor, name] = FLOOR_NAME.exec(row) ?? [];
        const from = Number(floor);
        if (name === undefined || from < 1 || from > MOST_FLOOR) {
          const hint = "give the first floor that has it and up to 60 characters, as in '|4 The Wrack'";
          return value.error("bad-floor-name", `'${row}' isn't a floor and its name`, { hint });
        }
        const above = names.at(-1)?.from ?? 0;
        if (from <= above) {
          const hint = "name each floor once, from the top down";
          return value.error("bad-floor-name", `floor ${from} is named after floor ${above}`, { hint });
        }
        names.push({ from, name });
      }
      return names;
    },
    write: (names) => names.map(({ from, name }) => `${from} ${name}`).join("\n"),
  }),
);
