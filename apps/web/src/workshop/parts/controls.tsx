import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chosenClass } from "../actions.js";
import { useDesk } from "../desk.js";

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  onChange(value: number): void;
}

/** A whole number from 1. What is typed counts once it is in range; until then, the field says what is. */
export function NumberField({ label, value, most, onChange }: NumberProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current!.valueAsNumber !== value) input.current!.value = String(value);
  }, [value]);
  return (
    <label class="labelled">
      <span>{label}</span>
      <input
        ref={input}
        class="field"
        type="number"
        required
        min={1}
        max={most}
        onInput={({ currentTarget }): void => {
          if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
          else if (currentTarget.value !== "") currentTarget.reportValidity();
        }}
      />
    </label>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly { readonly id: string; readonly name: string }[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): JSX.Element {
  return (
    <label class="labelled">
      <span>{label}</span>
      <select
        class="field"
        value={value}
        onChange={({ currentTarget }): void => onChange(currentTarget.value)}
      >
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The class that every trial is played as. */
export function ClassSelect(): JSX.Element {
  const desk = useDesk();
  const { partial } = desk.state.check;
  return (
    <Select
      label="as"
      value={chosenClass(desk, partial)}
      options={partial.classes}
      onChange={(classId): void => desk.show({ classId })}
    />
  );
}

/** Asks first. What lies under a second tap is Keep. */
export function DeleteButton({ name, onDelete }: { name: string; onDelete(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking && (
        <button type="button" class="button small danger" onClick={onDelete}>
          Delete it for good
        </button>
      )}
      <button type="button" class="button small quiet" onClick={(): void => setAsking(!isAsking)}>
        {isAsking ? "Keep" : "Delete"}
        <span class="visually-hidden"> {name}</span>
      </button>
    </>
  );
}

/** For the `onKeyDown` of a group with one stop for Tab: the arrow keys, Home and End move among its buttons. */
export function moveByArrows(event: KeyboardEvent): HTMLElement | undefined {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const steps: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowRight: at + 1,
    ArrowUp: at - 1,
    ArrowLeft: at - 1,
    Home: 0,
    End: -1,
  };
  const step = steps[event.key];
  if (step === undefined) return undefined;
  event.preventDefault();
  const next = buttons.at(step % buttons.length);
  next?.focus();
  return next;
}
