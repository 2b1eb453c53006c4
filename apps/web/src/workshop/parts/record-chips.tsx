import type { Sprite } from "@amulets/renderers";
import type { Subject } from "@amulets/workshop";
import type { JSX } from "preact";
import { goToRecord } from "../actions.js";
import { useDesk } from "../desk.js";
import { moveByArrows } from "./controls.js";
import { Picture } from "./picture.js";

export interface Chip {
  readonly subject: Subject;
  readonly name: string;
  readonly sprite?: Sprite | undefined;
  readonly count?: number;
  readonly note?: string | undefined;
}

interface Props {
  readonly heading: string;
  readonly chips: readonly Chip[];
  /** Called as the mouse or the focus reaches a chip. */
  onPoint?(subject: Subject): void;
}

/** Records in a row, each of which leads to where it is written. */
export function RecordChips({ heading, chips, onPoint }: Props): JSX.Element {
  const desk = useDesk();
  return (
    <section hidden={chips.length === 0}>
      <h3 class="eyebrow">{heading}</h3>
      <ul class="chips" onKeyDown={moveByArrows}>
        {chips.map(({ subject, name, sprite, count = 1, note }, index) => (
          <li key={index}>
            <button
              type="button"
              tabIndex={index === 0 ? 0 : -1}
              onClick={(): void => goToRecord(desk, subject)}
              onFocus={(): void => onPoint?.(subject)}
              onPointerEnter={(): void => onPoint?.(subject)}
            >
              {sprite && <Picture sprite={sprite} />}
              {name} {count > 1 && <span class="soft">×{count}</span>}
              {note && <span class="soft">{note}</span>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
