import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Toasts } from "./Toasts.tsx";

/** A modal dialog hides the page's toasts, so while one is open it shows them itself. */
export const openDialogs = signal(0);

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A sheet of paper over the table, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    openDialogs.value++;
    return () => {
      dialog.close(); // Hands the focus back to whatever opened it.
      openDialogs.value--;
    };
  }, []);

  return (
    <dialog
      ref={element}
      class="dialog paper"
      aria-labelledby={titleId}
      // By Escape or a phone's back gesture. The event also follows our own closing, too late.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon="close" aria-label="Close" onClick={onClose} />
      </header>
      <div class="dialog-body" tabIndex={0}>{children}</div>
      <Toasts />
    </dialog>
  );
}
