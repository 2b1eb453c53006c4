import type { JSX } from "preact";

/** A health bar. The figures are always written beside it. */
export function Meter({ health, most }: { health: number; most: number }): JSX.Element {
  const part = Math.max(0, health / most);
  const level = part >= 2 / 3 ? "high" : part >= 1 / 3 ? "middle" : "low";
  return (
    <span class={`meter ${level}`}>
      <span style={{ transform: `scaleX(${part})` }} />
    </span>
  );
}
