import type { ComponentChildren } from "preact";
import { Button } from "./Button.tsx";

interface Props {
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
  children: ComponentChildren;
}

export function Confirm({ yes, no, onYes, onNo, children }: Props) {
  return (
    <>
      <p>{children}</p>
      <div class="button-row">
        <Button onClick={onNo}>{no}</Button>
        <Button look="danger" onClick={onYes}>{yes}</Button>
      </div>
    </>
  );
}
