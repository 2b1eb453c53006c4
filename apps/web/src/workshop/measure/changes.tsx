import { type ChangedKey, describeChange } from "@amulets/lab";
import type { JSX } from "preact";
import { counted } from "../parts/words.js";

/** A longer list starts folded, so that it doesn't push the charts out of sight. */
const MOST_UNFOLDED: number = 8;

/** The keys and records in which the project differs from its base. */
export function Changes({ changes }: { changes: readonly ChangedKey[] }): JSX.Element {
  return (
    <details class="changes" open={changes.length <= MOST_UNFOLDED}>
      <summary class="eyebrow">
        What differs <span class="aside">{counted(changes.length, "change")}</span>
      </summary>
      <table class="table" aria-label="What differs">
        <tbody>
          {changes.map((change) => (
            <tr key={change.key} class={change.affectsPlay ? undefined : "soft"}>
              <th scope="row">{change.key}</th>
              <td>{describeChange(change)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
