import { describe, expect, it } from "vitest";
import { loadContent } from "../../index.js";
import { orchard } from "../../orchard.test-support.js";
import { roughBounds } from "./bounds.js";
import { changeFormula, formulaField, tryParsing } from "./field.js";
import { FUNCTIONS, OPERATIONS, type Operator, VARIABLES, writeFormula } from "./formula.js";
import { FormulaMistake } from "./mistake.js";
import { parseFormula } from "./parse.js";
import { formulaTerms } from "./terms.js";

/** The text, with «» around what is wrong in it. */
const marked = (text: string, start: number, length: number) =>
  `${text.slice(0, start)}«${text.slice(start, start + length)}»${text.slice(start + length)}`;
const unmarked = (text: string) => text.replace(/[«»]/g, "");

function mistakeIn(text: string) {
  const mistake = tryParsing(text);
  if (!(mistake instanceof FormulaMistake)) return undefined;
  const { stretch, message, advice, code } = mistake;
  return { at: marked(text, stretch.start, stretch.length), message, code, ...advice };
}

describe("a formula's one spelling", () => {
  it.each([
    ["D6", "1d6"],
    ["d(depth)", "1d(depth)"],
    ["+ 2 d10 ", "2d10"],
    ["depth=1", "depth == 1"],
    ["1<=2and 3>=4or 5!=6", "1 <= 2 and 3 >= 4 or 5 != 6"],
    ["(1 or 2) and 3", "(1 or 2) and 3"],
    ["(1 - 2) - (3 - 4)", "1 - 2 - (3 - 4)"],
    ["(1 < 2) == (3 < 4)", "(1 < 2) == (3 < 4)"],
    ["(not 1) or not (2 > 3)", "not 1 or not 2 > 3"],
    ["(not 1) + 2", "(not 1) + 2"],
    ["not (1 and 2)", "not (1 and 2)"],
    ["-(1 * 2) - -(3)", "-(1 * 2) - -3"],
    ["If((1),MAX(1,2,3),nerve((Self.XP)))", "if(1, max(1, 2, 3), nerve(self.xp))"],
    ["other .is ( blind )", "other.is(blind)"],
    ["2000000000", "2000000000"],
  ])("of %j is %j", (text, spelling) => {
    expect(writeFormula(parseFormula(text))).toBe(spelling);
  });
});

it.each<[Operator, number[]]>([
  ["or", [0, 1, 1, 1, 1, 1]],
  ["and", [0, 0, 0, 1, 1, 1]],
  ["==", [1, 0, 0, 1, 0, 0]],
  ["!=", [0, 1, 1, 0, 1, 1]],
  ["<", [0, 1, 0, 0, 1, 0]],
  ["<=", [1, 1, 0, 1, 1, 0]],
  [">", [0, 0, 1, 0, 0, 1]],
  [">=", [1, 0, 1, 1, 0, 1]],
  ["+", [0, 3, 3, 6, -5, 2e9]],
  ["-", [0, -3, 3, 0, -9, 0.5e9]],
  ["*", [0, 0, 0, 9, -14, 2e9]],
  ["/", [0, 0, 0, 1, -3, 1]],
  ["%", [0, 0, 0, 0, -1, 0.5e9]],
])("%s gives whole numbers within the limit", (operator, results) => {
  const [lefts, rights] = [
    [0, 0, 3, 3, -7, 1.5e9],
    [0, 3, 0, 3, 2, 1e9],
  ];
  expect(lefts.map((left, index) => OPERATIONS[operator](left, rights[index]))).toEqual(results);
});

it.each([
  ["7", 7, 7],
  ["depth + self.level + turn + self.xp + nerve(9)", 2, 2],
  ["self.is(blind) + (not 5)", 0, 2],
  ["-2d6", -12, -2],
  ["10 - 1d4", 6, 9],
  ["(1d3 - 2)d6", 0, 6],
  ["(0 - 2)d(0 - 6)", 0, 0],
  ["(0 - 2)d6", 0, 0],
  ["3d(0)", 0, 0],
  ["(5000)d2", 2000, 2000],
  ["1d(3000000)", 1, 1_000_000],
  ["min(2d4, 1d6)", 1, 6],
  ["max(2d4, 1d6)", 2, 8],
  ["if(turn, 1d4, 9)", 1, 9],
])("%s is about %i to %i", (text, low, high) => {
  expect(roughBounds(parseFormula(text))).toEqual({ low, high });
});

