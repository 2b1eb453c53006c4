import type { Diagnostic } from "@amulets/records";
import { expect, it } from "vitest";
import { item, load, room } from "./testing/files.js";

type Files = Record<string, string[]>;

const named =
  room("Ledge", "DOWN: Pit/ROPE", "UP: Mouth") +
  room("Mouth", "IN: Ledge", "OUT: EXIT") +
  room("Pit", "UP: Ledge", "IN: Mouth");
const numbered = named
  .replace(/Ledge|Mouth|Pit|EXIT/g, (name) => String(["EXIT", "Ledge", "Mouth", "Pit"].indexOf(name)))
  .replace(/(short|long) \d/g, "$1 text")
  .replaceAll(":", "");

/** Each gives what a line might have been typed as, or undefined if it isn't that sort of line. */
const SLIPS: ((line: string) => string | undefined)[] = [
  (line) => (line === "" ? "DELETED" : undefined),
  (line) => (line === "-----" ? "---" : undefined),
  (line) => (line.includes(": ") ? line.replace(":", "") : undefined),
  (line) => (line.includes(": ") ? line.replace(":", ";") : undefined),
  (line) => (/^[A-Z]+ \d/.test(line) ? line.replace(" ", "=") : undefined),
  (line) => (/: \w+$/.test(line) ? `${line}e` : undefined),
  (line) => (line.includes("/") ? line.replace("ROPE", "ROEP") : undefined),
  (line) => (/^(UP: Mouth|UP 2|OUT)/.test(line) ? `\n\n${line}` : undefined),
];

const errorsIn = ({ R, I, S }: Files) =>
  load(R!.join("\n"), I!.join("\n"), S!.join("\n")).diagnostics.filter(
    ({ severity }) => severity === "error",
  );

/** Does to the files just what the diagnostic says. */
function follow(files: Files, { file, line = 0, fix, message, hint }: Diagnostic): Files {
  const lines = [...files[file]!];
  const text = lines[line - 1]!;
  if (fix)
    lines[line - 1] = text.slice(0, fix.column - 1) + fix.text + text.slice(fix.column - 1 + fix.length);
  else if (message.includes("needs a blank line above")) lines.splice(line - 1, 0, "");
  else if (hint?.includes("remove the one above")) lines.splice(line - 2, 1);
  else if (hint?.includes("remove the 2 above")) lines.splice(line - 3, 2);
  else throw new Error(`nothing to follow in '${message}; ${hint}' for ${JSON.stringify(files[file])}`);
  return { ...files, [file]: lines };
}

function expectAdviceToMend(files: Files) {
  const errors = errorsIn(files);
  expect(errors, JSON.stringify(files)).not.toEqual([]);
  for (const error of errors) {
    const others = errors.filter((each) => each !== error).map(({ code }) => code);
    const left = errorsIn(follow(files, error)).map(({ code }) => code);
    expect(left, `${error.message} on line ${error.line} of ${JSON.stringify(files)}`).toEqual(others);
  }
}

it.each([
  ["named", named, "Ledge"],
  ["numbered", numbered, "1"],
])(
  "following any advice on one or two slips in %s rooms removes its error and adds none",
  (_, rooms, start) => {
    const lines = rooms.trimEnd().split("\n");
    const slips = lines.flatMap((line, index) =>
      SLIPS.flatMap((slip) => slip(line) ?? []).map((typed) => ({ index, typed })),
    );
    for (const [count, one] of slips.entries()) {
      for (const other of slips.slice(count)) {
        const typed = lines.with(one.index, one.typed).with(other.index, other.typed);
        const R = typed.flatMap((line) => (line === "DELETED" ? [] : line.split("\n")));
        expectAdviceToMend({ R, I: [item("ROPE", start)], S: [] });
      }
    }
  },
);

it("does the same for items and synonyms", () => {
  const R = named.split("\n");
  expectAdviceToMend({ R, I: ["ROPE", "a rope", "ledge", "HAT", "a hat", "Player"], S: ["U UP", "D: DOWN"] });
});

it("doesn't suggest what can't stand there", () => {
  const hints = (...files: Parameters<typeof load>) => load(...files).diagnostics.map(({ hint }) => hint);
  expect(hints(room("Attic", "*: EXIT"), "", "X=Y")).toEqual([undefined]);
  expect(hints(room("Attic", "UP: EXIT", "UP: Attic"))).toEqual(["remove it, or give it another verb"]);
});
