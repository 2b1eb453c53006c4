import type { Finding } from "@amulets/site";
import type { ComponentChildren, JSX } from "preact";

/** Shown in place of a page. */
export function Mistakes({
  findings,
  children,
}: {
  findings: readonly Finding[];
  children: ComponentChildren;
}): JSX.Element {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return (
    <main class="notice-page mistakes">
      <h1>The content has {errors === 1 ? "a mistake" : `${errors} mistakes`}</h1>
      {children}
      {findings.map(({ severity, text }, index) => {
        const [first, ...rest] = text.split("\n");
        return (
          <pre key={index} class={`panel ${severity}`}>
            <strong>{first}</strong>
            {rest.map((line) => `\n${line}`)}
          </pre>
        );
      })}
    </main>
  );
}
