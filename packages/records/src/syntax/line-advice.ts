import type { Advice } from "../diagnostics/diagnostic.js";
import { closestWord } from "../diagnostics/suggest.js";
import { fold } from "./characters.js";

export const COMMENT_HINT: string = "a comment needs a line of its own, starting with #";

/** For a line, or a key, that is another format's comment or was left by a merge. */
export function foreignLineAdvice(text: string): Advice | undefined {
  if (/^(<{7}|={7}$|>{7})/.test(text)) {
    return { hint: "this is a merge-conflict marker: keep one side of the conflict, and delete the markers" };
  }
  if (text.includes("\x1b["))
    return { hint: "it holds a terminal's color codes: save the text without them" };
  const marker = /^(;+|\/\/+|--(?= )|\/\*)/.exec(text)?.[0];
  if (!marker) return undefined;
  return { hint: `start a comment with #, not ${marker}`, replacement: `#${text.slice(marker.length)}` };
}

/** What is known of the record that a line is in. */
export interface Surroundings {
  /** Undefined if its type isn't declared. */
  readonly keys: readonly string[] | undefined;
  readonly repeatAdvice: (key: string) => Advice | undefined;
}

/** For a line that is neither a header nor a key. */
export function strayLineAdvice(text: string, record: Surroundings | undefined): Advice {
  const foreign = foreignLineAdvice(text);
  if (foreign) return foreign;
  if (/^\[[^\]]*\]\s*(#|;|\/\/)/.test(text)) return { hint: COMMENT_HINT };
  if (/^\[[^\]]*\]/.test(text)) return { hint: "a [record] header has its line to itself" };
  if (/^\[\s*\w+$/.test(text)) return { hint: "close the header with ]", replacement: `${text}]` };
  if (/^\w+\]$/.test(text)) return { hint: "open the header with [", replacement: `[${text}` };
  const pair = record && meantPair(text, record.keys);
  if (pair) {
    const replacement = pair.join(" = ");
    return record.repeatAdvice(pair[0]) ?? { hint: `write '${replacement}'`, replacement };
  }
  const more = record ? "; to continue the value above, start the line with |" : "";
  return { hint: `start a comment with #${more}`, replacement: `# ${text}` };
}

/** The key and value of a line that lacks only its `=`. "Note: too strong" is none, where `note` is no key. */
function meantPair(text: string, keys: readonly string[] | undefined): [string, string] | undefined {
  const [, word, sign, value = ""] = /^(\w+)(?:\s*([:：＝])\s*|\s+)(.*)$/.exec(text) ?? [];
  if (!word) return undefined;
  if (keys?.some((key) => fold(key) === fold(word))) return [word, value];
  if (!sign && !/^[-+]?\d/.test(value)) return undefined;
  const key = keys ? closestWord(word, keys) : word;
  return key === undefined ? undefined : [key, value];
}
