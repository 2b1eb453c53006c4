import type { Advice } from "../diagnostics/diagnostic.js";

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

/** For a line that is neither a header nor a key. */
export function strayLineAdvice(text: string, inRecord: boolean): Advice {
  const foreign = foreignLineAdvice(text);
  if (foreign) return foreign;
  if (/^\[[^\]]*\]\s*(#|;|\/\/)/.test(text)) return { hint: COMMENT_HINT };
  if (/^\[[^\]]*\]/.test(text)) return { hint: "a [record] header has its line to itself" };
  if (/^\[\s*\w+$/.test(text)) return { hint: "close the header with ]", replacement: `${text}]` };
  if (/^\w+\]$/.test(text)) return { hint: "open the header with [", replacement: `[${text}` };
  const pair = inRecord ? /^(\w+)(?:\s*[:：＝]\s*|\s+(?=[-+]?\d))(.*)$/.exec(text) : null;
  if (pair) {
    const replacement = `${pair[1]} = ${pair[2]}`;
    return { hint: `write '${replacement}'`, replacement };
  }
  const more = inRecord ? "; to continue the value above, start the line with |" : "";
  return { hint: `start a comment with #${more}`, replacement: `# ${text}` };
}
