import type { Color, StatusKind } from "@amulets/content";
import type { Tone } from "../words/log.js";
import { wordsOfStatus } from "../words/magic.js";
import { rgb } from "./colors.js";
import type { Badge } from "./scene.js";

const TONES: Readonly<Record<Tone, Color>> = {
  plain: rgb(0xd8d4c8),
  good: rgb(0x93dc8c),
  bad: rgb(0xff8b7d),
  warning: rgb(0xf5b25a),
  notable: rgb(0x6fe3cb),
  hint: rgb(0x8ec5ff),
};

/** A status's own `glyph` and `color`, or else its initial and its tone's colour. */
export function badgeOf(status: StatusKind): Badge {
  const { label, tone } = wordsOfStatus(status);
  const [initial = "*"] = label;
  return { glyph: status.glyph ?? initial, color: status.color ?? TONES[tone] };
}
