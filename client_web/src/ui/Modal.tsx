import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toasts } from "./Toasts.tsx";

/** A modal hides the page's toasts, so while one is open it shows them itself. */
export const openModals = signal(0);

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
    openModals.value++;
    return () => {
      dialog.close(); // Hands the focus back to whatever opened it.
      openModals.value--;
    };
  }, []);

  return (
    <dialog
      ref={element}
      class={look}
      aria-label={label}
      // By Escape or a phone's back gesture. The event also follows our own closing, too late.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === element.current && onClose()}
    >
      {children}
      <Toasts />
    </dialog>
  );
}
