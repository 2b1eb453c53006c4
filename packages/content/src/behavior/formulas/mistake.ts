import type { Advice } from "@amulets/records";

export interface Stretch {
  readonly start: number;
  readonly length: number;
}

/** The first thing wrong with a formula's text. */
export class FormulaMistake extends SyntaxError {
  constructor(
    message: string,
    readonly stretch: Stretch,
    readonly advice: Advice,
    readonly code: string = "bad-formula",
  ) {
    super(message);
  }
}

/** What other languages and word processors write, and ours for it. */
const FOREIGN_SIGNS: readonly (readonly [RegExp, string])[] = [
  [/^&&?/, "and"],
  [/^\|\|?/, "or"],
  [/^(<>|≠)/, "!="],
  [/^(=>|≥)/, ">="],
  [/^(=<|≤)/, "<="],
  [/^!(?!=)/, "not"],
  [/^(×|x(?![a-z_]))/, "*"],
  [/^÷/, "/"],
  [/^[−–—]/, "-"],
];

export function foreignSignAt(text: string, start: number): FormulaMistake | undefined {
  for (const [sign, ours] of FOREIGN_SIGNS) {
    const [found] = sign.exec(text.slice(start, start + 3)) ?? [];
    if (found === undefined) continue;
    const advice = { hint: `write '${ours}'`, replacement: /\w/.test(ours) ? ` ${ours} ` : ours };
    return new FormulaMistake(`a formula has no '${found}'`, { start, length: found.length }, advice);
  }
  return undefined;
}

/** Says what stands at `start` in place of the `wanted`. */
export function unexpectedAt(text: string, start: number, wanted: string): FormulaMistake {
  const rest = text.slice(start);
  if (rest === "") {
    const hint = text.endsWith("%")
      ? "% is the remainder; for a percentage, write * 50 / 100"
      : `add ${wanted}`;
    return new FormulaMistake(
      "the formula ends too soon",
      { start: Math.max(0, start - 1), length: 1 },
      { hint },
    );
  }
  const [found = ""] = /^(\.\d+|\/\/|\w+|.)/su.exec(rest) ?? [];
  const stretch = { start, length: found.length };
  if (/^\.\d/.test(found)) {
    const hint = "for one and a half times, write * 3 / 2";
    return new FormulaMistake("a formula has whole numbers only", stretch, { hint });
  }
  const hint = `${wanted} goes here`;
  return (
    foreignSignAt(text, start) ??
    new FormulaMistake(`unexpected '${found}' in the formula`, stretch, { hint })
  );
}
