import { type Collection, type DeclaredKey, LIMITS, type RecordType } from "@amulets/records";
import { keyTable, keywordTable } from "@amulets/records/language";
import { MOST_BLOWS } from "./behavior/amount.js";
import { bundleFields, ownFields } from "./behavior/bundle.js";
import { CHAIN_LIMITS } from "./behavior/chains.js";
import { VERBS } from "./behavior/effects.js";
import { FORMULA_LIMITS, FUNCTIONS, OPERATOR_LEVELS, VARIABLES } from "./behavior/formulas/formula.js";
import { PLAY_LIMITS } from "./behavior/play-limits.js";
import { CIRCUMSTANCES } from "./behavior/qualities.js";
import { traits } from "./behavior/statuses.js";
import { GAME_FILES, type GameFile } from "./game-files.js";
import { wornFields } from "./items/worn-fields.js";
import { EFFECTS } from "./kinds/effects.js";
import { SOUND_EVENTS } from "./kinds/sounds.js";
import { MOST_STATS } from "./loading/behavior-checks.js";
import { dungeonRules } from "./rules/dungeon.js";
import { playRules } from "./rules/play.js";
import { defaultRules, rules } from "./rules/rules.js";
import { switchRules } from "./rules/switches.js";
import { capitalized } from "./words.js";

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
        const types = headers(
          collections.flatMap((each) => each.types),
          " ",
        );
        return `| [${name}](#${name.replace(".", "")}) | ${types} | ${isRequired ? "yes" : "no"} |`;
      }),
    ].join("\n"),
    "After the files come [qualities and triggers](#qualities-and-triggers), [amounts and formulas](#amounts-and-formulas),\n" +
      "[the built-in effects](#effects), [the text of every built-in record](#built-in-records) and [the limits](#limits).",
    ...GAME_FILES.flatMap(fileSection),
    ...bundleSection(),
    ...formulaSection(),
    "## Effects",
    "Every game has these, and its own are in [effects.txt](#effectstxt). A potion, a scroll, a trap or a trigger can name\n" +
      "any. Their numbers come from the rules.",
    keywordTable("Effect", EFFECTS),
    ...builtInSection(),
    ...limitSection(),
  ];
  // Keywords that several keys share are explained where they first come.
  const bodies = blocks.map((block) => block.replace(/^\| In `.*/, ""));
  return `${blocks.filter((block, at) => block === bodies[at] || bodies.indexOf(bodies[at]!) === at).join("\n\n")}\n`;
}

function fileSection({ name, collections }: GameFile): string[] {
  const types = collections.flatMap((each) => each.types);
  const sharing = types.filter(({ keys }) => keys.some(isOfStatusAndTrait));
  const shared = sharing[0]?.keys.filter(isOfStatusAndTrait);
  return [
    `## ${name}`,
    ...collections.flatMap(collectionSection),
    ...(shared ? [`${headers(sharing, " and ")} also have these keys:`, ...tables(shared)] : []),
  ];
}

function collectionSection(collection: Collection): string[] {
  const { name, types } = collection;
  const first = types[0]!;
  if (collection === rules) {
    const groups = RULE_GROUPS.flatMap(([title, fields]) => [
      `### ${title}`,
      ...tables(first.keys.filter(({ property }) => property in fields)),
    ]);
    return [introduction(first), ...groups];
  }
  if (types.length === 1) {
    const own = first.keys.filter((key) => !isOfEveryBundle(key) && !isOfStatusAndTrait(key));
    const more = first.keys.some(isOfEveryBundle)
      ? ["It also takes [qualities and triggers](#qualities-and-triggers)."]
      : [];
    return [
      ...(collection.isSingle ? [`### ${capitalized(name)}`] : []),
      introduction(first),
      ...tables(own),
      ...more,
    ];
  }

  const isShared = ({ key, field }: DeclaredKey): boolean =>
    types.filter((type) => type.find(key)?.field === field).length > types.length / 2;
  const wearable = types.filter(({ keys }) => keys.some(isWorn));
  const worn = wearable[0]?.keys.filter((key) => isWorn(key) && !isOfEveryBundle(key));
  const sections = types.flatMap((type) => {
    const own = type.keys.filter((each) => !each.field.isConstant && !isShared(each) && !isWorn(each));
    return [introduction(type), ...(own.length > 0 ? tables(own) : [])];
  });
  return [
    `Every type of ${name} has these keys:`,
    ...tables(first.keys.filter(isShared)),
    ...sections,
    ...(worn
      ? [
          `${headers(wearable, ", ")} also take [qualities and triggers](#qualities-and-triggers) for their wearer, and:`,
          ...tables(worn),
        ]
      : []),
  ];
}

function isAmong(fields: object, { field }: DeclaredKey): boolean {
  return Object.values(fields).includes(field);
}

function isWorn(key: DeclaredKey): boolean {
  return isAmong(wornFields, key);
}

function isOfEveryBundle(key: DeclaredKey): boolean {
  return isAmong(bundleFields, key) && isAmong(ownFields, key);
}

