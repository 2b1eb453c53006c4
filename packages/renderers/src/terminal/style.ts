import type { Color } from "@amulets/content";

/** How some characters look. */
export interface Style {
  readonly color?: Color | undefined;
  readonly background?: Color | undefined;
  readonly bold?: boolean | undefined;
  /** What stands in for the colours on a terminal with 16 of them, or none. */
  readonly fallback?: "dim" | "inverse" | "underline" | "alarm" | undefined;
}

/** In bits, as Node's `getColorDepth` gives it: 1 for none, then 4, 8 or 24. */
export type ColorDepth = number;

const FALLBACKS: Readonly<Record<NonNullable<Style["fallback"]>, string>> = {
  dim: "2",
  underline: "4",
  inverse: "7",
  alarm: "4;7",
};

/** The escape sequence that sets a style, whatever came before. */
export function escapeFor({ color, background, bold, fallback }: Style, depth: ColorDepth): string {
  const codes = ["0", ...(bold ? ["1"] : [])];
  if (depth >= 8) {
    const encode = depth >= 24 ? trueColor : paletteColor;
    if (color) codes.push(`38;${encode(color)}`);
    if (background) codes.push(`48;${encode(background)}`);
  } else {
    if (fallback) codes.push(FALLBACKS[fallback]);
    const ink = fallback === "alarm" ? background : color;
    if (ink && depth >= 4) codes.push(basicColor(ink));
  }
  return `\x1b[${codes.join(";")}m`;
}

function trueColor({ red, green, blue }: Color): string {
  return `2;${red};${green};${blue}`;
}

const CUBE_LEVELS: readonly number[] = [0, 95, 135, 175, 215, 255];

/** The nearer of the 6 × 6 × 6 cube's colours and the 24 greys. */
function paletteColor({ red, green, blue }: Color): string {
  const channels = [red, green, blue];
  const levels = channels.map((value) => (value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40)));
  const grey = Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const error = (valueAt: (index: number) => number): number =>
    channels.reduce((sum, value, index) => sum + (value - valueAt(index)) ** 2, 0);
  const isGrey = error(() => 8 + grey * 10) < error((index) => CUBE_LEVELS[levels[index]!]!);
  return `5;${isGrey ? 232 + grey : 16 + levels.reduce((code, level) => code * 6 + level)}`;
}

/** By hue alone. Greys take the terminal's own text colour, which suits its background. */
function basicColor({ red, green, blue }: Color): string {
  const most = Math.max(red, green, blue);
  const least = Math.min(red, green, blue);
  if (most - least < 50) return "39";
  const bit = (value: number): number => Number(value > (most + least) / 2);
  return `${30 + bit(red) + 2 * bit(green) + 4 * bit(blue)}`;
}
