import type { Color } from "@amulets/content";

/** @internal */
export function rgb(hex: number): Color {
  return { red: hex >> 16, green: (hex >> 8) & 0xff, blue: hex & 0xff };
}

/** @internal */
export const NIGHT: Color = rgb(0x0c0e14);
export const WHITE: Color = rgb(0xffffff);
/** What marks an ally, and what marks a wind-up, in every renderer. */
export const FRIENDLY: Color = rgb(0x7fe8d0);
export const THREAT: Color = rgb(0xff5a48);

/** @internal `amount` of the way from one colour to another. */
export function mix(from: Color, to: Color, amount: number): Color {
  const channel = (name: keyof Color): number => Math.round(from[name] + (to[name] - from[name]) * amount);
  return { red: channel("red"), green: channel("green"), blue: channel("blue") };
}

/** A light colour that is always the same for one name. */
export function colorOfName(name: string): Color {
  let hue = 0;
  for (const letter of name) hue = (hue * 151 + letter.charCodeAt(0) * 47) % 359;
  const channel = (turn: number): number => Math.round(175 + 75 * Math.cos(((hue - turn) * Math.PI) / 180));
  return { red: channel(0), green: channel(120), blue: channel(240) };
}