function isOfStatusAndTrait(key: DeclaredKey): boolean {
  return isAmong(bundleFields, key) && !isAmong(ownFields, key);
}

function bundleSection(): string[] {
  return [
    "## Qualities and triggers",
    "A monster, a class, a status, a trait and what is worn can each have these keys. In a trigger's effect, `self` is the bearer.",
    ...tables(traits.types[0]!.keys.filter(isOfEveryBundle)),
  ];
}

function formulaSection(): string[] {
  const operators = OPERATOR_LEVELS.map((level) => level.map((each) => `\`${each}\``).join(" ")).join(
    ", then ",
  );
  return [
    "## Amounts and formulas",
    keywordTable("Amount", {
      "6": "A number. It draws no die.",
      "4 8": "A range, also written `4-8` or `4, 8`. It draws one die, even as `6 6`.",
      "2d4 + 1": "Dice, drawn from left to right. Either number may be in brackets, as in `(self.level)d8`.",
      "min(20, other.max_health / 4)": "A formula.",
    }),
    `A formula is in whole numbers. Its operators, from the loosest to the tightest, are ${operators}.\n` +
      "`not` binds between `and` and the comparisons. Division rounds toward zero, and by zero gives 0. A test holds unless\n" +
      "it comes to 0. In a mod, `+= 2` adds to a formula's result and `+= 20%` scales it.",
    keywordTable("Name", {
      "self.STAT":
        "A stat of the effect's user, the trigger's bearer or the attacker: any `[stat]`, built in or not.",
      "other.STAT": "A stat of the one that it acts on.",
      "other.is(NAME)":
        "1 if it has that status, trait or quality, is of that kind of monster, or stands in that terrain or field; otherwise 0. Also `self.is(NAME)`.",
      ...Object.fromEntries(Object.entries(CIRCUMSTANCES).map(([name, help]) => [`other.is(${name})`, help])),
      ...VARIABLES,
      ...FUNCTIONS,
      "TABLE(x)": "What the `[table]` with that id gives for x.",
    }),
  ];
}

function builtInSection(): string[] {
  return [
    "## Built-in records",
    "A game's file is laid over this text, as a mod is over a game. It is shown with the default rules.",
    ...GAME_FILES.flatMap(({ name, builtIn }) =>
      builtIn ? [`### Under ${name}`, `\`\`\`text\n${builtIn(defaultRules).trim()}\n\`\`\``] : [],
    ),
  ];
}

function limitSection(): string[] {
  const { dice, sides, terms, result } = FORMULA_LIMITS;
  const number = (value: number): string => value.toLocaleString("en");
  const rows = [
    ["A file", `${LIMITS.fileBytes / 1024 / 1024} MiB`],
    ["A line", `${number(LIMITS.lineLength)} characters`],
    [
      "A chain of `then` and `do`",
      `${CHAIN_LIMITS.depth} deep, ${CHAIN_LIMITS.steps} steps in all, and no cycle`,
    ],
    ["A roll", `${number(dice)} dice, each of up to ${number(sides)} sides`],
    ["A formula", `${terms} terms. Each step of it is held within ${number(result)} either side of 0`],
    ["Blows", `${MOST_BLOWS} in one action`],
    ["Stats", `${MOST_STATS} in a game`],
    ["Statuses", `${PLAY_LIMITS.statuses} on a creature at a time. One more is refused`],
    [
      "A helpless hero",
      `${number(PLAY_LIMITS.lostTurns)} turns, to which only a status with \`again = pile_up\` adds`,
    ],
    ["Triggers that answer each other", `${PLAY_LIMITS.nesting} deep`],
    [
      "A game's own effects",
      `${number(PLAY_LIMITS.fuel)} steps of fuel between two actions of the hero's. Wide effects use more, and reports count each time that it runs out`,
    ],
  ];
  return [
    "## Limits",
    ["| What | Limit |", "|---|---|", ...rows.map((row) => `| ${row.join(" | ")} |`)].join("\n"),
    "[The record format](formats.md#limits) lists the other limits of files.",
  ];
}

function headers(types: readonly RecordType[], between: string): string {
  return types.map(({ name }) => `\`[${name}]\``).join(between);
}

function introduction(type: RecordType): string {
  const { needs } = VERBS.find((verb) => verb === type) ?? {};
  return `**${headers([type], "")}**: ${type.help}${needs === "hero" ? " Its target must be the hero." : ""}`;
}

/** The keys, and then the keywords of each that has some worth explaining and no place of their own. */
function tables(keys: readonly DeclaredKey[]): string[] {
  const hasOwnPlace = ({ key, field: { choices } }: DeclaredKey): boolean =>
    choices === EFFECTS || (choices === SOUND_EVENTS && key === "sound") || key === "prevented_by";
  const explained = keys.filter(
    (each) => !hasOwnPlace(each) && Object.values(each.field.choices ?? {}).some(Boolean),
  );
  return [
    keyTable(keys),
    ...explained.map(({ key, field }) => keywordTable(`In \`${key}\``, field.choices ?? {})),
  ];
}
