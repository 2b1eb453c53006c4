import type { Advice } from "../diagnostics/diagnostic.js";
import { parseDecimal, writeNumber } from "./number-syntax.js";

const LONGEST_NUMBER: number = 100;

/** Names the habit behind text that is nearly one number. */
export function numberAdvice(text: string, wholeOnly: boolean): Advice | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  if (/^[+-]?\d{1,3}([,_' ]\d{3})+$/.test(text)) {
    return writeAs(text.replace(/[,_' ]/g, ""), "write it without a thousands separator");
  }
  if (/^0x[\da-f]+$/i.test(text)) {
    return writeAs(writeNumber(Number(text)), "write it in decimal digits, not hexadecimal");
  }
  if (/^[+-]?[\d.]+e[+-]?\d+$/i.test(text)) {
    return writeAs(writeNumber(Number(text)), "write all its digits, without an exponent");
  }
  if (/^\d+(\.\d+)?k$/i.test(text)) {
    return writeAs(writeNumber(Number(`${text.slice(0, -1)}e3`)), "write all its digits");
  }
  if (wholeOnly && /^[+-]?\d*[.,]\d+$/.test(text)) {
    return { hint: "it can't have a decimal point or a fraction" };
  }
  if (/^[+-]?\d+,\d+$/.test(text))
    return writeAs(text.replace(",", "."), "write a decimal point, not a comma");
  if (/^[−–—]\d/.test(text)) return writeAs(`-${text.slice(1)}`, "write a plain - for minus");
  const dice = diceEnds(text);
  if (dice)
    return writeAs(`${Math.round((dice[0] + dice[1]) / 2)}`, "write one number, such as the dice's average");
  const digits = text.normalize("NFKC").replace(/o/gi, "0").replace(/[lI]/g, "1");
  if (/\p{Nd}/u.test(text) && parseDecimal(digits) !== undefined)
    return writeAs(digits, "write it in plain digits");
  if (/^[\d.]+[\s,-]+[\d.]+$/.test(text)) return { hint: "it takes one number, not a range" };
  // More digits after the number, as in 10+5 or 1/2, are part of what was meant.
  const [, number, unit] = /^([+-]?\d+(?:\.\d+)?)\s*([^\d.]\D*)$/.exec(text) ?? [];
  return unit ? { hint: `write the number alone, without '${unit}'`, replacement: number } : undefined;
}

/** For text that is nearly a low and a high end. */
export function pairAdvice(text: string): Advice | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const dice = diceEnds(text);
  if (dice) return writeAs(dice.join(" "), "write the least and the most, not dice");
  const ends = /^(\d+) ?(?:\.\.+|to|:|\/|;) ?(\d+)$/.exec(text)?.slice(1);
  const replacement = ends?.sort((a, b) => Number(a) - Number(b)).join(" ");
  return replacement ? { hint: `write '${replacement}'`, replacement } : undefined;
}

function writeAs(replacement: string, habit: string): Advice {
  return { hint: `${habit}: ${replacement}`, replacement };
}

/** The least and the most of `2d6`, `d8` or `3d4+1`. */
function diceEnds(text: string): [number, number] | undefined {
  const [, count, sides, bonus = "0"] = /^(\d*)d(\d+)([+-]\d+)?$/i.exec(text.replaceAll(" ", "")) ?? [];
  if (sides === undefined) return undefined;
  const dice = Number(count || 1);
  return [dice + Number(bonus), dice * Number(sides) + Number(bonus)];
}
