import { behaviorOf } from "@amulets/content";
import type { JSX } from "preact";
import { BehaviorPreview, Explanation } from "./behavior.js";
import type { PreviewProps } from "./preview-props.js";
import { TryBar } from "./try-bar.js";

/** This many levels are shown on each side of the one under the cursor. */
const NEIGHBORS: number = 4;

export function AbilityPreview({ check, subject }: PreviewProps): JSX.Element {
  return (
    <>
      <TryBar subject={subject} label="Use it yourself" />
      <BehaviorPreview check={check} subject={subject} />
    </>
  );
}

export function LevelPreview({ check, subject }: PreviewProps): JSX.Element {
  const levels = [...behaviorOf(check.partial).levels.values()].sort((a, b) => Number(a.id) - Number(b.id));
  const at = levels.findIndex(({ id }) => id === subject.id);
  const rows = levels.map((level, index) => ({ ...level, more: level.xp - (levels[index - 1]?.xp ?? 0) }));
  return (
    <>
      <Explanation check={check} subject={subject} />
      <table class="table duels">
        <thead>
          <tr>
            <th scope="col">Level</th>
            <th scope="col">Experience in all</th>
            <th scope="col">More than the last</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(Math.max(0, at - NEIGHBORS), at + NEIGHBORS + 1).map(({ id, xp, more }) => (
            <tr key={id} class={id === subject.id ? "changed" : ""} aria-current={id === subject.id}>
              <th scope="row">{id}</th>
              <td>{xp.toLocaleString("en")}</td>
              <td>{more.toLocaleString("en")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
