import type { Diagnostic } from "@amulets/content";
import { formatDiagnostic } from "@amulets/records";
import type { ComponentChildren, JSX } from "preact";

/** Shown in place of the game, in the words of `amulets check`. */
export function Mistakes({
  diagnostics,
  children,
}: {
  diagnostics: readonly Diagnostic[];
  children: ComponentChildren;
}): JSX.Element {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return (
    <main class="notice-page mistakes">
      <h1>The content has {errors === 1 ? "a mistake" : `${errors} mistakes`}</h1>
      {children}
      {diagnostics.map((diagnostic, index) => {
        const [first, ...rest] = formatDiagnostic(diagnostic).split("\n");
        return (
          <pre key={index} class={`panel ${diagnostic.severity}`}>
            <strong>{first}</strong>
            {rest.map((line) => `\n${line}`)}
          </pre>
        );
      })}
    </main>
  );
}
