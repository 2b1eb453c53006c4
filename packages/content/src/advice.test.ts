import type { Diagnostic } from "@amulets/records";
import { applyFix } from "@amulets/records/language";
import { expect, it } from "vitest";
import { checkContent } from "./index.js";
import { type Files, ORCHARD, orchard } from "./orchard.test-support.js";

/** The game and a mod that uses each layering key, as one set of files. */
const FILES: Files = {
  ...ORCHARD,
  "rules.txt": "[rules]\nlast_floor = 9\npotion_colors = sea_green:#2e8b57\namulet_floors = 3 9\n",
  "balance.txt": "[goal]\nid = fair\nmeasure = win_rate\nbetween = 10 20.5\n",
  "mod/monsters.txt": `[monster]
id = wasp2
like = wasp
on_hit = blind 25
on_death = create_monster
summons = wasp
hp += 2
damage += 1 2
traits += slow
traits -= erratic
unset = ranged

[monster]
id = wasp3
like = wasp2
`,
  "mod/rules.txt": "[rules]\npotion_colors += amber:#f0a830\n",
};

function check(files: Files): readonly Diagnostic[] {
  const entries = Object.entries(files);
  const base = Object.fromEntries(entries.filter(([name]) => !name.startsWith("mod/")));
  const mod = Object.fromEntries(
    entries.flatMap(([name, text]) => (name.startsWith("mod/") ? [[name.slice(4), text]] : [])),
  );
  return checkContent(orchard({ base, mod })).diagnostics;
}

const VALUE_SLIPS: readonly string[] =
  `1O|l2|2k|6d8|0d4|2d6+1|9999d9999|1,000|9,000,000|1e3|1e9|0x10|0x0|4.5|0,5|−4|0hp|12 hp
|20%|1-3|3|0|9 2|9..2|0..4|1 to 3|2 O|1 2x|"0"|'1 3'|y|Wasp|wasq|wasp4|gld|amulat|billhook:|arrow:0|pak|venomus|slow:2
|hq|nme|sea_green|arows 1 2 5 3|arows 5|blnd 25|blnd 250`.split(/\n?\|/);

/** What people type in place of `key = value`. */
function slipsOf(line: string): string[] {
  const [, key = "", operator = "", value = ""] = /^(\w+) *([+-]?=) *(.+)$/.exec(line) ?? [];
  const values = [...VALUE_SLIPS, `"${value}"`, `${value}s`, value.slice(1), value.toUpperCase()];
  const misspelt = [`${key}s ${operator} ${value}`];
  if (operator === "=") misspelt.push(`${key}: ${value}`, `${key} ${value}`, `${key}s: ${value}`);
  return [
    ...values.map((slip) => `${key} ${operator} ${slip}`),
    ...misspelt,
    ...[...misspelt, "Note: too strong", "Level 2", `; ${line}`].flatMap((extra) => [
      `${line}\n${extra}`,
      `${extra}\n${line}`,
    ]),
  ];
}

/** Keys that are read as another key here is, and so would only take time. */
const ALIKE: RegExp = /^(tile|about|defense|strength|frequency|range|found|noisy|amulet|on_death) /;

/** Each file with one slip, on the first line that has each key. */
function* spoilt(file: string): Iterable<readonly [slip: string, files: Files]> {
  const lines = FILES[file]!.split("\n");
  const keys = lines.map((line) => /^\w+ *[+-]?=(?= *\S)/.exec(line)?.[0]);
  for (const [at, key] of keys.entries()) {
    // A record under another id is another record, whose old users are rightly at a loss.
    if (!key || keys.indexOf(key) < at || /^id /.test(key) || ALIKE.test(key)) continue;
    for (const slip of slipsOf(lines[at]!))
      yield [slip, { ...FILES, [file]: lines.with(at, slip).join("\n") }];
  }
}

/** A value that is right in itself may disagree with another key, and a faulty record is missed by its users. */
const ELSEWHERE: readonly string[] = ["rules-conflict", "dropped-id"];

