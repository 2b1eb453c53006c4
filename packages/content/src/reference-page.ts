import { type DeclaredKey, LIMITS, type RecordType } from "@amulets/records";
import { keyTable, keywordTable } from "@amulets/records/language";
import { GAME_FILES, type GameFile } from "./game-files.js";
import { EFFECTS } from "./kinds/effects.js";
import { dungeonRules } from "./rules/dungeon.js";
import { playRules } from "./rules/play.js";
import { switchRules } from "./rules/switches.js";

const RULE_GROUPS: readonly (readonly [heading: string, fields: object])[] = [
  ["Building a floor", dungeonRules],
  ["Play", playRules],
  ["Beyond the original game", switchRules],
];

/** docs/reference.md, made from the declarations. A test holds the page to it. */
export function referencePage(): string {
  const blocks = [
    "# Reference",
    "<!-- Generated from the declarations in packages/content. To update it: npm --prefix packages/content run reference -->",
    "Every file and key of a game. [The record format](formats.md) says how values are written, and\n" +
      "[the modding guide](modding.md) explains `like`, `unset`, `remove`, `+=`, `-=` and `id = *`.",
    [
      "| File | Records | A game needs it |\n|---|---|---|",
      ...GAME_FILES.map(({ name, collections, isRequired }) => {
        const types = collections
          .flatMap((each) => each.types)
          .map((type) => `\`[${type.name}]\``)
          .join(" ");
        return `| [${name}](#${name.replace(".", "")}) | ${types} | ${isRequired ? "yes" : "no"} |`;
      }),
    ].join("\n"),
    ...GAME_FILES.flatMap(fileSection),
    "## Effects",
    "A potion, a scroll, a trap, `on_hit` and `on_death` can each name any of these. Their numbers are in the rules.",
    keywordTable("Effect", EFFECTS),
    "## Limits",
    `A file holds up to ${LIMITS.fileBytes / 1024 / 1024} MiB, and a line ${LIMITS.lineLength} characters. [The record format](formats.md#limits) lists the rest.`,
  ];
  // Keywords that several types share are explained where they first come.
  const once = blocks.filter((block, at) => !block.startsWith("| In `") || blocks.indexOf(block) === at);
  return `${once.join("\n\n")}\n`;
}

function fileSection({ name, collection: { types, isSingle } }: GameFile): string[] {
  const first = types[0]!;
  const heading = `## ${name}`;
  if (isSingle) {
    const groups = RULE_GROUPS.flatMap(([title, fields]) => [
      `### ${title}`,
      ...tables(first.keys.filter(({ property }) => property in fields)),
    ]);
    return [heading, introduction(first), ...groups];
  }
  if (types.length === 1) return [heading, introduction(first), ...tables(first.keys)];

  const isShared = ({ key, field }: DeclaredKey): boolean =>
    types.every((type) => type.find(key)?.field === field);
  const sections = types.flatMap((type) => {
    const own = type.keys.filter((each) => !each.field.isConstant && !isShared(each));
    return [introduction(type), ...(own.length > 0 ? tables(own) : [])];
  });
  return [heading, "Every type has these keys:", ...tables(first.keys.filter(isShared)), ...sections];
}

function introduction({ name, help }: RecordType): string {
  return `**\`[${name}]\`**: ${help}`;
}

/** The keys, and then the keywords of each that has some worth explaining. */
function tables(keys: readonly DeclaredKey[]): string[] {
  const explained = keys.filter(
    ({ field: { choices = {} } }) => choices !== EFFECTS && Object.values(choices).some(Boolean),
  );
  return [
    keyTable(keys),
    ...explained.map(({ key, field }) => keywordTable(`In \`${key}\``, field.choices ?? {})),
  ];
}
