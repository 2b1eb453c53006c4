import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDesk } from "../desk.js";

/** Opens a `<dialog>` for as long as it is drawn. Closing it gives the focus back to where it was. */
export function useModal(): RefObject<HTMLDialogElement | null> {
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
    <dialog ref={useModal()} class="sheet panel" aria-label={title} onCancel={onCancel}>
      <h2>{title}</h2>
      {children}
      <button type="button" class="button quiet close" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}
