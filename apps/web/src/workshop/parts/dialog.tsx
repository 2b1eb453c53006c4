import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../../shared/use-back.js";
import { useDesk } from "../desk.js";

/** Opens a `<dialog>` for as long as it is drawn, and has Back call `close`. Closing gives the focus back. */
export function useModal(close: () => void): RefObject<HTMLDialogElement | null> {
  useBack(true, close);
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return (): void => dialog.close();
  }, []);
  return ref;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const { show } = useDesk();
  const close = (): void => show({ dialog: undefined });
  // A file picker's cancel bubbles up to here too.
  const onCancel = ({ target, currentTarget }: Event): void =>
    target === currentTarget ? close() : undefined;
  return (
    <dialog ref={useModal(close)} class="sheet panel" aria-label={title} onCancel={onCancel}>
      <h2>{title}</h2>
      {children}
      <button type="button" class="button quiet close" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}
