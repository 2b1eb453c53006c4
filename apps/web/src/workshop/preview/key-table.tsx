import { type KeyRow, keyRows } from "@amulets/workshop";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { changeRecord } from "../actions.js";
import { useDesk } from "../desk.js";
import { moveByArrows } from "../parts/controls.js";
import type { PreviewProps } from "./preview-props.js";

/** These are already on show above the table. */
const SHOWN_ABOVE: readonly string[] = ["name", "description", "about"];

/** The record's keys once `like`, `+=` and the mod have done their work. Each leads to a place to change it. */
export function KeyTable({ check, subject }: PreviewProps): JSX.Element {
  const desk = useDesk();
  const { baseline } = desk.state;
  const isRules = subject.id === "";
  const rows = useMemo(
    () =>
      keyRows(check, baseline, subject)
        .filter(({ key }) => !SHOWN_ABOVE.includes(key))
        // Most of a status's keys are empty, and would bury the rest.
        .sort((one, other) => (isRules ? 0 : Number(isEmpty(one)) - Number(isEmpty(other)))),
    [check, baseline, subject.collection, subject.id],
  );
  return (
    <section hidden={rows.length === 0}>
      <h3 class="eyebrow">
        As the game reads it <span class="aside">Pick a key to change it</span>
      </h3>
      <ul class={isRules ? "keys explained" : "keys"} onKeyDown={moveByArrows}>
        {rows.map(({ key, value, was, isLeftOut, help }, index) => (
          <li key={key} class={value.length + (was?.length ?? 0) > 20 ? "wide" : ""}>
            <button
              type="button"
              title={help}
              tabIndex={index === 0 ? 0 : -1}
              onClick={(): void => changeRecord(desk, subject, key)}
            >
              <code class="key">{key}</code>{" "}
              <span class="value">
                <code class={was !== undefined ? "changed" : isLeftOut ? "left-out" : ""}>
                  {shortened(value)}
                </code>{" "}
                {was !== undefined && (
                  <span class="was">{was.includes("\n") ? "redrawn" : `was ${shortened(was)}`}</span>
                )}
              </span>
              {isRules && <span class="footnote">{help}</span>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function isEmpty({ value, was }: KeyRow): boolean {
  return value === "" && was === undefined;
}

function shortened(value: string): string {
  if (value.includes("\n")) return `${value.split("\n").length} rows`;
  return value.length > 200 ? `${value.slice(0, 200)}…` : value || "none";
}
