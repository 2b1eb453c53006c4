export const MOD_KEY: string = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A chance in whole percent, but never rounded to none or to certain. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance < 1 && chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
}
