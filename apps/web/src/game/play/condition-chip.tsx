import { cssColor } from "@amulets/renderers/canvas";
import type { Condition } from "@amulets/session";
import type { JSX } from "preact";

/** A status in its own colour, after the mark that it has on the map. */
export function ConditionChip({ text, badge }: Condition): JSX.Element {
  return (
    <span class="condition" style={{ "--mark": badge && cssColor(badge.color) }}>
      <span class="badge" data-glyph={badge?.glyph} aria-hidden="true" />
      {text}
    </span>
  );
}
