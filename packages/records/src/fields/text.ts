import { COMMENT_HINT } from "../syntax/line-advice.js";
import { type Field, type FieldOptions, field } from "./field.js";
import type { ReferOptions } from "./field-value.js";

/** How comments start, here and elsewhere. Not "Pier #4", "old; but sound" or "https://". */
const COMMENT_MARKER: RegExp = /(?<=[ \t])(?:#(?!\d)|;|\/[/*])/;

/** Any text but none. Rows under the key are further lines of it. */
export function text(options: FieldOptions<string> = {}): Field<string> {
  return field({
    ...options,
    read(value): string | undefined {
      if (value.reportIfEmpty()) return undefined;
      const { 0: marker, index = 0 } = COMMENT_MARKER.exec(value.text) ?? {};
      if (marker) {
        const message = `the ${marker} and what follows it are part of '${value.key}'`;
        value.part(index, marker.length).warn("hash-in-text", message, { hint: COMMENT_HINT });
      }
      return value.text.replaceAll("\t", " ");
    },
  });
}

/** Lowercase letters, digits and `_`. A key named `id` identifies its record. */
export function id(options: FieldOptions<string> = {}): Field<string> {
  return field({
    ...options,
    accepts: "lowercase letters, digits and _",
    read(value): string | undefined {
      if (value.reportIfEmpty()) return undefined;
      if (/^[a-z0-9_]+$/.test(value.text)) return value.text;
      const replacement = value.text.toLowerCase().replace(/[\s-]+/g, "_");
      const advice = /^\w+$/.test(replacement)
        ? { hint: `an id has no capitals, spaces or dashes: write '${replacement}'`, replacement }
        : undefined;
      return value.error("bad-id", `'${value.key}' should be lowercase letters, digits and _`, advice);
    },
  });
}

/** The id of a record in the named collection, which may be this record's own. */
export function reference(
  collection: string,
  options: FieldOptions<string> & ReferOptions = {},
): Field<string> {
  const spelling = id();
  return field({
    help: options.help,
    default: options.default,
    accepts: `the id of ${/^[aeiou]/.test(collection) ? "an" : "a"} ${collection}`,
    refersTo: collection,
    read(value): string | undefined {
      spelling.read(value);
      return value.text !== "" && value.refer(collection, options) ? value.text : undefined;
    },
  });
}

/** One printable ASCII character. */
export function glyph(options: FieldOptions<string> = {}): Field<string> {
  return field({
    ...options,
    accepts: "one ASCII character",
    read(value): string | undefined {
      if (value.reportIfEmpty()) return undefined;
      if (/^[!-~]$/.test(value.text)) return value.text;
      const hint = [...value.text].length === 1 ? "it must be ASCII, from ! to ~" : undefined;
      return value.error("bad-glyph", `'${value.key}' should be one character`, { hint });
    },
  });
}

/** The `|` rows under a key, each with its leading spaces. */
export function rows(options: FieldOptions<readonly string[]> = {}): Field<readonly string[]> {
  return field({
    ...options,
    accepts: "rows, each on a line starting with |",
    read(value): string[] | undefined {
      const lines = value.text.split("\n");
      if (lines.at(-1) === "") lines.pop();
      if (lines.length > 0) return lines;
      return value.error("no-rows", `'${value.key}' needs rows, each on a line starting with |`);
    },
    write: (lines) => lines.join("\n"),
  });
}
