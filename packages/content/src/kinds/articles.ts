import { choice, optional } from "@amulets/records";

const ARTICLES = {
  a: "One of many: a wolf.",
  an: "One of many: an ogre.",
  the: "The only one: the Kraken.",
  none: "A proper name: Medusa.",
} as const;

export const articleField = optional(
  choice(ARTICLES, {
    help: "What goes before its name. Without it, a or an by the name's sound, or none if the name starts with an article.",
  }),
);

/** A kind of monster, item or trap, as sentences need it. */
export interface Named {
  readonly name: string;
  readonly article?: keyof typeof ARTICLES;
}

const OWN_ARTICLE: RegExp = /^(the|an?) (?=\S)/i;
/** Vowels that are said as "you" or "wo": a unicorn, a ewe, a one-eyed cat. */
const SAID_AS_CONSONANT: RegExp = /^(eu|ew|on(c?e)\b|oui|u\b|uk|ubi|unani|uni(?![dmn])|u[rst][aeiou]|uv)/;
/** Consonants that aren't said, or are said by name, and the numbers that start with eight or eleven. */
const SAID_AS_VOWEL: RegExp = /^(hour|heir|hono|honest|[fhlmnrsx]-|8|1[18](?!\d))/;

/** On first meeting: "a wolf", "an hourglass imp", "the Kraken", "Medusa". */
export function aName({ name, article }: Named): string {
  if (article === "none" || OWN_ARTICLE.test(name)) return name;
  return `${article ?? (startsWithVowelSound(name) ? "an" : "a")} ${name}`;
}

/** Once it is known: "the wolf", "the Kraken", "Medusa". */
export function theName({ name, article }: Named): string {
  return aName({ name, article: article === "none" ? article : "the" });
}

function startsWithVowelSound(name: string): boolean {
  const letters = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return SAID_AS_VOWEL.test(letters) || (/^[aeiouæœø]/.test(letters) && !SAID_AS_CONSONANT.test(letters));
}
