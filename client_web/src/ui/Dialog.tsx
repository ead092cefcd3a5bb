import type { ComponentChildren } from "preact";
import { Button } from "./Button.tsx";
import { Modal } from "./Modal.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A sheet of paper over the table. */
export function Dialog({ title, onClose, children }: Props) {
  return (
    <Modal class="dialog paper" label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button look="quiet" icon="close" aria-label="Close" onClick={onClose} />
      </header>
      <div class="dialog-body" tabIndex={0}>{children}</div>
    </Modal>
  );
}
