import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useBack } from "../shared/use-back.js";

interface Props {
  readonly label: string;
  readonly question: string;
  readonly disabled?: boolean;
  readonly onAgree: () => void;
}

/** A button that asks before it acts. */
export function AskingButton({ label, question, disabled, onAgree }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isAsking, setAsking] = useState(false);
  const close = (): void => dialog.current?.close();
  useBack(isAsking, close);

  function ask(): void {
    dialog.current?.showModal();
    setAsking(true);
  }

  function agree(): void {
    close();
    onAgree();
  }

  return (
    <>
      <button type="button" class="button" disabled={disabled} onClick={ask}>
        {label}
      </button>
      <dialog
        ref={dialog}
        class="question panel"
        aria-label={label}
        onClose={({ currentTarget }): void => setAsking(currentTarget.open)}
      >
        <p>{question}</p>
        <button type="button" class="button" onClick={close}>
          Cancel
        </button>
        <button type="button" class="button primary" onClick={agree}>
          {label}
        </button>
      </dialog>
    </>
  );
}
