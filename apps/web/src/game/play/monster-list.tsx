import type { MonsterLine, Session } from "@amulets/session";
import type { JSX } from "preact";
import { SpriteView } from "../sprite-view.js";
import { keepFocus } from "./button-bar.js";
import { ConditionChip } from "./condition-chip.js";
import { Meter } from "./meter.js";

/** It isn't just the name of one of its statuses. */
function hasOwnMood({ mood, conditions = [] }: MonsterLine): boolean {
  return mood !== undefined && !conditions.some(({ text }) => text.toLowerCase().startsWith(`${mood} `));
}

export function MonsterList({
  session,
  monsters,
}: {
  session: Session;
  monsters: readonly MonsterLine[];
}): JSX.Element {
  const choose = ({ cell }: MonsterLine): void =>
    session.send(
      session.state.play?.mode === "aim" ? { type: "tap", cell, by: "touch" } : { type: "look", cell },
    );
  return (
    <section class="sight" aria-label="In sight">
      <h2 class="eyebrow">In sight</h2>
      {monsters.length === 0 && <p class="quiet-note">Nothing stirs.</p>}
      <ul>
        {monsters.map((monster) => (
          <li key={monster.id}>
            <button
              type="button"
              class={monster.isDeadly ? "foe deadly" : "foe"}
              onMouseDown={keepFocus}
              onClick={(): void => choose(monster)}
            >
              <SpriteView sprite={monster.sprite} />
              <span class="foe-name">
                {monster.name} {hasOwnMood(monster) && <em>{monster.mood}</em>}
                {monster.conditions?.map((condition, index) => (
                  <ConditionChip key={index} {...condition} />
                ))}
              </span>
              <span class="foe-health">
                {monster.health}/{monster.maxHealth}
              </span>
              <Meter health={monster.health} most={monster.maxHealth} />
              {monster.isAlly ? (
                <span class="foe-odds tone-good">on your side</span>
              ) : (
                <span class="foe-odds">
                  {monster.hitsNeeded}
                  {/\d/.test(monster.hitsNeeded) && <span class="wordy"> to kill</span>} ·{" "}
                  {monster.damage === undefined ? "no attack" : `deals ${monster.damage}`}
                  {monster.isDeadly && <strong> · deadly</strong>}
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
