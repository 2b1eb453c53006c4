import type { JSX } from "preact";
import { Dialog } from "../parts/dialog.js";
import { MOD_KEY } from "../parts/words.js";

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ["Ctrl Space", "List the keys, traits or ids that fit here"],
  [`${MOD_KEY} I`, "Explain the word at the cursor"],
  [MOD_KEY === "Ctrl" ? "F12" : "⌘ B", `Go to the record of an id (or ${MOD_KEY}+click it)`],
  [`${MOD_KEY} P`, "Find a record in any file"],
  ["F8", "Go to the next mistake"],
  [`${MOD_KEY} .`, "Take the nearest fix"],
  [`${MOD_KEY} /`, "Comment lines out, or back in"],
  [`${MOD_KEY} F`, "Find and replace"],
  [`${MOD_KEY} Enter`, "Try the record under the cursor"],
  [`${MOD_KEY} Shift Enter`, "Compare with the base game"],
];

const MOD_LINES: readonly (readonly [line: string, does: string])[] = [
  ["like = ID", "Starts a new record as a copy of another"],
  ["hp += 20%", "Changes a number or a range, by an amount or a share"],
  ["traits -= slow", "Takes a word out of a list; += adds one"],
  ["unset = ranged", "Drops a key"],
  ["remove = yes", "Drops the record"],
  ["id = *", "Changes every record of that type"],
];

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title="Help">
      <h3 class="eyebrow">Keys</h3>
      <dl class="help-list">
        {KEYS.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <h3 class="eyebrow">In a mod</h3>
      <dl class="help-list">
        {MOD_LINES.map(([line, does]) => (
          <div key={line}>
            <dt>
              <code>{line}</code>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="footnote">
        Icons by Lorc, Delapouite and the other artists of <a href="https://game-icons.net">game-icons.net</a>
        , under <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </p>
    </Dialog>
  );
}
