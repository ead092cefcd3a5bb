import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toasts } from "./Toasts.tsx";

interface Props {
  class: string;
  label: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Lies over the page and holds the focus, for as long as it is rendered. */
export function Modal({ class: look, label, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    return () => dialog.close(); // Hands the focus back to whatever opened it.
  }, []);

  return (
    <dialog
      ref={element}
      class={look}
      aria-label={label}
      // Fired by Escape or a phone's back gesture. It also fires after the `close()` above, when
      // the dialog is already gone and must not close the one that replaced it.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === element.current && onClose()}
    >
      {children}
      <Toasts place="modal" />
    </dialog>
  );
}