describe("a mistake in the writing", () => {
  it.each([
    ["1 «&» 2", " and "],
    ["1 «||» 2", " or "],
    ["1 «|» 2", " or "],
    ["1 «<>» 2", "!="],
    ["1 «≠» 2", "!="],
    ["1 «=>» 2", ">="],
    ["1 «≥» 2", ">="],
    ["1 «=<» 2", "<="],
    ["1 «≤» 2", "<="],
    ["«!»depth", " not "],
    ["2«x»3", "*"],
    ["6 «÷» 2", "/"],
    ["6 «–» 2", "-"],
  ])("%s is mended by %j", (at, replacement) => {
    const hint = `write '${replacement.trim()}'`;
    expect(mistakeIn(unmarked(at))).toMatchObject({ at, hint, replacement, code: "bad-formula" });
  });

  it.each(["&&", "||", "<>", "=>", "=<", "!", "×", "÷", "–"])(
    "isn't put before the %s that makes it",
    (sign) => {
      expect(mistakeIn(`1+2${sign}3`)?.at).toBe(`1+2«${sign}»3`);
    },
  );

  it.each([
    ["2 «xp»", "unexpected 'xp' in the formula", "an operator such as + goes here"],
    ["2 «//» half", "unexpected '//' in the formula", "an operator such as + goes here"],
    ["2 «🎲»", "unexpected '🎲' in the formula", "an operator such as + goes here"],
    ["2 + «!»= 1", "unexpected '!' in the formula", "a number or a name goes here"],
    ["1 + «and» 2", "unexpected 'and' in the formula", "a number or a name goes here"],
    ["«or» 2", "unexpected 'or' in the formula", "a number or a name goes here"],
    ["(1«,» 2)", "unexpected ',' in the formula", "an operator or a ) goes here"],
    ["self «+» 1", "unexpected '+' in the formula", "a stat, as in self.health, goes here"],
    [
      "other.is «blind»",
      "unexpected 'blind' in the formula",
      "a status, as in other.is(poisoned), goes here",
    ],
    ["self.is(blin«d»", "the formula ends too soon", "add a )"],
    [
      "depth * 50«%»  ",
      "the formula ends too soon",
      "% is the remainder; for a percentage, write * 50 / 100",
    ],
    ["1«.25» * 2", "a formula has whole numbers only", "for one and a half times, write * 3 / 2"],
    ["1 + max«(»1, 2", "this ( is never closed", "add its )"],
    ["1 + if«(1, 2)»", "there are too few values in these brackets", "it is written if(test, a, b)"],
    ["if«(1, 2, 3, 4)»", "there are too many values in these brackets", "it is written if(test, a, b)"],
    ["nerve«(1, 2)» + 1", "there are too many values in these brackets", "it is written nerve(a)"],
  ])("%s: %s", (at, message, hint) => {
    expect(mistakeIn(unmarked(at))).toEqual({ at, message, hint, code: "bad-formula" });
  });

  it.each([
    ["1 + «slef».level", { code: "unknown-word", replacement: "self" }],
    ["«othre».level", { code: "unknown-word", replacement: "other" }],
    ["«d6x»", { code: "unknown-word" }],
    [
      "1 + «2000000001»",
      { code: "number-too-large", message: "this number is too large", hint: "the most is 2000000000" },
    ],
    [`«${"-".repeat(201)}1»`, { code: "formula-too-long" }],
  ])("has a code of its own: %#", (at, mistake) => {
    expect(mistakeIn(unmarked(at))).toMatchObject({ at, ...mistake });
  });

  it.each(["(1)", "2d6", "d6"])("is 201 terms of %s, and not 200", (term) => {
    const sum = (terms: number) => Array(terms).fill(term).join("+");
    expect([mistakeIn(sum(200)), mistakeIn(sum(201))?.code]).toEqual([undefined, "formula-too-long"]);
    expect(mistakeIn(`${"-".repeat(200)}1`)).toBeUndefined();
  });
});

