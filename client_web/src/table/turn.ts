/** The viewer's unfinished move: a raised card, picked cards, or an action sent or refused. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Advice, View } from "../protocol/messages.gen.ts";

/** Makes a move. Resolves once it is answered: with the reason, if it was refused. */
export type Act = (action: string) => Promise<string | undefined>;

interface Draft {
  /** Tapped once on a touch screen; the next tap makes the move. */
  armed?: string;
  /** Sent, and shown as made until the server answers. */
  sent?: string;
  /** Which of two equal cards is armed, counted from 0. */
  copy?: number;
  refusal?: string;
  /** The cards chosen so far to go under with. */
  picked?: string[];
}

export interface Turn extends Draft {
  /** The actions that can be made right now: none while offline or awaiting an answer. */
  usable: string[];
  /** The props of a control that makes `action`. If `careful`, a finger must tap it twice. */
  control(action: string, careful: boolean, copy?: number): Control;
  pick(cards: string[] | undefined): void;
}

interface Control {
  "data-action": string | undefined;
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
}

export function useTurn(view: View, act: Act | undefined, advice?: Advice): Turn {
  const [held, hold] = useState<Draft & { turn?: number }>({});
  const pointer = useRef("");
  const { turn } = view;
  // A draft from an earlier turn is ignored.
  const draft: Draft = held.turn === turn ? held : {};
  const usable = act && !draft.sent ? view.legal : [];

  // A new hint clears the refusal, because both are shown in the same spot.
  useEffect(() => hold((now) => now.refusal ? {} : now), [advice]);

  async function send(action: string, act: Act) {
    // An action that is not legal is sent too, without moving its card: the server says why not.
    const attempt = { turn, sent: view.legal.includes(action) ? action : undefined };
    hold(attempt);
    const refusal = await act(action);
    hold((now) => now === attempt ? { turn, refusal } : now);
  }

  return {
    ...draft,
    usable,
    pick: (picked) => hold({ turn, picked }),
    control: (action, careful, copy = 0) => ({
      "data-action": usable.includes(action) ? action : undefined,
      // Safari reports every click as a mouse's, so the pointer is noted on its way down.
      onPointerDown: (event) => pointer.current = event.pointerType,
      onClick(event) {
        if (!act || draft.sent) return;
        const byFinger = event.detail > 0 && ["touch", "pen"].includes(pointer.current);
        // The second half of a double click would land on whichever card has moved there.
        if (!byFinger && event.detail > 1) return;
        const armed = draft.armed === action && draft.copy === copy;
        const firstTap = careful && byFinger && usable.includes(action) && !armed;
        if (firstTap) hold({ turn, armed: action, copy });
        else send(action, act);
      },
    }),
  };
}
