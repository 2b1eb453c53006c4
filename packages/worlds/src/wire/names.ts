const SHORTEST: number = 2;
const LONGEST: number = 20;
/** Words of letters and digits, with at most two marks on a letter, joined by one space, hyphen, apostrophe or underscore. */
const NAME: RegExp = /^(?:[\p{L}\p{N}]\p{M}{0,2})+(?:[ '’_-](?:[\p{L}\p{N}]\p{M}{0,2})+)*$/u;

/** A name as a world keeps it. */
export function tidyName(typed: string): string {
  return typed.trim().normalize("NFC");
}

/** Why no world would take this name for a character, if none would. */
export function nameProblem(typed: string): string | undefined {
  const name = tidyName(typed);
  const { length } = [...name];
  if (length < SHORTEST || length > LONGEST) return `A name has ${SHORTEST} to ${LONGEST} characters.`;
  if (NAME.test(name) && !/\p{Default_Ignorable_Code_Point}/u.test(name)) return undefined;
  return "A name is letters and digits, with single spaces, hyphens or apostrophes between them.";
}

/** Two names with the same key are one name. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}
