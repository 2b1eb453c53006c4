import type { JSX } from "preact";

/** Keys as the session lists them, with two spaces between. */
export function KeyCaps({ keys }: { keys: string }): JSX.Element {
  return (
    <span class="key-caps">
      {keys.split("  ").map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}
