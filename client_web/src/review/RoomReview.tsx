/** Looking back from the score sheet, without leaving the room or its game. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LuckPanel } from "../fairness/LuckPanel.tsx";
import { session } from "../state/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Modal } from "../ui/Modal.tsx";
import { ask } from "./desk.ts";
import { Review } from "./Review.tsx";
import { Study } from "./study.ts";

const opened = signal<{ study: Study; luckOnly: boolean } | undefined>(undefined);
const close = () => opened.value = undefined;

export function reviewDeal(row: number) {
  open(row, false);
}

export function reviewLuck() {
  open(0, true);
}

function open(deal: number, luckOnly: boolean) {
  const study = new Study(() => ask({ type: "open_replay" }, "outline"));
  opened.value = { study, luckOnly };
  study.begin({ deal, step: 0 });
}

export function RoomReview() {
  useEffect(() => close, []);
  if (!opened.value) return null;
  const { study, luckOnly } = opened.value;
  const [outline, path, view] = [study.outline.value, study.path.value, session.room.value?.view];
  if (luckOnly || !outline || !path) {
    return (
      <Dialog title={luckOnly ? "Luck of the deal" : "Review"} onClose={close}>
        {luckOnly && outline
          ? <LuckPanel luck={outline.luck} />
          : <p role="status">{study.failure.value ?? "Opening the game…"}</p>}
      </Dialog>
    );
  }
  return (
    <Modal class="room-review" label="Review" onClose={close}>
      <Review {...{ study, outline, path }} seat={view?.seat ?? null} onLeave={close} />
      {view?.legal.length
        ? (
          <div class="your-turn">
            <Button look="primary" onClick={close}>Your turn: back to the game</Button>
          </div>
        )
        : null}
    </Modal>
  );
}
