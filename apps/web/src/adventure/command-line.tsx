import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  /** The up and down arrows bring these back. */
  readonly earlier: readonly string[];
  readonly isOver: boolean;
  readonly onCommand: (command: string) => void;
}

export function CommandLine({ earlier, isOver, onCommand }: Props): JSX.Element {
  const [text, setText] = useState("");
  const stepsBack = useRef(0);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), [earlier]);

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() === "" || isOver) return;
    onCommand(text.trim());
    stepsBack.current = 0;
    setText("");
  }

  function recall(event: KeyboardEvent): void {
    // While an input method composes, the arrows choose among its candidates.
    if (event.isComposing || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    stepsBack.current = Math.max(
      0,
      Math.min(earlier.length, stepsBack.current + (event.key === "ArrowUp" ? 1 : -1)),
    );
    setText(earlier[earlier.length - stepsBack.current] ?? "");
  }

  return (
    <form class="command-line" onSubmit={submit}>
      <input
        ref={input}
        class="field"
        aria-label="Command"
        placeholder={isOver ? "Undo, or start again" : "Type a command, or HELP"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        readOnly={isOver}
        value={text}
        onInput={(event): void => setText(event.currentTarget.value)}
        onKeyDown={recall}
      />
      <button type="submit" class="button primary" disabled={isOver}>
        Go
      </button>
    </form>
  );
}
