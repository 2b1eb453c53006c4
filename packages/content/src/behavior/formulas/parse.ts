import { closestWord } from "@amulets/records";
import {
  COMPARISON_LEVEL,
  FORMULA_LIMITS,
  type Formula,
  OPERATOR_LEVELS,
  type Operator,
  VARIABLES,
  type Variable,
  type Whose,
  writeFormula,
} from "./formula.js";
import { FormulaMistake, foreignSignAt, type Stretch, unexpectedAt } from "./mistake.js";

/** A part of a formula whose soundness depends on more than its spelling, and where it stands. */
export interface Mention extends Stretch {
  readonly formula: Formula;
}

const SIGNS: readonly RegExp[] = [/or\b/y, /and\b/y, /==?|!=|<=|>=|<|>/y, /[+-]/y, /[*%]|\/(?!\/)/y];
const NAME: RegExp = /[a-z_]\w*/y;
const DIE: RegExp = /d(?=\d+\b|\()/y;

/**
 * Throws a `FormulaMistake`. Each die, variable, stat, status and table that it meets goes into `mentions`.
 * @internal
 */
export function parseFormula(text: string, mentions: Mention[] = []): Formula {
  const lowercase = text.replace(/[A-Z]/g, (capital) => capital.toLowerCase());
  return new Parser(lowercase.trimEnd(), mentions).whole();
}

class Parser {
  #at: number = 0;
  #terms: number = 0;
  #nesting: number = 0;

  constructor(
    private readonly text: string,
    private readonly mentions: Mention[],
  ) {}

  whole(): Formula {
    const formula = this.#toTheEnd();
    // A game keeps the formula's one spelling, which may have more brackets, and must be within the limits too.
    const spelling = writeFormula(formula);
    try {
      if (spelling !== this.text) new Parser(spelling, []).#toTheEnd();
    } catch {
      throw this.#tooLong();
    }
    return formula;
  }

  #toTheEnd(): Formula {
    const formula = this.#operations(0);
    if (this.#skipBlanks() === this.text.length) return formula;
    if (this.text[this.#at] !== ")") throw unexpectedAt(this.text, this.#at, "an operator such as +");
    const hint = "take it out, or add its (";
    throw new FormulaMistake("this ) closes nothing", { start: this.#at, length: 1 }, { hint });
  }

  #operations(level: number): Formula {
    if (level === OPERATOR_LEVELS.length) return this.#signed();
    if (level === COMPARISON_LEVEL && this.#take(/not\b/y)) {
      return { type: "not", of: this.#nested(() => this.#operations(level)) };
    }
    let left = this.#operations(level + 1);
    for (let count = 0; !foreignSignAt(this.text, this.#skipBlanks()); count++) {
      const sign = this.#take(SIGNS[level]!);
      if (sign === undefined) break;
      if (level === COMPARISON_LEVEL && count > 0) {
        const hint = "join them with 'and', as in 1 < depth and depth < 5";
        throw new FormulaMistake("comparisons can't be chained", this.#justRead(sign), { hint });
      }
      const operator = (sign === "=" ? "==" : sign) as Operator;
      left = { type: "operation", operator, left, right: this.#operations(level + 1) };
    }
    return left;
  }

  #signed(): Formula {
    const sign = this.#take(/[+-]/y);
    if (sign === undefined) return this.#dice();
    const of = this.#nested(() => this.#signed());
    return sign === "+" ? of : { type: "negate", of };
  }

  #dice(): Formula {
    const start = this.#skipBlanks();
    const isOneDie = this.#take(DIE) !== undefined;
    const count: Formula = isOneDie ? { type: "number", value: 1 } : this.#term();
    if (!isOneDie && this.#take(DIE) === undefined) return count;
    // A roll is one term, whatever its two numbers.
    if (!isOneDie) this.#terms--;
    const formula: Formula = { type: "dice", count, sides: this.#term() };
    return this.#mention(formula, this.text.slice(start, this.#at));
  }

  #term(): Formula {
    const start = this.#skipBlanks();
    if (this.#take(/\(/y)) return this.#bracketed(start, 1, 1, "")[0]!;
    const word = this.#take(/\d+/y) ?? this.#take(NAME);
    if (word === undefined || /^(and|or|not)$/.test(word))
      throw unexpectedAt(this.text, start, "a number or a name");
    if (++this.#terms > FORMULA_LIMITS.terms) throw this.#tooLong();
    if (/^\d/.test(word)) return this.#number(word);
    if (word === "self" || word === "other") return this.#ofCreature(word);
    if (this.#take(/\(/y)) return this.#call(word, start);
    if (Object.hasOwn(VARIABLES, word))
      return this.#mention({ type: "variable", name: word as Variable }, word, start);

    const meant = closestWord(word, [...Object.keys(VARIABLES), "self", "other"]);
    const hint = `a stat is written self.${word} or other.${word}`;
    const advice = meant ? { hint: `did you mean '${meant}'?`, replacement: meant } : { hint };
    throw new FormulaMistake(
      `unknown name '${word}'`,
      { start, length: word.length },
      advice,
      "unknown-word",
    );
  }

  #number(digits: string): Formula {
    if (Number(digits) <= FORMULA_LIMITS.result) return { type: "number", value: Number(digits) };
    const hint = `the most is ${FORMULA_LIMITS.result}`;
    throw new FormulaMistake(
      "this number is too large",
      this.#justRead(digits),
      { hint },
      "number-too-large",
    );
  }

  #ofCreature(whose: Whose): Formula {
    const name = this.#take(/\.\w+/y)?.slice(1);
    if (name === undefined) throw unexpectedAt(this.text, this.#at, `a stat, as in ${whose}.health,`);
    if (name !== "is") return this.#mention({ type: "stat", whose, name }, name);
    const status = this.#take(/\(/y) && this.#take(/\w+/y);
    if (!status) throw unexpectedAt(this.text, this.#at, `a status, as in ${whose}.is(poisoned),`);
    const formula = this.#mention({ type: "is", whose, name: status }, status);
    if (this.#take(/\)/y)) return formula;
    throw unexpectedAt(this.text, this.#at, "a )");
  }

  #call(name: string, start: number): Formula {
    const opening = this.#at - 1;
    if (name === "min" || name === "max") {
      return { type: name, among: this.#bracketed(opening, 2, FORMULA_LIMITS.terms, `${name}(a, b)`) };
    }
    if (name === "if") {
      const [test, yes, no] = this.#bracketed(opening, 3, 3, "if(test, a, b)");
      return { type: "if", test: test!, yes: yes!, no: no! };
    }
    // Before its brackets, so that an unknown function is named before its arguments are counted.
    const placeholder: Formula = { type: "number", value: 0 };
    this.#mention({ type: "table", name, of: placeholder }, name, start);
    return { type: "table", name, of: this.#bracketed(opening, 1, 1, `${name}(a)`)[0]! };
  }

  #bracketed(opening: number, least: number, most: number, usage: string): Formula[] {
    const parts: Formula[] = [];
    do parts.push(this.#nested(() => this.#operations(0)));
    while (usage !== "" && this.#take(/,/y));
    if (this.#take(/\)/y) === undefined) {
      if (this.#at < this.text.length) throw unexpectedAt(this.text, this.#at, "an operator or a )");
      throw new FormulaMistake(
        "this ( is never closed",
        { start: opening, length: 1 },
        { hint: "add its )" },
      );
    }
    if (parts.length >= least && parts.length <= most) return parts;
    const stretch = { start: opening, length: this.#at - opening };
    const message = `there are too ${parts.length < least ? "few" : "many"} values in these brackets`;
    throw new FormulaMistake(message, stretch, { hint: `it is written ${usage}` });
  }

  #nested(read: () => Formula): Formula {
    if (++this.#nesting > FORMULA_LIMITS.terms) throw this.#tooLong();
    const formula = read();
    this.#nesting--;
    return formula;
  }

  #tooLong(): FormulaMistake {
    const message = `a formula can have up to ${FORMULA_LIMITS.terms} terms`;
    const hint = "a [table] can stand for many cases";
    return new FormulaMistake(message, { start: 0, length: this.text.length }, { hint }, "formula-too-long");
  }

  #mention(formula: Formula, written: string, start: number = this.#at - written.length): Formula {
    this.mentions.push({ formula, start, length: written.length });
    return formula;
  }

  #justRead(written: string): Stretch {
    return { start: this.#at - written.length, length: written.length };
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#skipBlanks();
    const [found] = pattern.exec(this.text) ?? [];
    this.#at += found?.length ?? 0;
    return found;
  }

  #skipBlanks(): number {
    while (/\s/.test(this.text.charAt(this.#at))) this.#at++;
    return this.#at;
  }
}
