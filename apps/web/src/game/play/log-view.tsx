import type { LogLine } from "@amulets/renderers";
import type { JSX } from "preact";

const LINES_SHOWN: number = 8;

export function LogView({ log }: { log: readonly LogLine[] }): JSX.Element {
  return (
    <div class="log" role="log" aria-live="polite" aria-label="Messages">
      {log.slice(-LINES_SHOWN).map(({ id, text, tone, count, isNew }) => (
        // A repeat is a new element, so that a screen reader says it again.
        <p key={`${id} ${count}`} class={`tone-${tone}${isNew ? " new" : ""}`}>
          {text}
          {count > 1 && <small> x{count}</small>}
        </p>
      ))}
    </div>
  );
}
