import { SuitMark } from "../cards/SuitMark.tsx";
import type { View } from "../protocol/messages.gen.ts";
import { TRUMP_NAMES } from "../words/cards.ts";
import { capitalised } from "../words/grammar.ts";
import { seatName } from "../words/players.ts";

/** Trump, who called it, and whether alone. */
export function Contract({ view }: { view: View }) {
  if (!view.contract) return null;
  const { trump, maker, alone } = view.contract;
  return (
    <div class="contract paper" role="group" aria-label="Trump">
      <SuitMark suit={trump} />
      <p>
        {trump !== "nt" && <small>Trump is</small>}{" "}
        <strong>{capitalised(TRUMP_NAMES[trump])}</strong>
      </p>
      <span class="caller">
        <bdi>{seatName(view, maker)}</bdi>
        <span>{alone ? ", alone" : " called"}</span>
      </span>
    </div>
  );
}
