import { ICON_SIZE } from "@amulets/renderers/icons";
import type { JSX } from "preact";

/**
 * A picture beside words, 1em square and in the colour of the text. Screen readers pass over it.
 * `outline` is a path's data, or the address of a path.
 */
export function Icon({ outline, color }: { outline: string | undefined; color?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} style={{ color }} aria-hidden="true">
      {outline?.endsWith("#outline") ? <use href={outline} /> : <path d={outline} />}
    </svg>
  );
}