/** The errors that following some advice leaves on its line, or adds anywhere. */
function stillWrong(advised: Diagnostic, before: readonly Diagnostic[], files: Files): string[] {
  const name = ({ file, line, message }: Diagnostic): string => `${file}:${line}: ${message}`;
  const others = before.filter((each) => each !== advised).map(name);
  return check(files)
    .filter(({ severity, line, code }) => severity === "error" && line && !ELSEWHERE.includes(code))
    .map(name)
    .filter((error) => !others.includes(error));
}

it("starts from a game with nothing wrong", () => expect(check(FILES)).toEqual([]));

it.each(Object.keys(FILES))("offers only fixes that work in %s", (file) => {
  const failures: string[] = [];
  let followed = 0;
  for (const [slip, files] of spoilt(file)) {
    const before = check(files);
    for (const advised of before) {
      if (!advised.fix || advised.file !== file) continue;
      followed++;
      const wrong = stillWrong(advised, before, { ...files, [file]: applyFix(files[file]!, advised.fix) });
      failures.push(...wrong.map((error) => `${JSON.stringify(slip)} | ${advised.fix?.title} | ${error}`));
    }
  }
  expect(failures).toEqual([]);
  expect(followed).toBeGreaterThan(5);
});

it.each([
  ["sight = 1O", "10"],
  ["sight = l2", "12"],
  ["sight = 1k", "1000"],
  ["sight = 12 cells", "12"],
  ["sight = 2d6", "7"],
  ["sight = 10+5", undefined],
  ["sight = 1/2", undefined],
  ["floors = 2d4+1", "3 9"],
  ["floors = 1 1O", "1 10"],
  ["traits = pak", "pack:3"],
])("mends %s as what was meant", (line, text) => {
  const [error] = check({ ...FILES, "mod/monsters.txt": `[monster]\nid = wasp\n${line}` });
  expect([error?.severity, error?.fix?.text]).toEqual(["error", text]);
});

/** Advice in words: the example in it, and the line that someone would make of that. */
it.each<[file: string, record: string, line: string, example: RegExp, followed?: string]>([
  ["rules", "[rules]", "potion_colors += sea_green", /as in (\S+)/, "potion_colors += $"],
  ["rules", "[rules]", "potion_colors += :#12", /as in (\S+)/, "potion_colors += $"],
  ["classes", "[class]\nid = picker", "kit = cider:", /as in (\S+)/, "kit = $"],
  ["classes", "[class]\nid = picker", "kit = billhook:", /write '(\w+)'/, "kit = $"],
  ["monsters", "[monster]\nid = wasp", "traits = pack", /as in (\S+)/, "traits = $"],
  ["monsters", "[monster]\nid = wasp", "traits =", /write '(.*)'/],
  ["monsters", "[monster]\nid = wasp", "ranged = 3", /as in: (.*)/, "ranged = $"],
  ["monsters", "[monster]\nid = wasp", "on_hit = blind often", /as in (.*)/, "on_hit = $"],
  ["monsters", "[monster]\nid = wasp", "color = red", /as in ([\d ]+)/, "color = $"],
  ["monsters", "[monster]\nid = wasp", "sight += lots", /as in (\d+)/, "sight += $"],
  ["monsters", "[monster]\nid = wasp", "summons = wasp", /give it '(.*?)'/, "summons = wasp\n$"],
  ["monsters", "[monster]\nid = boar", "traits += stationary", /write '(.*)'/, "traits += stationary\n$"],
])("gives an example that works in %s.txt, %#", (name, record, line, example, followed = "$") => {
  const withLine = (text: string) => check({ ...ORCHARD, [`mod/${name}.txt`]: `${record}\n${text}` });
  const { message, hint = "" } = withLine(line)[0]!;
  const advised = example.exec(`${message}\n${hint}`)?.[1];
  expect(advised).toBeDefined();
  expect(withLine(followed.replace("$", advised!))).toEqual([]);
});
