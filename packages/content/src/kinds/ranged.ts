import {
  type Field,
  type FieldValue,
  field,
  type Parts,
  parseWholeNumber,
  type Term,
  wholeNumber,
} from "@amulets/records";
import { type Amount, amountField, isFormula, writeAmount } from "../behavior/amount.js";
import { formulaTerms } from "../behavior/formulas/terms.js";
import { MOST_POINTS, MOST_STEPS, MOST_TURNS } from "./common.js";

const RANGED_KINDS = {
  arrows: "Can miss, and defence counts against them.",
  lightning: "Never misses, and ignores defence.",
  fire: "Bursts on the hero and whatever stands near, and ignores defence.",
} as const;

/** A monster's `ranged`. */
export interface RangedAttack {
  readonly kind: keyof typeof RANGED_KINDS;
  readonly damage: Amount;
  readonly range: number;
  /** Turns between attacks: 1 is every turn. */
  readonly interval: number;
}

const PART_FIELDS = {
  damage: amountField({ min: 0, max: MOST_POINTS, usually: "range", help: "What it does." }),
  range: wholeNumber({ min: 1, max: MOST_STEPS, help: "How far it reaches, in steps." }),
  interval: wholeNumber({ min: 1, max: MOST_TURNS, help: "The turns between attacks." }),
};

/** The kind, the damage, the range and the interval. */
const SHAPE: RegExp = /^(\w+[\s,]+)(\S.*?)(?<![\s,])[\s,]+([+-]?\d+)[\s,]+([+-]?\d+)$/;

const parts: Parts = {
  main: "damage",
  names: () => Object.keys(PART_FIELDS),
  find(whole, name): ReturnType<Parts["find"]> {
    const [kind, ...texts] = SHAPE.exec(whole)?.slice(1) ?? [];
    const index = Object.keys(PART_FIELDS).indexOf(name);
    if (kind === undefined || index < 0) return undefined;
    // A lone number would be taken for a range that lacks an end.
    const inFull = (text: string): string => (index === 0 && /^\d+$/.test(text) ? `${text} ${text}` : text);
    const replace = (text: string): string => kind + texts.with(index, inFull(text)).join(" ");
    return { field: Object.values(PART_FIELDS)[index]!, text: texts[index], replace };
  },
};

export const rangedField: Field<RangedAttack> = field({
  help: "Its attack from afar: `arrows 2 5 6 1` is 2 to 5 damage, up to 6 steps away, every turn. Its parts are ranged.damage, ranged.range and ranged.interval.",
  accepts: `arrows, lightning or fire; damage from and to (up to ${MOST_POINTS}), or dice or a formula; a range (up to ${MOST_STEPS}); the turns between attacks (up to ${MOST_TURNS})`,
  choices: RANGED_KINDS,
  parts,
  termsAfter(before): Term[] | undefined {
    const [, damage] = /^\w+[\s,]+(.*)$/.exec(before) ?? [];
    return damage === undefined ? undefined : formulaTerms(damage);
  },
  read(value): RangedAttack | undefined {
    value.reportIfEmpty();
    const [first] = value.words();
    const kinds = Object.keys(RANGED_KINDS) as RangedAttack["kind"][];
    const kind = kinds.find((each) => each === first?.text.toLowerCase());
    const [, lead = "", written = "", ...numbers] = SHAPE.exec(value.text) ?? [];
    const [reach = 0, interval = 0] = numbers.map(Number);
    const damageText = value.part(lead.length, written.length);
    const damage = isFormula(written) ? undefined : rangeIn(damageText);
    if (!kind || !(damage || isFormula(written)) || reach < 1 || interval < 1) {
      const message =
        "'ranged' is arrows, lightning or fire, then damage from and to, a range, and the turns between attacks";
      const misspelt = kind ? undefined : first?.suggest(kinds);
      return (misspelt && first ? first : value).error(
        "bad-ranged",
        message,
        misspelt ?? { hint: "as in: arrows 2 5 6 1" },
      );
    }
    if ((damage?.high ?? 0) > MOST_POINTS || reach > MOST_STEPS || interval > MOST_TURNS) {
      const message = `'ranged' goes up to ${MOST_POINTS} damage, a range of ${MOST_STEPS} and ${MOST_TURNS} turns`;
      return value.error("number-too-large", message);
    }
    const amount = damage ?? PART_FIELDS.damage.read(damageText);
    return amount && { kind, damage: amount, range: reach, interval };
  },
  write: ({ kind, damage, range, interval }) => `${kind} ${writeAmount(damage)} ${range} ${interval}`,
});

function rangeIn({ text }: FieldValue): Amount | undefined {
  const ends = text.split(/[\s,]+|(?<=\d)[-–]/).map((end) => parseWholeNumber(end) ?? -1);
  const [low = -1, high = -1] = ends;
  return ends.length === 2 && low >= 0 && high >= low ? { low, high } : undefined;
}