describe("a formula in a game", () => {
  const more = {
    "statuses.txt": "[table]\nid = nerve\nvalues = 0:1",
    "terrain.txt": "[terrain]\nid = mud\n[field]\nid = fog",
  };
  const findings = (text: string, file = "effects.txt", record = "[heal]\nid = x\namount = 1\nwhen") =>
    loadContent(orchard({ mod: { ...more, [file]: `${record} = ${text}` } })).diagnostics.map(
      ({ code, sourceLine = "", column = 0, length = 0, hint }) => [
        marked(sourceLine, column - 1, length),
        code,
        hint,
      ],
    );

  it("may name its tables, and whatever a creature can be or stand in", () => {
    const names = ["blind", "slow", "wasp", "mud", "fog", "flies", "hunting"];
    expect(
      findings(`nerve(1000d1000000) + 0d1 + ${names.map((name) => `self.is(${name})`).join(" + ")}`),
    ).toEqual([]);
    expect(findings("roll + 1d(depth)", "rules.txt", "[combat]\ndamage")).toEqual([]);
  });

  it.each([
    ["1 + «sqrt»(1, 2)", "unknown-word", "a formula can call min, max, if, and any [table] of statuses.txt"],
    ["«maxx»(1, 2)", "unknown-word", "did you mean 'max'?"],
    ["«iff»(1, 2, 3)", "unknown-word", "did you mean 'if'?"],
    ["1 + «roll» + self.nothing", "bad-formula", "only the damage of [combat] has one"],
    ["1 + «1d1000001» + roll", "bad-formula", "2d6 is two dice of six sides"],
    ["(0 - 9)d6 + «1001d6»", "too-many-dice", "roll fewer, and multiply the result"],
  ])("is refused at its first mistake: %s", (at, code, hint) => {
    expect(findings(unmarked(at))).toEqual([[`when = ${at}`, code, hint]]);
  });

  it("can't be empty", () => {
    expect(findings("")).toEqual([expect.arrayContaining(["empty-value"])]);
  });

  it("is added to and offered names as an amount is", () => {
    const { data } = loadContent(
      orchard({ mod: { "rules.txt": "[combat]\nhits = D6>2" }, sets: ["combat.hits+=1"] }),
    );
    expect(data?.combat?.hits).toBe("(1d6 > 2) + 1");
    expect(formulaField({ hasRoll: true }).termsAfter?.("1 + ")).toContainEqual(
      expect.objectContaining({ keyword: "roll" }),
    );
  });
});

it.each([
  ["depth", "+150 %", true, "(depth * 250 + 50) / 100"],
  ["depth", "-10%", false, "(depth * 110 + 50) / 100"],
  ["depth", ".25%", true, "(depth * 10025 + 5000) / 10000"],
  ["depth", "1.25%", false, "(depth * 9875 + 5000) / 10000"],
  ["depth", "7 % 4", true, "depth + 7 % 4"],
  ["depth", "1 + 2", false, "depth - (1 + 2)"],
  ["depth", "turn * 5%", true, undefined],
  ["depth +", "1", true, "depth +"],
])("%j changed by %j, adding: %s, is %j", (current, amount, adds, changed) => {
  expect(changeFormula(current, amount, adds)).toBe(changed);
});

describe("an editor", () => {
  const offers = (before: string, hasRoll?: boolean) =>
    formulaTerms(before, hasRoll).map(
      (term) => `${"keyword" in term ? term.keyword : `<${term.collection}>`}${term.ending ?? ""}`,
    );
  const starts = [
    "self.",
    "other.",
    ...Object.keys(VARIABLES),
    ...Object.keys(FUNCTIONS).map((name) => `${name}(`),
    "not",
    "<table>(",
  ];

  it.each([
    "",
    "1 + ",
    "min(",
    "depth and ",
    "1 OR  ",
    "not ",
    "1d4 then ",
    "self.is(blind) + ",
    "self.xp + ",
  ])("offers what can start a value after %j, and roll only where there is one", (before) => {
    expect(offers(before, true)).toEqual(starts);
    expect(offers(before)).toEqual(starts.filter((name) => name !== "roll"));
  });

  it.each([
    ["1 + self.", ["<stat>", "is("]],
    ["Other . ", ["<stat>", "is("]],
    ["1.", []],
    ["depth ", ["and", "or"]],
    ["not (1)", ["and", "or"]],
    ["1 and 2  ", ["and", "or"]],
  ])("offers after %j only %j", (before, offered) => {
    expect(offers(before)).toEqual(offered);
  });

  it.each(["self.is(", "self. IS ( "])("offers all that a creature can be after %j", (before) => {
    const kinds = ["status", "trait", "monster", "terrain", "field"].map((kind) => `<${kind}>)`);
    expect(offers(before)).toEqual(expect.arrayContaining([...kinds, "flies)", "hunting)"]));
  });

  it("has a sentence of help for every word that it offers", () => {
    const words = ["", "self.", "self.is(", "1 "].flatMap((before) => formulaTerms(before, true));
    expect(words.filter((term) => "keyword" in term && !term.help?.endsWith("."))).toEqual([]);
  });
});
