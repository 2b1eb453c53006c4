import type { JSX } from "preact";

/** The abbey on its rock, with the sea drawn back. */
export function Seascape(): JSX.Element {
  return (
    <div class="seascape" aria-hidden="true">
      <div class="island">
        <div class="beam" />
      </div>
    </div>
  );
}
