import crossedSwords from "game-icon:crossed-swords";
import type { Subject } from "@amulets/workshop";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { tryOut } from "../actions.js";
import { useDesk } from "../desk.js";
import { ClassSelect } from "../parts/controls.js";
import { MOD_KEY } from "../parts/words.js";
import { survey } from "../workers/survey.js";

const FOUND_ON_FLOORS: readonly string[] = ["monster", "item", "trap", "terrain"];

export function TryBar({
  subject,
  label,
  children,
}: {
  subject: Subject;
  label: string;
  children?: ComponentChildren;
}): JSX.Element {
  const desk = useDesk();
  const isClass = subject.collection === "class";
  return (
    <div class="controls">
      <button
        type="button"
        class="button primary"
        title={`${MOD_KEY}+Enter`}
        disabled={!desk.state.check.data}
        onClick={(): void => tryOut(desk, subject)}
      >
        <Icon outline={crossedSwords} /> {label}
      </button>
      {children}
      {!isClass && <ClassSelect />}
      {FOUND_ON_FLOORS.includes(subject.collection) && <FindOnFloor subject={subject} />}
    </div>
  );
}

export function TryOnFoe({ subject }: { subject: Subject }): JSX.Element {
  const desk = useDesk();
  const start = (): void => tryOut(desk, subject, { withFoe: true });
  return (
    <button type="button" class="button" disabled={!desk.state.check.data} onClick={start}>
      With a monster
    </button>
  );
}

export function FindOnFloor({ subject, label }: { subject: Subject; label?: string }): JSX.Element {
  const { state, workshop, show } = useDesk();
  const { data } = state.check;
  const [isLooking, setLooking] = useState(false);
  const find = async (): Promise<void> => {
    setLooking(true);
    try {
      const floor = await survey("findFloor", data!, subject);
      if (floor) show({ tool: "floors", floor, marked: subject });
      else workshop.tell({ tone: "info", text: `None of several hundred floors held '${subject.id}'.` });
    } catch (error) {
      workshop.tell({ tone: "error", text: (error as Error).message });
    }
    setLooking(false);
  };
  return (
    <button type="button" class={label ? "button primary" : "button last"} disabled={!data} onClick={find}>
      {isLooking ? "Looking…" : (label ?? "Find it on a floor")}
    </button>
  );
}
